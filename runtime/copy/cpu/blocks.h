/* How each kind of micro-kernel covers a tile with blocks. */
#ifndef SWIVEL_COPY_CPU_BLOCKS_H
#define SWIVEL_COPY_CPU_BLOCKS_H

#include "copy/cpu/fill.h"

/* A tile of elements, each of which is contiguous on both sides. */
typedef struct {
    int64_t element;
    int rank;
    const swivel_axis *axes;
} swivel_cpu_elements;

/* `extent` units, each `unit` further on, covered by blocks of `block`. The last block overlaps its
 * neighbour. */
typedef struct {
    int64_t extent, block;
    swivel_cpu_step unit;
} swivel_cpu_loop;

enum { SWIVEL_CPU_MAX_SEEDS = 20 };

/* The steps of a fill: its seeds, wrapped in loops. */
typedef struct {
    int seed_count, loop_count;
    swivel_cpu_step seeds[SWIVEL_CPU_MAX_SEEDS];
    swivel_cpu_loop loops[SWIVEL_MAX_AXES + 1];
} swivel_cpu_blocks;

/* `cost` is in micro-operations for the whole tile. It may give up with `bound` once it cannot beat that, and
 * does where the kernel does not apply. `cover` makes the tables, and the blocks from zeroed counts. */
typedef struct {
    int64_t (*cost)(const swivel_cpu_fill_kernel *kernel, const swivel_cpu_elements *tile, int64_t bound);
    swivel_status (*cover)(swivel_cpu_fill *fill, swivel_cpu_blocks *blocks, const swivel_cpu_elements *tile);
} swivel_cpu_method;

extern const swivel_cpu_method swivel_cpu_by_copying, swivel_cpu_by_transposing, swivel_cpu_by_splitting,
    swivel_cpu_by_permuting;

static inline void swivel_cpu_add_loop(swivel_cpu_blocks *blocks, const swivel_axis *axis, int64_t block) {
    blocks->loops[blocks->loop_count++] = (swivel_cpu_loop){axis->extent, block, {axis->in, axis->out, 0, 0}};
}

/* The number of elements along the axes that are not in a set. */
static inline int64_t swivel_cpu_count_outside(const swivel_cpu_elements *tile, uint64_t axes) {
    int64_t count = 1;
    for (int i = 0; i < tile->rank; i++)
        count *= axes >> i & 1 ? 1 : tile->axes[i].extent;
    return count;
}

#endif
