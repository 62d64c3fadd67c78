/* Turns a tiling into the words that the tile kernel reads. tile_variants.h explains them. */
#include "geometry/tile.h"

#include "base/integers.h"
#include "geometry/tile_banks.h"

#include <string.h>

static swivel_tile_offset split(int64_t offset) {
    return (swivel_tile_offset){(uint32_t)offset, (uint32_t)((uint64_t)offset >> 32)};
}

/* With this shift, a division is exact for every value below 2^31. */
static uint32_t exact_shift(int64_t divisor) {
    return divisor > 1 ? (uint32_t)(64 - __builtin_clzll((uint64_t)divisor - 1)) : 0;
}

static swivel_tile_limits limit_side(const swivel_tile *tile, int side, int axis, int64_t left) {
    const swivel_tile_view *view = &tile->views[side];
    swivel_tile_limits limits = {UINT32_MAX, UINT32_MAX, UINT32_MAX};
    int place = 0;
    while (view->axes[place] != axis)
        place++;
    if (place < view->run_count)
        limits.run_bytes = (uint32_t)(view->run_bytes / tile->extents[axis] * left);
    else if (place == view->count - 1)
        limits.rows = (uint32_t)(view->rows / tile->extents[axis] * left);
    else
        limits.inner_rows =
            (uint32_t)(view->rows / tile->extents[view->axes[place + 1]] / tile->extents[axis] * left);
    return limits;
}

static void add_cut(swivel_tile_shape *shape, const swivel_tile *tile, int axis, int64_t left, int64_t below,
                    int64_t period) {
    swivel_tile_cut *cut = &shape->cuts[axis == tile->skew_axis ? 0 : shape->cut_count++];
    cut->shift = exact_shift(period);
    cut->magic = swivel_tile_magic(period, cut->shift);
    cut->period = (uint32_t)period;
    cut->from = (uint32_t)(period - below);
    for (int side = 0; side < 2; side++) {
        const swivel_tile_view *view = &tile->views[side];
        cut->limits[side] = limit_side(tile, side, axis, left);
        if (cut->limits[side].inner_rows == UINT32_MAX)
            continue;
        shape->sides[side].inner_rows = (uint32_t)(view->rows / tile->extents[view->axes[view->count - 1]]);
        shape->sides[side].inner_magic = swivel_tile_magic(shape->sides[side].inner_rows, 0);
    }
}

static void describe_grid(swivel_tile_shape *shape, const swivel_move *move, const swivel_tile *tile,
                          int walk) {
    int order[SWIVEL_MAX_AXES];
    shape->grid_levels = (uint32_t)swivel_tile_walk(order, tile, move, walk);
    shape->cut_count = shape->is_skewed = tile->skew_axis >= 0;
    int64_t below = 1, in_covered = 0, out_covered = 0;
    for (uint32_t k = 0; k < shape->grid_levels; k++) {
        const swivel_axis *axis = &move->axes[order[k]];
        int64_t extent = tile->extents[order[k]], count = swivel_tiles_along(tile, move, order[k]);
        swivel_tile_level *level = &shape->levels[k];
        level->grid_shift = exact_shift(below);
        level->grid_magic = swivel_tile_magic(below, level->grid_shift);
        level->grid_in_step = split(extent * axis->in - in_covered);
        level->grid_out_step = split(extent * axis->out - out_covered);
        if (count * extent != axis->extent || order[k] == tile->skew_axis)
            add_cut(shape, tile, order[k], axis->extent - (count - 1) * extent, below, below * count);
        in_covered = count * extent * axis->in;
        out_covered = count * extent * axis->out;
        below *= count;
    }
}

static void describe_rows(swivel_tile_shape *shape, const swivel_move *move, const swivel_tile *tile,
                          int side) {
    const swivel_tile_view *view = &tile->views[side];
    swivel_tile_side *described = &shape->sides[side];
    described->offset = split(side == SWIVEL_INPUT ? move->in_offset : move->out_offset);
    described->rows = (uint32_t)(view->rows + (side == SWIVEL_INPUT ? tile->halo_rows : 0));
    described->run_bytes = (uint32_t)view->run_bytes;
    described->is_ragged = tile->alignment[side] < (side == SWIVEL_INPUT ? SWIVEL_CHUNK : SWIVEL_SECTOR);
    int64_t below = 1, covered = 0, shared_covered = 0;
    for (int k = view->run_count; k < view->count; k++) {
        int i = view->axes[k];
        int64_t stride = swivel_axis_stride(&move->axes[i], side), shared = tile->shared_strides[i];
        shape->levels[described->row_levels++].rows[side] = (swivel_tile_row_level){
            2 * swivel_tile_magic(below, 0), (uint32_t)(shared - shared_covered), split(stride - covered)};
        covered = tile->extents[i] * stride;
        shared_covered = tile->extents[i] * shared;
        below *= tile->extents[i];
    }
}

