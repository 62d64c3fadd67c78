/* NCCL and RCCL, whose calls have the same names: pack for all peers, exchange, unpack, all on the stream.
 * The including file supplies the binding, its scope.h, LOAD and OPEN. */
#include "transport/packing.h"

#include "base/memory.h"

/* Making a communicator takes seconds, so a group's plans share it while any lives. */
struct swivel_nccl_link {
    void *comm;
    const swivel_device *device;
    int users;
};

typedef struct {
    swivel_channel base;
    swivel_group *group;
    swivel_device *device;
    struct swivel_nccl_link *link;
    swivel_packing sends, receives;
} nccl_channel;

static swivel_status checked(ncclResult_t result, const char *call) {
    if (result == ncclSuccess)
        return SWIVEL_SUCCESS;
    const char *detail = ncclGetLastError(NULL);
    return swivel_fail(SWIVEL_ERROR_VENDOR, "%s failed: %s. %s", call, ncclGetErrorString(result),
                       detail ? detail : "");
}

#define NCCL(function, ...) checked(function(__VA_ARGS__), #function)

static void queue_messages(const nccl_channel *channel, swivel_run *run, const swivel_packing *side) {
    for (const swivel_message *message = side->messages; message < side->messages + side->message_count;
         message++) {
        char *address = (char *)run->workspace + message->offset;
        size_t bytes = (size_t)message->bytes;
        void *comm = channel->link->comm, *stream = run->stream->native;
        swivel_run_note(run, side->leg == SWIVEL_PACK
                                 ? NCCL(ncclSend, address, bytes, ncclUint8, message->peer, comm, stream)
                                 : NCCL(ncclRecv, address, bytes, ncclUint8, message->peer, comm, stream));
    }
}

static void start(swivel_channel *base, swivel_run *run) {
    nccl_channel *channel = (nccl_channel *)base;
    if (channel->sends.batch_count > 0)
        swivel_packing_run(&channel->sends, channel->sends.batches, run, run->workspace);
    swivel_run_note(run, checked(ncclGroupStart(), "ncclGroupStart"));
    queue_messages(channel, run, &channel->sends);
    queue_messages(channel, run, &channel->receives);
    swivel_run_note(run, checked(ncclGroupEnd(), "ncclGroupEnd"));
    if (channel->receives.batch_count > 0)
        swivel_packing_run(&channel->receives, channel->receives.batches, run, run->workspace);
}

static void release(swivel_channel *base) {
    nccl_channel *channel = (nccl_channel *)base;
    struct swivel_nccl_link *link = channel->link;
    swivel_packing_release(&channel->sends);
    swivel_packing_release(&channel->receives);
    if (!link || --link->users > 0)
        return;
    if (channel->group->nccl == link)
        channel->group->nccl = NULL;
    swivel_device_sync(channel->device);
    if (link->comm)
        ncclCommDestroy(link->comm);
    free(link);
}

static swivel_status prepare_link(nccl_channel *channel, ncclUniqueId *id) {
    SWIVEL_TRY(SWIVEL_NEW(channel->link, 1));
    *channel->link = (struct swivel_nccl_link){NULL, channel->device, 1};
    return channel->group->rank == 0 ? NCCL(ncclGetUniqueId, id) : SWIVEL_SUCCESS;
}

/* Collective, even if `status` is a failure. NCCL takes the current device. */
static swivel_status connect_ranks(nccl_channel *channel, swivel_status status) {
    swivel_group *group = channel->group;
    SWIVEL_TRY(swivel_agree(group, status));
    if (swivel_holds_everywhere(group, group->nccl && group->nccl->device == channel->device)) {
        channel->link = group->nccl;
        channel->link->users++;
        return SWIVEL_SUCCESS;
    }
    ncclUniqueId id;
    ncclComm_t comm = NULL;
    MPI_Request request;
    SWIVEL_TRY(swivel_agree(group, prepare_link(channel, &id)));
    SWIVEL_TRY(SWIVEL_MPI_WAIT(request, MPI_Ibcast, &id, sizeof id, MPI_BYTE, 0, group->comm));
    status = NCCL(ncclCommInitRank, &comm, group->size, id, group->rank);
    channel->link->comm = status == SWIVEL_SUCCESS ? comm : NULL;
    SWIVEL_TRY(swivel_agree(group, status));
    group->nccl = channel->link;
    return SWIVEL_SUCCESS;
}

static swivel_status plan_packing(swivel_channel **base, const swivel_traffic *traffic) {
    nccl_channel *channel;
    SWIVEL_TRY(LOAD());
    SWIVEL_TRY(SWIVEL_NEW(channel, 1));
    *channel = (nccl_channel){
        {.start = start, .release = release}, .group = traffic->group, .device = traffic->device};
    *base = &channel->base;
    return swivel_packing_plan(&channel->sends, &channel->receives, &channel->base, traffic, 0);
}

swivel_status OPEN(swivel_channel **channel, const swivel_traffic *traffic) {
    SWIVEL_TRY(swivel_agree(traffic->group, plan_packing(channel, traffic)));
    SCOPE scope;
    swivel_status entered = enter(traffic->device, &scope);
    swivel_status status = connect_ranks((nccl_channel *)*channel, entered);
    if (entered == SWIVEL_SUCCESS)
        leave(traffic->device, scope);
    return status;
}
