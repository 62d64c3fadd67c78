/* Executes a schedule. Each turn prefetches one tile, fills an earlier one, and drains the one before that.
 */
#include "copy/cpu/schedule.h"
#include "copy/cpu/walk.h"

#include <limits.h>
#include <string.h>

enum { WIDEST_CONVERSION = 4, PAGE = 4096, RING = 8 };
_Static_assert(SWIVEL_CPU_MAX_LEAD + 2 <= RING, "the ring holds each tile from its prefetch to its drain");

typedef struct {
    char *filling, *draining, *converted;
    swivel_cpu_combiner combiner;
} buffers;

typedef struct {
    const swivel_cpu_schedule *schedule;
    const swivel_cpu_operation *operation;
    char *out;
    const char *in;
    buffers *buffers; /* null if the fill writes the output */
} pipeline;

static inline void drain(const pipeline *state, const swivel_cpu_tile *tile, const swivel_cpu_runs *runs) {
    const swivel_cpu_operation *operation = state->operation;
    buffers *own = state->buffers;
    char *out = state->out + tile->out;
    if (state->schedule->route == SWIVEL_CPU_STREAMED)
        operation->set->drains->stream(out, operation->convert ? own->converted : own->draining, runs,
                                       &own->combiner, tile->place * state->schedule->tiling.run_count);
    else
        operation->convert(out, own->draining, runs, &operation->scaling);
}

static int is_repeated(const swivel_cpu_schedule *schedule, const swivel_cpu_tile *tile, int64_t run) {
    return (schedule->run_places[0] && schedule->run_places[0][run] < tile->repeated[0]) ||
           (schedule->run_places[1] && schedule->run_places[1][run] < tile->repeated[1]);
}

/* Leaves out what the tile shares with its neighbours. */
static void drain_ragged(const pipeline *state, const swivel_cpu_tile *tile, const swivel_cpu_slice *slice) {
    const swivel_cpu_schedule *schedule = state->schedule;
    const swivel_cpu_runs *all = &slice->runs;
    int64_t skipped = swivel_max(tile->repeated[0] * schedule->ragged_items - slice->first_item, 0);
    swivel_cpu_runs part = *all;
    part.out += skipped * state->operation->out_item;
    part.length -= skipped * schedule->drained_item;
    for (int64_t first = 0; part.length > 0 && first < all->count; first += part.count + 1) {
        part.in = all->in + first * all->pitch + all->length - part.length;
        part.offsets = all->offsets + first;
        part.slot = all->slot + first;
        part.count = 0;
        while (first + part.count < all->count && !is_repeated(schedule, tile, part.slot + part.count))
            part.count++;
        if (part.count)
            drain(state, tile, &part);
    }
}

/* Any of the tiles may be null. */
static inline void take_turn(const pipeline *state, const swivel_cpu_tile *fetched,
                             const swivel_cpu_tile *filled, const swivel_cpu_tile *drained) {
    const swivel_cpu_schedule *schedule = state->schedule;
    const char *reads = fetched && schedule->reads.count ? state->in + fetched->in : NULL,
               *from = filled ? state->in + filled->in : NULL;
    char *writes = fetched && schedule->writes.count ? state->out + fetched->out : NULL;
    char *to = state->buffers ? state->buffers->filling : filled ? state->out + filled->out : NULL;
    int is_ragged = drained && (drained->repeated[0] || drained->repeated[1]);
    if (reads && fetched->is_first)
        swivel_cpu_prefetch_starts(&schedule->reads, reads);
    if (writes && fetched->is_first)
        swivel_cpu_prefetch_starts(&schedule->writes, writes);
    for (const swivel_cpu_slice *slice = schedule->slices, *end = slice + schedule->slice_count; slice < end;
         slice++) {
        if (drained && slice->conversion.count)
            state->operation->convert(state->buffers->converted, state->buffers->draining, &slice->conversion,
                                      &state->operation->scaling);
        if (reads)
            swivel_cpu_prefetch(&schedule->reads, reads, slice->reads[0], slice->reads[1]);
        if (from)
            schedule->fill.kernel->run(to, from, slice->first_step, slice->end_step, &schedule->fill.tables);
        if (reads)
            swivel_cpu_prefetch(&schedule->reads, reads, slice->reads[1], slice->reads[2]);
        if (writes)
            swivel_cpu_prefetch(&schedule->writes, writes, slice->writes[0], slice->writes[1]);
        if (is_ragged)
            drain_ragged(state, drained, slice);
        else if (drained)
            drain(state, drained, &slice->runs);
    }
}

