/* Lays parcels out in a buffer, and groups them into messages and batches. */
#include "transport/packing.h"

#include "base/integers.h"
#include "base/list.h"
#include "geometry/pieces.h"
#include "geometry/series.h"

/* A pipeline this deep hides all but a small share of its first and last stages. */
enum { STAGES = 16 };

typedef struct {
    swivel_packing *packing;
    const swivel_traffic *traffic;
    const swivel_parcels *parcels;
    int64_t step, batch_limit;
    swivel_message message; /* being filled, as is the batch */
    swivel_batch batch;
    swivel_series *fields;
} packer;

static int64_t count_bytes(const swivel_traffic *traffic, const swivel_parcels *parcels, int first, int end) {
    return swivel_parcels_items(parcels, first, end) * swivel_cargo_item_bytes(traffic) * traffic->fields;
}

static int64_t stage_bytes(int64_t step, int64_t total) {
    return step ? swivel_max(step, total / STAGES) : INT64_MAX;
}

static swivel_status close_batch(packer *state) {
    swivel_packing *packing = state->packing;
    if (state->batch.count == 0)
        return SWIVEL_SUCCESS;
    SWIVEL_TRY(SWIVEL_APPEND(packing->batches, packing->batch_count, state->batch));
    swivel_batch *batch = &packing->batches[packing->batch_count - 1];
    SWIVEL_TRY(SWIVEL_NEW(batch->plans, packing->fields));
    for (int i = 0; i < packing->fields; state->fields[i++].count = 0) {
        swivel_series_close(&state->fields[i]);
        SWIVEL_TRY(swivel_cargo_solve(
            &batch->plans[i], state->traffic, packing->leg, state->fields[i].moves, state->fields[i].count,
            packing->leg == SWIVEL_PACK ? SWIVEL_STORE_AUTOMATIC : state->traffic->store));
    }
    state->batch = (swivel_batch){.first = packing->message_count, .offset = packing->end};
    return SWIVEL_SUCCESS;
}

static swivel_status close_message(packer *state) {
    swivel_packing *packing = state->packing;
    if (state->message.bytes == 0)
        return SWIVEL_SUCCESS;
    state->message.offset = packing->end;
    SWIVEL_TRY(SWIVEL_APPEND(packing->messages, packing->message_count, state->message));
    packing->end += state->message.bytes;
    state->batch.bytes += state->message.bytes;
    state->batch.count++;
    state->message.bytes = 0;
    return state->batch.bytes >= state->batch_limit ? close_batch(state) : SWIVEL_SUCCESS;
}

static swivel_status add_parcel(packer *state, int index, int field, int64_t message_limit) {
    swivel_move move;
    swivel_pieces pieces;
    swivel_parcel_move(state->parcels, index, &move);
    swivel_pieces_cut(&pieces, &move, message_limit / swivel_cargo_item_bytes(state->traffic));
    for (int64_t i = 0; i < pieces.count; i++) {
        swivel_piece_at(&pieces, i, &move);
        state->message.bytes += swivel_cargo_stow(state->traffic, state->packing->leg, &move,
                                                  state->packing->end + state->message.bytes);
        SWIVEL_TRY(swivel_series_add(&state->fields[field], &move));
        if (state->message.bytes > message_limit / 2) /* as any full piece is */
            SWIVEL_TRY(close_message(state));
    }
    return SWIVEL_SUCCESS;
}

static swivel_status add_peers(packer *state) {
    const swivel_parcels *parcels = state->parcels;
    for (int first = 0, end = 0; first < parcels->count; first = end) {
        state->message.peer = swivel_parcel_peer(parcels, first);
        while (end < parcels->count && swivel_parcel_peer(parcels, end) == state->message.peer)
            end++;
        int64_t limit = stage_bytes(state->step, count_bytes(state->traffic, parcels, first, end));
        for (int field = 0; field < state->packing->fields; field++)
            for (int i = first; i < end; i++)
                SWIVEL_TRY(add_parcel(state, i, field, limit));
        SWIVEL_TRY(close_message(state));
    }
    return close_batch(state);
}

static swivel_status plan_side(swivel_packing *packing, const swivel_traffic *traffic, swivel_leg leg,
                               int64_t start, int64_t step) {
    const swivel_parcels *parcels = swivel_cargo_parcels(traffic, leg);
    *packing = (swivel_packing){.leg = leg, .fields = traffic->fields, .start = start, .end = start};
    packer state = {.packing = packing,
                    .traffic = traffic,
                    .parcels = parcels,
                    .step = step,
                    .batch_limit = stage_bytes(step, count_bytes(traffic, parcels, 0, parcels->count)) / 2,
                    .batch.offset = start};
    SWIVEL_TRY(SWIVEL_NEW(state.fields, traffic->fields));
    swivel_status status = add_peers(&state);
    for (int i = 0; i < traffic->fields; i++)
        free(state.fields[i].moves);
    free(state.fields);
    return status;
}

swivel_status swivel_packing_plan(swivel_packing *sends, swivel_packing *receives, swivel_channel *channel,
                                  const swivel_traffic *traffic, int64_t step) {
    /* Timing kernels for every batch of a pipeline would take long, and the link is the limit. */
    swivel_traffic planned = *traffic;
    planned.effort = step ? SWIVEL_EFFORT_ESTIMATE : traffic->effort;
    SWIVEL_TRY(plan_side(sends, &planned, SWIVEL_PACK, (int64_t)traffic->workspace_offset, step));
    SWIVEL_TRY(plan_side(receives, &planned, SWIVEL_UNPACK, sends->end, step));
    channel->workspace_bytes = (size_t)(receives->end - sends->start);
    return SWIVEL_SUCCESS;
}

void swivel_packing_release(swivel_packing *packing) {
    for (int i = 0; i < packing->batch_count; i++) {
        for (int field = 0; packing->batches[i].plans && field < packing->fields; field++)
            swivel_plan_destroy(packing->batches[i].plans[field]);
        free((void *)packing->batches[i].plans);
    }
    free(packing->batches);
    free(packing->messages);
}

void swivel_packing_run(const swivel_packing *packing, const swivel_batch *batch, swivel_run *run,
                        void *buffer) {
    for (int i = 0; i < packing->fields; i++)
        swivel_run_plan(run, batch->plans[i], packing->leg == SWIVEL_PACK ? buffer : run->out[i],
                        packing->leg == SWIVEL_PACK ? run->in[i] : buffer);
}
