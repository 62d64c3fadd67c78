/* One launch of the tile kernel, ready to queue. */
#ifndef SWIVEL_COPY_TILE_LAUNCH_H
#define SWIVEL_COPY_TILE_LAUNCH_H

#include "copy/solver.h"
#include "geometry/tile.h"

typedef enum {
    SWIVEL_SHAPE_ARGUMENT, /* one of a bounded set of kernels */
    SWIVEL_SHAPE_BAKED,    /* a kernel compiled for this shape */
    SWIVEL_SHAPE_TABLE     /* several shapes, in device memory */
} swivel_shape_source;

typedef struct {
    swivel_device *device;
    const swivel_tile_variant *variant;
    swivel_shape_source source;
    int tier; /* of swivel_tile_depths */
    void *function;
    unsigned blocks;
    size_t shared_bytes;
    void *table; /* owned */
    uint32_t count;
    union {
        double as_double[5];
        float as_float[5];
    } scaling; /* alpha, beta and the sign of conjugation */
    size_t scaling_bytes;
    swivel_tile_choice choice;
    swivel_tile_shape shape; /* with a table, the last move's choice and shape */
} swivel_tile_launch;

/* Tiles a problem with `choice`, or as the cost model would if that is null. One move gives a launch that
 * owns nothing; several give a table. */
swivel_status swivel_tile_launch_prepare(swivel_tile_launch *launch, swivel_device *device,
                                         const swivel_problem *problem, const swivel_tile_choice *choice);

/* Changes a launch of one move to a kernel compiled for its shape. */
swivel_status swivel_tile_launch_bake(swivel_tile_launch *launch);

/* Both arrays are aligned to a sector. */
swivel_status swivel_tile_launch_queue(const swivel_tile_launch *launch, void *out, const void *in,
                                       swivel_stream *stream);

void swivel_tile_launch_release(swivel_tile_launch *launch);

/* Prepares the fastest launch, remembered or timed. Leaves `choice` alone and prepares the cost model's
 * launch if there is no memory to time in. */
swivel_status swivel_tile_measure(swivel_tile_launch *launch, swivel_tile_choice *choice,
                                  swivel_device *device, const swivel_problem *problem);

/* The text that selects a kernel from swivel_tile_source. Only a baked kernel reads `shape`. */
enum { SWIVEL_TILE_DEFINES_BYTES = 512 + 3 * sizeof(swivel_tile_shape) };
void swivel_tile_defines(char text[SWIVEL_TILE_DEFINES_BYTES], const swivel_tile_variant *variant, int tier,
                         swivel_shape_source source, const swivel_tile_shape *shape);

#endif
