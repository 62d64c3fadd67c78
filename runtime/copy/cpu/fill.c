/* Chooses a tile's micro-kernel, and lists its steps. */
#include "copy/cpu/fill.h"

#include "base/integers.h"
#include "base/memory.h"
#include "copy/cpu/blocks.h"

/* A step writes no more, so that a tile can be filled in slices. */
static const int64_t STEP_BYTES = 1024;
static const int64_t ENOUGH_REPEATS = 8;

static const swivel_cpu_method *const METHODS[] = {
    [SWIVEL_CPU_COPY] = &swivel_cpu_by_copying,          [SWIVEL_CPU_MASKED_COPY] = &swivel_cpu_by_copying,
    [SWIVEL_CPU_TRANSPOSE] = &swivel_cpu_by_transposing, [SWIVEL_CPU_SPLIT] = &swivel_cpu_by_splitting,
    [SWIVEL_CPU_PERMUTE] = &swivel_cpu_by_permuting,
};

static swivel_cpu_elements elements_of(const swivel_move *tile) {
    const swivel_axis *axes = tile->axes;
    if (tile->rank > 0 && axes->in == 1 && axes->out == 1)
        return (swivel_cpu_elements){axes->extent, tile->rank - 1, axes + 1};
    return (swivel_cpu_elements){1, tile->rank, axes};
}

/* A permutation's lanes must lie whole within its windows. Of those for a whole line, the widest serves best.
 */
static int has_right_lanes(const swivel_cpu_fill_kernel *kernel, const swivel_cpu_elements *tile) {
    int64_t bits = tile->element;
    for (int i = 0; i < tile->rank; i++)
        bits |= tile->axes[i].in;
    int64_t widest = swivel_alignment(bits, 4);
    return kernel->vector == SWIVEL_LINE ? kernel->element == widest : kernel->element <= widest;
}

/* Permutations take the longest to judge, so they come last, when the bound is tight. */
static const swivel_cpu_fill_kernel *cheapest_kernel(const swivel_cpu_elements *tile,
                                                     const swivel_cpu_set *widest) {
    const swivel_cpu_fill_kernel *best = NULL;
    int64_t bound = INT64_MAX;
    for (int permutes = 0; permutes < 2; permutes++)
        for (int64_t set = widest - swivel_cpu_sets; set >= 0; set--)
            for (const swivel_cpu_fill_kernel *kernel = swivel_cpu_sets[set].fills; kernel->run; kernel++) {
                if ((kernel->kind == SWIVEL_CPU_PERMUTE) != permutes ||
                    (permutes && !has_right_lanes(kernel, tile)))
                    continue;
                int64_t cost = METHODS[kernel->kind]->cost(kernel, tile, bound);
                if (cost < bound) {
                    bound = cost;
                    best = kernel;
                }
            }
    return best;
}

/* Hands a loop, or an even part of it, to the kernel: the innermost that is long enough, or else the longest.
 */
static void repeat_in_kernel(swivel_cpu_fill *fill, swivel_cpu_blocks *blocks) {
    swivel_cpu_loop *longest = blocks->loops;
    for (swivel_cpu_loop *loop = longest;
         loop < blocks->loops + blocks->loop_count && longest->extent < ENOUGH_REPEATS * longest->block;
         loop++)
        if (loop->extent * longest->block > longest->extent * loop->block)
            longest = loop;
    int64_t count = swivel_divide_up(longest->extent, longest->block);
    int64_t parts = swivel_divide_up(count * fill->kernel->vector, STEP_BYTES);
    if (longest->extent % longest->block)
        parts = swivel_max(parts, 2);
    fill->tables.repeats = swivel_divide_up(count, parts);
    fill->tables.in_stride = longest->block * longest->unit.in;
    fill->tables.out_stride = longest->block * longest->unit.out;
    longest->block *= fill->tables.repeats;
}

static swivel_status list_steps(swivel_cpu_fill *fill, const swivel_cpu_blocks *blocks) {
    const swivel_cpu_loop *loops_end = blocks->loops + blocks->loop_count;
    fill->step_count = blocks->seed_count;
    for (const swivel_cpu_loop *loop = blocks->loops; loop < loops_end; loop++)
        fill->step_count *= swivel_divide_up(loop->extent, loop->block);
    SWIVEL_TRY(SWIVEL_NEW(fill->steps, fill->step_count));
    swivel_cpu_step *next = fill->steps;
    for (int i = 0; i < blocks->seed_count; i++)
        *next++ = blocks->seeds[i];
    for (const swivel_cpu_loop *loop = blocks->loops; loop < loops_end; loop++) {
        const swivel_cpu_step *end = next, unit = loop->unit;
        for (int64_t start = loop->block; start < loop->extent; start += loop->block) {
            int32_t at = (int32_t)swivel_min(start, loop->extent - loop->block);
            for (const swivel_cpu_step *step = fill->steps; step < end; step++)
                *next++ = (swivel_cpu_step){step->in + at * unit.in, step->out + at * unit.out,
                                            step->first + at * unit.first, step->second + at * unit.second};
        }
    }
    return SWIVEL_SUCCESS;
}

swivel_status swivel_cpu_fill_prepare(swivel_cpu_fill *fill, const swivel_move *tile,
                                      const swivel_cpu_set *set) {
    swivel_cpu_elements elements = elements_of(tile);
    swivel_cpu_blocks blocks;
    blocks.seed_count = blocks.loop_count = 0;
    fill->kernel = cheapest_kernel(&elements, set);
    SWIVEL_TRY(METHODS[fill->kernel->kind]->cover(fill, &blocks, &elements));
    if (fill->kernel->kind != SWIVEL_CPU_TRANSPOSE && fill->kernel->kind != SWIVEL_CPU_SPLIT)
        repeat_in_kernel(fill, &blocks);
    return list_steps(fill, &blocks);
}

void swivel_cpu_fill_release(swivel_cpu_fill *fill) {
    free(fill->steps);
    free(fill->table_memory);
}
