/* The two MPI transports: point-to-point messages, each sent as soon as its batch is packed, or one
 * all-to-all. Both count in blocks of a cache line, so a message may have 128 GiB. */
#include "transport/staging.h"

#include "base/memory.h"

typedef struct {
    swivel_channel base;
    MPI_Comm comm;
    int tag, ranks;
    MPI_Datatype block;
    swivel_packing sends, receives;
    swivel_staging staging;
    int *table;            /* all-to-all only: counts and displacements, of sends and then of receives */
    MPI_Request *requests; /* of the receives, then of the sends; an all-to-all has the first only */
    int next_batch;        /* to unpack */
} message_channel;

static int blocks(int64_t bytes) {
    return (int)(bytes / SWIVEL_CARGO_ALIGNMENT);
}

static void pack(message_channel *channel, swivel_run *run, int index) {
    swivel_packing_run(&channel->sends, &channel->sends.batches[index], run, run->workspace);
    swivel_stage_out(&channel->staging, run, &channel->sends.batches[index]);
    swivel_staging_mark(&channel->staging, run, 1 + index);
}

static void post(message_channel *channel, swivel_run *run, const swivel_packing *side, int first,
                 int count) {
    int is_send = side == &channel->sends;
    MPI_Request *requests = channel->requests + (is_send ? channel->receives.message_count : 0);
    for (int i = first; i < first + count; i++) {
        const swivel_message *message = &side->messages[i];
        char *address = swivel_staging_address(&channel->staging, run, message->offset);
        swivel_run_note(run, is_send ? SWIVEL_MPI(MPI_Isend, address, blocks(message->bytes), channel->block,
                                                  message->peer, channel->tag, channel->comm, &requests[i])
                                     : SWIVEL_MPI(MPI_Irecv, address, blocks(message->bytes), channel->block,
                                                  message->peer, channel->tag, channel->comm, &requests[i]));
    }
}

/* Requests that fail count as complete. */
static int have_completed(swivel_run *run, MPI_Request *requests, int count) {
    int is_done = 1;
    for (int i = 0; i < count && is_done; i++) {
        swivel_status status = SWIVEL_MPI(MPI_Test, &requests[i], &is_done, MPI_STATUS_IGNORE);
        swivel_run_note(run, status);
        is_done |= status != SWIVEL_SUCCESS;
    }
    return is_done;
}

/* With no messages, as on a single rank, the host need not wait for the device. */
static int is_idle(const message_channel *channel) {
    return channel->sends.message_count + channel->receives.message_count == 0;
}

/* A GPU has all its batches queued at once. The CPU packs each while the last one travels. */
static void start_pipelined(swivel_channel *base, swivel_run *run) {
    message_channel *channel = (message_channel *)base;
    int is_host = swivel_is_host(run->stream->device);
    channel->next_batch = 0;
    if (is_idle(channel))
        return;
    swivel_staging_mark(&channel->staging, run, 0);
    for (int i = 0; !is_host && i < channel->sends.batch_count; i++)
        pack(channel, run, i);
    swivel_staging_await(&channel->staging, run, 0,
                         channel->comm); /* earlier work may still read the receive buffers */
    post(channel, run, &channel->receives, 0, channel->receives.message_count);
    for (int i = 0; i < channel->sends.batch_count; i++) {
        const swivel_batch *batch = &channel->sends.batches[i];
        if (is_host)
            pack(channel, run, i);
        swivel_staging_await(&channel->staging, run, 1 + i, channel->comm);
        post(channel, run, &channel->sends, batch->first, batch->count);
        if (i + 1 < channel->sends.batch_count)
            swivel_nudge_mpi(channel->comm);
    }
}

static void start_alltoall(swivel_channel *base, swivel_run *run) {
    message_channel *channel = (message_channel *)base;
    channel->next_batch = 0;
    if (channel->sends.batch_count > 0)
        pack(channel, run, 0);
    if (!is_idle(channel)) {
        swivel_staging_mark(&channel->staging, run, 0);
        swivel_staging_await(&channel->staging, run, 0, channel->comm);
    }
    size_t ranks = (size_t)channel->ranks;
    const int *sends = channel->table, *receives = sends + 2 * ranks;
    /* With no sends, the two buffers would start at one address, which Open MPI takes for MPI_IN_PLACE. */
    const void *from = channel->sends.batch_count > 0
                           ? swivel_staging_address(&channel->staging, run, channel->sends.start)
                           : (const void *)channel;
    void *to = swivel_staging_address(&channel->staging, run, channel->receives.start);
    /* Open MPI's non-blocking collectives do not take device memory over UCX. */
    if (channel->staging.is_direct && !swivel_is_host(run->stream->device))
        swivel_run_note(run, SWIVEL_MPI(MPI_Alltoallv, from, sends, sends + ranks, channel->block, to,
                                        receives, receives + ranks, channel->block, channel->comm));
    else
        swivel_run_note(run,
                        SWIVEL_MPI(MPI_Ialltoallv, from, sends, sends + ranks, channel->block, to, receives,
                                   receives + ranks, channel->block, channel->comm, channel->requests));
}

