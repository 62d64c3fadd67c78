/* Plans a relay. Each rank works out its sources' chunks by itself, so planning sends no lists. */
#include "fft/cpu/relay.h"

#include "base/integers.h"
#include "base/list.h"

/* A chunk is large enough to be delivered in long runs, and for its pieces to be worth a signal or a message,
 * within a share of the data and a limit. */
enum { USUAL_CHUNK_BYTES = 1 << 20, PIECE_BYTES = 32 << 10, LEAST_ROUNDS = 8, MOST_CHUNK_BYTES = 8 << 20 };

typedef struct {
    swivel_fft_program *program;
    swivel_relay *relay;
    int pass;
    const swivel_fft_store *read, *written;
    int64_t chunk_bytes;
    swivel_fft_order order; /* of a chunk in its slot, and of a message */
} builder;

static void release(swivel_fft_step *base) {
    swivel_relay *relay = (swivel_relay *)base;
    for (int i = 0; i < relay->source_count; i++) {
        free(relay->sources[i].pieces);
        free(relay->sources[i].inbox);
    }
    if (!relay->segment.parts)
        free(relay->own);
    swivel_segment_destroy(&relay->segment);
    if (relay->element != MPI_DATATYPE_NULL && swivel_mpi_is_running())
        MPI_Type_free(&relay->element);
    free(relay->outboxes);
    free(relay->rounds);
    free(relay->messages);
    free(relay->sources);
}

static swivel_status allocate(char **memory, int64_t bytes) {
    return posix_memalign((void **)memory, sizeof(swivel_relay_signal), (size_t)bytes + 1) == 0
               ? SWIVEL_SUCCESS
               : swivel_host_exhausted();
}

static swivel_fft_chunks chunks_of(const builder *from, int process) {
    return swivel_fft_chunks_of(&from->program->problem, from->read, from->written->order, from->chunk_bytes,
                                process);
}

static swivel_fft_task task_of(const builder *from, const swivel_fft_chunks *chunks, int64_t round) {
    swivel_fft_view chunk = swivel_fft_chunk(chunks, round);
    swivel_fft_task task = swivel_fft_task_of(from->program, from->pass, &chunk);
    task.out = swivel_fft_padded(&task.out.box, from->order, task.out.element_bytes, SWIVEL_FFT_CHUNK_A);
    return task;
}

/* The first chunk of each part is its largest. */
static int64_t slot_bytes_of(const builder *from, const swivel_fft_chunks *chunks) {
    swivel_fft_task first = task_of(from, chunks, 0),
                    second = task_of(from, chunks, chunks->tilings[0].count);
    return swivel_round_up(swivel_max(swivel_fft_span(&first.out).upper, swivel_fft_span(&second.out).upper),
                           SWIVEL_FFT_CACHE_LINE);
}

static swivel_fft_box box_of(const builder *from, const swivel_fft_store *store, int process) {
    return swivel_fft_spread_box(&from->program->problem, &store->spread, from->written->side, process);
}

static swivel_status lay_out_message(swivel_fft_view *view, int *elements, const builder *from,
                                     const swivel_fft_box *box) {
    *view = swivel_fft_dense(box, from->order, from->program->problem.element_bytes[from->written->side],
                             SWIVEL_FFT_TRANSPORT_WORK);
    *elements = (int)swivel_min(swivel_fft_volume(box), INT_MAX);
    return *elements < INT_MAX
               ? SWIVEL_SUCCESS
               : swivel_fail(SWIVEL_ERROR_UNSUPPORTED, "A block of lines has over 2^31 elements.");
}

static swivel_status add_message(builder *from, int peer, const swivel_fft_view *piece, int64_t *outbox_end) {
    swivel_relay_message message = {.peer = peer, .request = MPI_REQUEST_NULL};
    swivel_fft_view packed;
    SWIVEL_TRY(lay_out_message(&packed, &message.elements, from, &piece->box));
    packed.offset = *outbox_end;
    *outbox_end = swivel_round_up(swivel_fft_span(&packed).upper, SWIVEL_FFT_CACHE_LINE);
    from->relay->outbox_bytes = swivel_max(from->relay->outbox_bytes, *outbox_end);
    SWIVEL_TRY(swivel_fft_copy_plan(&message.pack, from->program, &packed, piece, SWIVEL_STORE_CACHED));
    return SWIVEL_APPEND(from->relay->messages, from->relay->message_count, message);
}

