/* Makes the tables that executing one move needs. */
#include "copy/cpu/schedule.h"

#include "base/integers.h"
#include "base/memory.h"
#include "copy/cpu/offsets.h"

static const int64_t SLICE_BYTES = 1024;
/* In a large array, the distance from the end of a tile's prefetch to its fill. */
static const int64_t LEAD_BYTES = 4096;
static const int64_t FEWEST_SCRAPS = 64;
static const int64_t MOST_SCRAPS = 2048;
/* Shorter stretches of output have too few whole lines. */
static const int64_t STREAMED_STRETCH = 256;

static int64_t contiguous_output(const swivel_move *move, int64_t item) {
    for (int i = 0; i < move->rank && move->axes[i].out == item; i++)
        item *= move->axes[i].extent;
    return item;
}

/* The tile as a move of bytes, to the output or to a dense buffer. */
static swivel_status prepare_fill(swivel_cpu_schedule *schedule, const swivel_cpu_operation *operation) {
    swivel_move tile = schedule->tiling.tile;
    for (int64_t i = 0, dense = operation->in_item; i < tile.rank && schedule->route >= SWIVEL_CPU_BUFFERED;
         i++) {
        tile.axes[i].out = dense;
        dense *= tile.axes[i].extent;
    }
    if (operation->in_item > 1)
        tile.axes[tile.rank++] = (swivel_axis){operation->in_item, 1, 1};
    swivel_move_simplify(&tile);
    return swivel_cpu_fill_prepare(&schedule->fill, &tile, operation->set);
}

/* For each run, its offset in the output or, given an axis, its place along that. */
static swivel_status list_runs(int64_t **list, const swivel_cpu_tiling *tiling, int along) {
    SWIVEL_TRY(SWIVEL_NEW(*list, tiling->run_count));
    for (int64_t i = tiling->run_rank, count = 1; i < tiling->tile.rank; i++) {
        const swivel_axis *axis = &tiling->tile.axes[i];
        count = swivel_offsets_repeat(*list, count, axis->extent, along < 0 ? axis->out : i == along);
    }
    return SWIVEL_SUCCESS;
}

static swivel_status prepare_runs(swivel_cpu_schedule *schedule) {
    const swivel_cpu_tiling *tiling = &schedule->tiling;
    for (int i = 0; i < 2; i++) {
        int axis = tiling->ragged[i].axis;
        if (axis >= tiling->run_rank)
            SWIVEL_TRY(list_runs(&schedule->run_places[i], tiling, axis));
        else if (axis >= 0)
            schedule->ragged_items = tiling->run_items / tiling->tile.axes[axis].extent;
    }
    return list_runs(&schedule->run_offsets, tiling, -1);
}

/* A slice drains a few whole runs, or a part of one. */
static swivel_status list_slices(swivel_cpu_schedule *schedule, const swivel_cpu_operation *operation) {
    /* Without prefetching, there is nothing to overlap. */
    int64_t bytes = schedule->lead ? SLICE_BYTES : SWIVEL_CPU_MAX_TILE;
    int64_t runs = schedule->tiling.run_count, items = schedule->tiling.run_items, item = operation->in_item;
    int64_t most = bytes / item, parts = (items + most / 2) / most, together = swivel_max(most / items, 1);
    int64_t part = parts > 1 ? swivel_round_up(swivel_divide_up(items, parts),
                                               SWIVEL_LINE / swivel_min(item, operation->out_item))
                             : items;
    int64_t bits = 0;
    for (int64_t run = 0; run < runs; run++)
        bits |= schedule->run_offsets[run];
    SWIVEL_TRY(
        SWIVEL_NEW(schedule->slices, swivel_divide_up(items, part) * swivel_divide_up(runs, together)));
    for (int64_t run = 0; run < runs; run += together)
        for (int64_t first = 0; first < items; first += part) {
            swivel_cpu_slice *slice = &schedule->slices[schedule->slice_count++];
            slice->first_item = first;
            slice->runs = (swivel_cpu_runs){.in = (run * items + first) * item,
                                            .out = first * operation->out_item,
                                            .offsets = schedule->run_offsets + run,
                                            .count = swivel_min(together, runs - run),
                                            .length = swivel_min(part, items - first) * item,
                                            .pitch = items * item,
                                            .slot = run,
                                            .offset_bits = bits};
        }
    return SWIVEL_SUCCESS;
}

/* The runs of a slice lie densely in the buffer, so they convert as one. */
static void convert_first(swivel_cpu_schedule *schedule, const swivel_cpu_operation *operation) {
    static const int64_t START = 0;
    int shift = __builtin_ctzll((uint64_t)operation->in_item);
    schedule->drained_item = operation->out_item;
    for (swivel_cpu_slice *slice = schedule->slices; slice < schedule->slices + schedule->slice_count;
         slice++) {
        swivel_cpu_runs *runs = &slice->runs;
        slice->conversion = (swivel_cpu_runs){.in = runs->in,
                                              .offsets = &START,
                                              .count = 1,
                                              .length = (runs->count - 1) * runs->pitch + runs->length};
        runs->in = 0;
        runs->length = (runs->length >> shift) * operation->out_item;
        runs->pitch = (runs->pitch >> shift) * operation->out_item;
    }
}

/* A scrap waits a few sweeps for the rest of its line, but in vain if one chain writes a whole stretch. On
 * Zen 5 an ordinary store of it holds up the streaming stores behind it, at up to half the speed. On Xeons it
 * does not. */
static void size_combiner(swivel_cpu_schedule *schedule, int64_t slots, int joins, int is_on_amd) {
    schedule->slots = slots;
    schedule->streams_scraps = is_on_amd;
    schedule->scraps = joins || !schedule->streams_scraps ? FEWEST_SCRAPS : 0;
    while (joins && schedule->scraps < swivel_min(8 * schedule->slots, MOST_SCRAPS))
        schedule->scraps *= 2;
}