static void take_turns(const pipeline *state, int64_t first, int64_t end) {
    swivel_cpu_walk walk;
    swivel_cpu_walk_start(&walk, &state->schedule->tiling, first, end);
    swivel_cpu_tile ring[RING];
    buffers *own = state->buffers;
    uint64_t lead = (uint64_t)state->schedule->lead, count = 0;
    for (uint64_t turn = 0; turn < count + lead + 1; turn++) {
        swivel_cpu_tile *next = &ring[turn % RING];
        if (turn == count)
            count += (uint64_t)(own ? swivel_cpu_next_tile(&walk, next) : swivel_cpu_next_owned(&walk, next));
        uint64_t filled = turn - lead, drained = filled - 1; /* which wrap in the first turns */
        take_turn(state, turn < count ? next : NULL, filled < count ? &ring[filled % RING] : NULL,
                  own && drained < count ? &ring[drained % RING] : NULL);
        if (own) {
            char *full = own->filling;
            own->filling = own->draining;
            own->draining = full;
        }
    }
}

/* Gives whole lines. */
static void *carve(uintptr_t *room, int64_t bytes) {
    void *start = (void *)*room; /* NOLINT(performance-no-int-to-ptr): it also counts from 0, to measure */
    *room += (uintptr_t)swivel_round_up(bytes, SWIVEL_LINE);
    return start;
}

/* Gives the end. Drains may read a line before and after a buffer, so no buffer comes first or last. */
static uintptr_t lay_out(buffers *own, const swivel_cpu_schedule *schedule, uintptr_t room) {
    swivel_cpu_combiner *combiner = &own->combiner;
    int64_t slots = schedule->slots, scraps = schedule->scraps;
    *combiner = (swivel_cpu_combiner){.ring = (uint64_t)scraps, .streams_scraps = schedule->streams_scraps};
    combiner->ends = carve(&room, slots * (int64_t)sizeof *combiner->ends);
    combiner->latest = carve(&room, SWIVEL_CPU_HASHES_EACH * scraps * (int64_t)sizeof *combiner->latest);
    combiner->scrap_starts = carve(&room, scraps * (int64_t)sizeof *combiner->scrap_starts);
    combiner->scrap_lengths = carve(&room, scraps);
    own->converted = carve(&room, (int64_t)WIDEST_CONVERSION * SWIVEL_CPU_MAX_SLICE);
    /* A load waits for an earlier store whose address differs by whole pages. */
    own->filling = carve(&room, swivel_round_up(schedule->tile_bytes, PAGE) + PAGE / 2);
    own->draining = carve(&room, schedule->tile_bytes);
    combiner->lines = carve(&room, slots * SWIVEL_LINE);
    combiner->scraps = carve(&room, scraps * SWIVEL_LINE);
    return room;
}

/* The stack serves any number of callers without allocating. */
static void run_buffered(pipeline state, int64_t first, int64_t end) {
    const swivel_cpu_schedule *schedule = state.schedule;
    buffers own;
    state.buffers = &own;
    void *room = __builtin_alloca_with_align(lay_out(&own, schedule, 0), CHAR_BIT * SWIVEL_LINE);
    lay_out(&own, schedule, (uintptr_t)room);
    memset(room, 0, (uintptr_t)own.combiner.scrap_starts - (uintptr_t)room);
    if (schedule->route == SWIVEL_CPU_BANDED)
        swivel_cpu_bands_run(schedule->bands, &state.operation->scaling, &own.combiner, state.out, state.in,
                             first, end);
    else
        take_turns(&state, first, end);
    if (schedule->route >= SWIVEL_CPU_STREAMED)
        state.operation->set->drains->finish(&own.combiner, schedule->slots);
}

static inline void fill_whole(const swivel_cpu_fill *fill, char *out, const char *in) {
    fill->kernel->run(out, in, fill->steps, fill->steps + fill->step_count, &fill->tables);
}

__attribute__((noinline)) static void walk_sweeps(pipeline state, int64_t first, int64_t end) {
    const swivel_cpu_schedule *schedule = state.schedule;
    if (schedule->route == SWIVEL_CPU_DIRECT) {
        swivel_cpu_walk walk;
        swivel_cpu_walk_start(&walk, &schedule->tiling, first, end);
        for (swivel_cpu_tile tile; swivel_cpu_next_owned(&walk, &tile);)
            fill_whole(&schedule->fill, state.out + tile.out, state.in + tile.in);
    } else if (schedule->route == SWIVEL_CPU_PREFETCHED) {
        take_turns(&state, first, end);
    } else {
        run_buffered(state, first, end);
    }
}

void swivel_cpu_schedule_run(const swivel_cpu_schedule *schedule, const swivel_cpu_operation *operation,
                             char *out, const char *in, int64_t first, int64_t end) {
    const swivel_cpu_tiling *tiling = &schedule->tiling;
    if (schedule->route == SWIVEL_CPU_DIRECT && tiling->level_count == 0)
        fill_whole(&schedule->fill, out + tiling->tile.out_offset, in + tiling->tile.in_offset);
    else
        walk_sweeps((pipeline){schedule, operation, out, in, NULL}, first, end);
}