typedef struct {
    int rank;
    swivel_fft_box box;
} target;

static swivel_status add_round(builder *from, const swivel_fft_task *task, const target *targets, int count) {
    swivel_relay *relay = from->relay;
    swivel_relay_round round = {
        .array = task->in.array, .offset = task->in.offset, .first_message = relay->message_count};
    SWIVEL_TRY(swivel_fft_sweep_plan(&round.sweep, from->program, task));
    int64_t outbox_end = 0;
    for (const target *peer = targets; peer < targets + count; peer++) {
        swivel_fft_box common;
        if (!swivel_fft_overlap(&common, &task->out.box, &peer->box))
            continue;
        swivel_fft_view piece = swivel_fft_narrow(&task->out, &common);
        if (swivel_relay_reaches(relay, peer->rank))
            round.readers++;
        else
            SWIVEL_TRY(add_message(from, peer->rank, &piece, &outbox_end));
    }
    round.message_count = relay->message_count - round.first_message;
    return SWIVEL_APPEND(relay->rounds, relay->round_count, round);
}

/* Peers are taken in turn from this rank on, so that they do not all start with the same one. */
static swivel_status plan_sending(builder *from) {
    const swivel_group *group = from->relay->group;
    swivel_fft_box own = box_of(from, from->read, group->rank), common;
    target *targets;
    int count = 0;
    SWIVEL_TRY(SWIVEL_NEW(targets, group->size));
    for (int i = 0; i < group->size; i++) {
        int peer = (group->rank + i) % group->size;
        targets[count] = (target){peer, box_of(from, from->written, peer)};
        count += swivel_fft_overlap(&common, &own, &targets[count].box);
    }
    swivel_fft_chunks chunks = chunks_of(from, group->rank);
    from->relay->slot_bytes = slot_bytes_of(from, &chunks);
    swivel_status status = SWIVEL_SUCCESS;
    for (int64_t round = 0; round < chunks.count && status == SWIVEL_SUCCESS; round++) {
        swivel_fft_task task = task_of(from, &chunks, round);
        status = add_round(from, &task, targets, count);
    }
    free(targets);
    SWIVEL_TRY(status);
    return allocate(&from->relay->outboxes, SWIVEL_RELAY_SLOTS * from->relay->outbox_bytes);
}

static swivel_status add_piece(builder *from, swivel_relay_source *source, int round, swivel_fft_view arrives,
                               const swivel_fft_box *box) {
    swivel_relay_piece piece = {.round = round};
    if (!swivel_relay_reaches(from->relay, source->rank)) {
        SWIVEL_TRY(lay_out_message(&arrives, &piece.elements, from, box));
        source->slot_bytes = swivel_max(source->slot_bytes, swivel_fft_span(&arrives).upper);
    }
    swivel_fft_parts parts =
        swivel_fft_store_parts(&from->program->problem, from->written, from->relay->group->rank);
    for (int i = 0; i < 2; i++) {
        swivel_fft_box common;
        from->relay->written[i] = parts.views[i].array;
        if (!swivel_fft_overlap(&common, box, &parts.views[i].box))
            continue;
        swivel_fft_view in = swivel_fft_narrow(&arrives, &common),
                        out = swivel_fft_narrow(&parts.views[i], &common);
        SWIVEL_TRY(swivel_fft_copy_plan(&piece.copies[i], from->program, &out, &in,
                                        swivel_fft_store_hint(from->program)));
    }
    return SWIVEL_APPEND(source->pieces, source->count, piece);
}

