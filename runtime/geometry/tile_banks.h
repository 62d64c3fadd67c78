/* The last step in describing a tiling to the kernel, and the divisions that both steps describe. */
#ifndef SWIVEL_GEOMETRY_TILE_BANKS_H
#define SWIVEL_GEOMETRY_TILE_BANKS_H

#include "base/integers.h"
#include "geometry/tile.h"

/* Stands for a divisor. With a shift of 0, the division is exact while value * divisor is below 2^31. */
static inline uint32_t swivel_tile_magic(int64_t divisor, uint32_t shift) {
    return divisor ? (uint32_t)swivel_divide_up(INT64_C(1) << (31 + shift), divisor) : 0;
}

/* Sets the bands and the swizzle of a shape that is otherwise complete. */
void swivel_tile_spread_banks(swivel_tile_shape *shape, const swivel_tile_problem *problem);

#endif