/* Axes that follow on in shared memory as they do in the output are one level. */
static void describe_run(swivel_tile_shape *shape, const swivel_tile *tile, int64_t chunk_items) {
    const swivel_tile_view *view = &tile->views[SWIVEL_OUTPUT];
    int64_t below = 1, covered = 0;
    shape->is_regular = 1;
    for (int k = 0; k < view->run_count; k++) {
        int i = view->axes[k];
        if (tile->shared_strides[i] != covered) {
            swivel_tile_level *level = &shape->levels[shape->run_levels++];
            level->run_magic = 2 * swivel_tile_magic(below, 0);
            level->run_step = (uint32_t)(tile->shared_strides[i] - covered);
            if (k > 0 && (below % chunk_items || tile->alignment[SWIVEL_OUTPUT] < SWIVEL_CHUNK))
                shape->is_regular = 0;
        }
        covered = tile->extents[i] * tile->shared_strides[i];
        below *= tile->extents[i];
    }
}

/* The input is read as the chunks that cover a run. The output is written as whole sectors and single edge
 * items. */
static void describe_chunks(swivel_tile_shape *shape, const swivel_tile *tile, int64_t out_item) {
    swivel_tile_side *in = &shape->sides[SWIVEL_INPUT], *out = &shape->sides[SWIVEL_OUTPUT];
    uint32_t slack = (uint32_t)swivel_tile_slack(tile, SWIVEL_OUTPUT, SWIVEL_SECTOR);
    in->chunks = (uint32_t)swivel_divide_up(
        in->run_bytes + swivel_tile_slack(tile, SWIVEL_INPUT, SWIVEL_CHUNK), SWIVEL_CHUNK);
    out->run_bytes += shape->is_skewed ? slack : 0;
    out->chunks =
        out->run_bytes > 2 * slack ? out->run_bytes / SWIVEL_SECTOR * (SWIVEL_SECTOR / SWIVEL_CHUNK) : 0;
    /* A power of two keeps a sector's items in one warp, and so in one write. */
    uint32_t edge_bytes = !out->chunks ? out->run_bytes : slack ? 1U << exact_shift(slack) : 0;
    shape->edges = (uint32_t)swivel_divide_up(edge_bytes, out_item == 1 ? SWIVEL_TILE_EDGE_BYTES : out_item);
    in->positions = in->rows * in->chunks;
    out->positions = out->rows * out->chunks;
    in->chunks_magic = swivel_tile_magic(in->chunks, 0);
    out->chunks_magic = swivel_tile_magic(out->chunks, 0);
    shape->edges_magic = swivel_tile_magic(shape->edges, 0);
}

/* Whether the output's runs, or the rows that skewed tiles make up, end short of the next one. */
static int has_gaps(const swivel_move *move, const swivel_tile *tile) {
    int next = tile->views[SWIVEL_OUTPUT].run_count, last = next - 1;
    return last >= 0 && next < move->rank &&
           (last == tile->skew_axis || tile->extents[last] == move->axes[last].extent) &&
           move->axes[next].out > move->axes[last].out * move->axes[last].extent;
}

static void describe_bounds(swivel_tile_shape *shape, const swivel_tile_problem *problem,
                            const swivel_tile *tile) {
    const swivel_move *move = &problem->move;
    swivel_span span = swivel_move_in_span(move, problem->item_bytes[SWIVEL_INPUT]);
    shape->in_lower = split(span.lower);
    shape->in_upper = split(span.upper);
    span.lower = (span.lower + SWIVEL_CHUNK - 1) & -SWIVEL_CHUNK;
    span.upper = (span.upper & -SWIVEL_CHUNK) - problem->item_bytes[SWIVEL_INPUT];
    for (int i = 0; i < move->rank; i++) {
        int64_t reach =
            (tile->extents[i] - 1 + (i == tile->skew_axis ? tile->halo_rows : 0)) * move->axes[i].in;
        *(reach < 0 ? &span.lower : &span.upper) -= reach;
    }
    shape->safe_lower = split(span.lower);
    shape->safe_upper = split(span.upper);
}

int swivel_tile_describe(swivel_tile_shape *shape, const swivel_tile_problem *problem,
                         const swivel_tile *tile, swivel_tile_choice choice) {
    const swivel_move *move = &problem->move;
    memset(shape, 0, sizeof *shape);
    shape->threads = (uint32_t)swivel_min(choice.threads, problem->max_threads);
    shape->old_output = (uint32_t)tile->input_bytes;
    describe_bounds(shape, problem, tile);
    describe_grid(shape, move, tile, choice.walk);
    describe_rows(shape, move, tile, SWIVEL_INPUT);
    describe_rows(shape, move, tile, SWIVEL_OUTPUT);
    describe_run(shape, tile, SWIVEL_CHUNK / problem->item_bytes[SWIVEL_OUTPUT]);
    describe_chunks(shape, tile, problem->item_bytes[SWIVEL_OUTPUT]);
    shape->has_gaps = shape->edges && shape->sides[SWIVEL_OUTPUT].chunks && has_gaps(move, tile);
    swivel_tile_spread_banks(shape, problem);
    return (int)swivel_max(
        swivel_max(swivel_max(shape->grid_levels, shape->run_levels), 1),
        swivel_max(shape->sides[SWIVEL_INPUT].row_levels, shape->sides[SWIVEL_OUTPUT].row_levels));
}