static swivel_status add_source(builder *from, int peer, const swivel_fft_box *own) {
    swivel_relay *relay = from->relay;
    swivel_fft_chunks chunks = chunks_of(from, peer);
    int is_near = swivel_relay_reaches(relay, peer);
    swivel_relay_source fresh = {.rank = peer, .slot_bytes = is_near ? slot_bytes_of(from, &chunks) : 0};
    SWIVEL_TRY(SWIVEL_APPEND(relay->sources, relay->source_count, fresh));
    swivel_relay_source *source = &relay->sources[relay->source_count - 1];
    for (int round = 0; round < chunks.count; round++) {
        swivel_fft_view chunk = task_of(from, &chunks, round).out;
        swivel_fft_box common;
        if (swivel_fft_overlap(&common, &chunk.box, own))
            SWIVEL_TRY(add_piece(from, source, round, chunk, &common));
    }
    return is_near ? SWIVEL_SUCCESS : allocate(&source->inbox, source->slot_bytes);
}

static swivel_status plan_receiving(builder *from) {
    const swivel_group *group = from->relay->group;
    swivel_fft_box own = box_of(from, from->written, group->rank), common;
    for (int i = 0; i < group->size; i++) {
        int peer = (group->rank + group->size - i) % group->size;
        swivel_fft_box sent = box_of(from, from->read, peer);
        if (swivel_fft_overlap(&common, &sent, &own))
            SWIVEL_TRY(add_source(from, peer, &own));
    }
    return SWIVEL_SUCCESS;
}

/* A chunk has a block for each thread, and the lines of its last Fourier transform contiguous. */
static void shape_chunks(builder *from) {
    const swivel_fft_problem *problem = &from->program->problem;
    swivel_fft_view sample = swivel_fft_store_sample(problem, from->read);
    int64_t block = swivel_max(swivel_fft_least_block(&sample, from->read->axes, from->written->order),
                               from->program->variant.block_bytes);
    int64_t share =
        swivel_min(swivel_fft_volume(&sample.box) * sample.element_bytes / LEAST_ROUNDS, MOST_CHUNK_BYTES);
    int64_t wanted = swivel_max(USUAL_CHUNK_BYTES, (int64_t)PIECE_BYTES * problem->processes);
    from->chunk_bytes = swivel_max(block * problem->threads, swivel_min(share, wanted));
    int sequence[SWIVEL_FFT_AXES],
        count = swivel_fft_sequence(sequence, problem, from->read->axes, from->read->order);
    from->order = from->read->order;
    for (int i = 0; i < count; i++)
        if (swivel_fft_is_fourier(problem->transforms[sequence[i]]))
            from->order = swivel_fft_promote(from->order, 1U << sequence[i], 0);
}

static swivel_status plan_alone(builder *from) {
    swivel_relay *relay;
    SWIVEL_TRY(SWIVEL_FFT_ADD(from->program, relay, swivel_relay_run, release));
    from->relay = relay;
    relay->group = from->program->group;
    relay->is_shared = from->program->route.on_node == SWIVEL_TRANSPORT_SHARED;
    relay->element = MPI_DATATYPE_NULL;
    SWIVEL_TRY(SWIVEL_MPI(MPI_Type_contiguous, (int)from->program->problem.element_bytes[from->written->side],
                          MPI_BYTE, &relay->element));
    SWIVEL_TRY(SWIVEL_MPI(MPI_Type_commit, &relay->element));
    shape_chunks(from);
    SWIVEL_TRY(plan_sending(from));
    return plan_receiving(from);
}

swivel_status swivel_fft_add_relay(swivel_fft_program *program, int pass) {
    const swivel_fft_store *read = &program->schedule.stores[pass];
    builder from = {.program = program, .pass = pass, .read = read, .written = read + 1};
    SWIVEL_TRY(swivel_agree(program->group, plan_alone(&from)));
    swivel_relay *relay = from.relay;
    SWIVEL_REQUIRE(relay);
    swivel_group_renew_tag(program->group);
    relay->tag = program->group->tag;
    int64_t bytes =
        swivel_relay_slot_offset(relay->slot_bytes, (int)swivel_min(relay->round_count, SWIVEL_RELAY_SLOTS));
    if (relay->is_shared) {
        SWIVEL_TRY(swivel_segment_create(&relay->segment, program->group, (size_t)bytes));
        relay->own = relay->segment.parts[program->group->node_rank];
        return SWIVEL_SUCCESS;
    }
    SWIVEL_TRY(swivel_agree(program->group, allocate(&relay->own, bytes)));
    memset(relay->own, 0, (size_t)swivel_relay_slot_offset(0, 0));
    return SWIVEL_SUCCESS;
}
