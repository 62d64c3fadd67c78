/* Chooses how much of each axis a tile takes. */
#ifndef SWIVEL_COPY_CPU_TILE_SHAPE_H
#define SWIVEL_COPY_CPU_TILE_SHAPE_H

#include "copy/cpu/tiling.h"

/* The axes of a move on one side. */
typedef struct {
    int64_t item;
    unsigned char order[SWIVEL_MAX_AXES]; /* from the fastest */
    int64_t strides[SWIVEL_MAX_AXES];     /* by axis, without their signs */
} swivel_cpu_side;

typedef struct {
    const swivel_move *move;
    swivel_cpu_demands demands;
    swivel_cpu_side in, out;
    int64_t takes[SWIVEL_MAX_AXES];
    uint64_t taken; /* the axes of which it takes more than 1 */
} swivel_cpu_shape;

/* A length in bytes, and the axes that it takes. */
typedef struct {
    int64_t bytes;
    uint64_t axes;
} swivel_cpu_reach;

/* In bytes of the output: a sweep leaves alone the axes that make a chain this long; and a chain need be no
 * longer. In bytes of the input: a sweep need be no longer. */
enum { SWIVEL_CPU_SHORT_CHAIN = 2048, SWIVEL_CPU_LONG_CHAIN = 16384, SWIVEL_CPU_LONG_SWEEP = 8192 };

void swivel_cpu_choose_shape(swivel_cpu_shape *shape, const swivel_move *move, swivel_cpu_demands demands);

/* The contiguous bytes of the tile on one side. `rank` is the number of axes that lie whole within them. */
int64_t swivel_cpu_run_bytes(const swivel_cpu_shape *shape, const swivel_cpu_side *side, int *rank);

/* How far one run can be continued in the output, up to the first axis that takes it past `limit`. */
swivel_cpu_reach swivel_cpu_chain(const swivel_cpu_shape *shape, int64_t limit);

/* The most runs that a sweep should have, where chains are `chain` bytes long. */
int64_t swivel_cpu_sweep_runs(int64_t chain);

/* The share that rounding `size` up to a multiple of a power of two adds. */
static inline float swivel_cpu_waste(int64_t size, int64_t unit) {
    return (float)(-size & (unit - 1)) / (float)size;
}

#endif