static swivel_progress advance(swivel_channel *base, swivel_run *run) {
    message_channel *channel = (message_channel *)base;
    if (channel->table && !have_completed(run, channel->requests, 1))
        return SWIVEL_WAITING;
    if (channel->next_batch == channel->receives.batch_count)
        return have_completed(run, channel->requests + channel->receives.message_count,
                              channel->sends.message_count)
                   ? SWIVEL_DONE
                   : SWIVEL_WAITING;
    const swivel_batch *batch = &channel->receives.batches[channel->next_batch];
    if (!have_completed(run, channel->requests + batch->first, batch->count))
        return SWIVEL_WAITING;
    swivel_stage_in(&channel->staging, run, batch);
    swivel_packing_run(&channel->receives, batch, run, run->workspace);
    channel->next_batch++;
    return SWIVEL_MOVING;
}

static void release(swivel_channel *base) {
    message_channel *channel = (message_channel *)base;
    if (channel->block != MPI_DATATYPE_NULL && swivel_mpi_is_running())
        MPI_Type_free(&channel->block);
    swivel_packing_release(&channel->sends);
    swivel_packing_release(&channel->receives);
    swivel_staging_release(&channel->staging);
    free(channel->table);
    free((void *)channel->requests);
}

static swivel_status open_messages(swivel_channel **base, const swivel_traffic *traffic, int64_t step) {
    message_channel *channel;
    SWIVEL_TRY(SWIVEL_NEW(channel, 1));
    *channel = (message_channel){
        .base = {.start = step ? start_pipelined : start_alltoall, .advance = advance, .release = release},
        .comm = traffic->group->comm,
        .tag = traffic->group->tag,
        .ranks = traffic->group->size,
        .block = MPI_DATATYPE_NULL};
    *base = &channel->base;
    SWIVEL_TRY(swivel_packing_plan(&channel->sends, &channel->receives, &channel->base, traffic, step));
    int requests = 1 + channel->sends.message_count + channel->receives.message_count;
    SWIVEL_TRY(SWIVEL_NEW(channel->requests, requests));
    for (int i = 0; i < requests; i++)
        channel->requests[i] = MPI_REQUEST_NULL;
    SWIVEL_TRY(SWIVEL_MPI(MPI_Type_contiguous, SWIVEL_CARGO_ALIGNMENT, MPI_BYTE, &channel->block));
    SWIVEL_TRY(SWIVEL_MPI(MPI_Type_commit, &channel->block));
    return swivel_staging_prepare(&channel->staging, traffic->device, channel->sends.start,
                                  channel->receives.end, 1 + channel->sends.batch_count);
}

static swivel_status check_countable(int64_t bytes) {
    return bytes / SWIVEL_CARGO_ALIGNMENT <= INT32_MAX
               ? SWIVEL_SUCCESS
               : swivel_fail(SWIVEL_ERROR_UNSUPPORTED, "One MPI call would have to carry over 128 GiB.");
}

static swivel_status check_messages(const swivel_packing *side) {
    for (int i = 0; i < side->message_count; i++)
        SWIVEL_TRY(check_countable(side->messages[i].bytes));
    return SWIVEL_SUCCESS;
}

swivel_status swivel_open_pipelined(swivel_channel **channel, const swivel_traffic *traffic) {
    SWIVEL_TRY(open_messages(channel, traffic,
                             swivel_is_host(traffic->device) ? SWIVEL_HOST_STEP : SWIVEL_GPU_STEP));
    return check_messages(&((message_channel *)*channel)->sends);
}

static swivel_status fill_table(int *counts, int ranks, const swivel_packing *side) {
    for (const swivel_message *message = side->messages; message < side->messages + side->message_count;
         message++) {
        counts[message->peer] = blocks(message->bytes);
        counts[ranks + message->peer] = blocks(message->offset - side->start);
    }
    return check_countable(side->end - side->start);
}

swivel_status swivel_open_alltoall(swivel_channel **base, const swivel_traffic *traffic) {
    SWIVEL_TRY(open_messages(base, traffic, 0));
    message_channel *channel = (message_channel *)*base;
    size_t ranks = (size_t)channel->ranks;
    SWIVEL_TRY(SWIVEL_NEW(channel->table, 4 * ranks));
    SWIVEL_TRY(fill_table(channel->table, channel->ranks, &channel->sends));
    return fill_table(channel->table + 2 * ranks, channel->ranks, &channel->receives);
}