static int32_t share(int64_t total, int64_t part, int64_t parts) {
    return (int32_t)((uint32_t)(total * part) / (uint32_t)parts);
}

/* Spreads the fill's steps and the prefetches evenly over the slices. */
static void share_work(swivel_cpu_schedule *schedule) {
    int32_t step = 0, read = 0, write = 0;
    for (int64_t i = 0, count = schedule->slice_count; i < count; i++) {
        swivel_cpu_slice *slice = &schedule->slices[i];
        slice->first_step = schedule->fill.steps + step;
        slice->reads[0] = read;
        slice->writes[0] = write;
        step = share(schedule->fill.step_count, i + 1, count);
        slice->end_step = schedule->fill.steps + step;
        slice->reads[2] = read = share(schedule->reads.count, i + 1, count);
        slice->reads[1] = slice->reads[0] + (read - slice->reads[0]) / 2;
        slice->writes[1] = write = share(schedule->writes.count, i + 1, count);
    }
}

static swivel_status prepare_buffers(swivel_cpu_schedule *schedule, const swivel_cpu_operation *operation,
                                     int64_t stretch) {
    SWIVEL_TRY(prepare_runs(schedule));
    SWIVEL_TRY(list_slices(schedule, operation));
    schedule->drained_item = operation->in_item;
    if (schedule->route != SWIVEL_CPU_STREAMED)
        return SWIVEL_SUCCESS;
    const swivel_cpu_tiling *tiling = &schedule->tiling;
    size_combiner(schedule, tiling->run_count * tiling->sweep_tiles, tiling->chain_bytes < stretch,
                  operation->is_on_amd);
    if (operation->convert)
        convert_first(schedule, operation);
    return SWIVEL_SUCCESS;
}

/* The kernels join the chains of a band themselves. */
static swivel_status take_bands(swivel_cpu_schedule *schedule, const swivel_cpu_bands *bands, int is_on_amd) {
    SWIVEL_TRY(SWIVEL_NEW(schedule->bands, 1));
    *schedule->bands = *bands;
    schedule->route = SWIVEL_CPU_BANDED;
    schedule->sweep_count = bands->down * bands->across * bands->matrices.count;
    size_combiner(schedule, 2 * bands->width * bands->segments.count, 0, is_on_amd);
    return SWIVEL_SUCCESS;
}

static swivel_cpu_route route_of(swivel_cpu_policy policy, const swivel_cpu_operation *operation,
                                 int64_t stretch) {
    if (policy.streams && stretch >= STREAMED_STRETCH)
        return SWIVEL_CPU_STREAMED;
    if (operation->convert)
        return SWIVEL_CPU_BUFFERED;
    return policy.fetches_reads || policy.fetches_writes ? SWIVEL_CPU_PREFETCHED : SWIVEL_CPU_DIRECT;
}

swivel_status swivel_cpu_schedule_prepare(swivel_cpu_schedule *schedule, const swivel_move *move,
                                          const swivel_cpu_operation *operation, swivel_cpu_policy policy) {
    swivel_cpu_tiling *tiling = &schedule->tiling;
    int64_t stretch = contiguous_output(move, operation->out_item);
    swivel_cpu_route route = schedule->route = route_of(policy, operation, stretch);
    swivel_cpu_bands bands;
    /* Xeons add to the output faster through a buffer. */
    int adds = policy.is_large && policy.reads_output && operation->is_on_amd;
    if ((route == SWIVEL_CPU_STREAMED || adds) && swivel_cpu_choose_bands(&bands, move, operation) &&
        (bands.kernel->adds || !adds))
        return take_bands(schedule, &bands, operation->is_on_amd);
    swivel_cpu_choose_tiling(
        tiling, move,
        (swivel_cpu_demands){operation->in_item, operation->out_item, policy.is_large, operation->is_on_amd});
    schedule->sweep_count = tiling->sweep_count;
    SWIVEL_TRY(prepare_fill(schedule, operation));
    if (route == SWIVEL_CPU_DIRECT)
        return SWIVEL_SUCCESS;
    int64_t bytes = schedule->tile_bytes = tiling->run_count * tiling->run_items * operation->in_item;
    schedule->lead = policy.is_large ? swivel_min(1 + (LEAD_BYTES + bytes / 2) / bytes, SWIVEL_CPU_MAX_LEAD)
                                     : policy.fetches_reads || policy.fetches_writes;
    if (policy.fetches_reads)
        SWIVEL_TRY(swivel_cpu_footprint_list(&schedule->reads, tiling, 0, operation->in_item));
    if (policy.fetches_writes && route != SWIVEL_CPU_STREAMED)
        SWIVEL_TRY(swivel_cpu_footprint_list(&schedule->writes, tiling, 1, operation->out_item));
    if (route == SWIVEL_CPU_PREFETCHED) {
        schedule->slice_count = swivel_min(swivel_divide_up(bytes, SLICE_BYTES), schedule->fill.step_count);
        SWIVEL_TRY(SWIVEL_NEW(schedule->slices, schedule->slice_count));
    } else {
        SWIVEL_TRY(prepare_buffers(schedule, operation, stretch));
    }
    share_work(schedule);
    return SWIVEL_SUCCESS;
}

void swivel_cpu_schedule_release(swivel_cpu_schedule *schedule) {
    swivel_cpu_fill_release(&schedule->fill);
    free(schedule->bands);
    free(schedule->reads.offsets);
    free(schedule->writes.offsets);
    free(schedule->slices);
    free(schedule->run_offsets);
    free(schedule->run_places[0]);
    free(schedule->run_places[1]);
}
