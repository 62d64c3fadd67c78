/* The kernels that the compilers of CUDA and HIP are tried on. */
#include "kernels/variants.h"

#include "base/integers.h"
#include "base/memory.h"
#include "copy/tile/launch.h"
#include "kernel_sources.h"
#include "support/devices.h"

/* Odd extents, so that no part of a baked kernel folds away. */
static void describe_ragged_shape(swivel_tile_shape *shape, const swivel_tile_variant *variant) {
    int64_t in = variant->in_bytes, out = variant->out_bytes;
    swivel_tile_problem problem = {.move = {.rank = 3,
                                            .axes = {{85, 753 * 3523 * in, out},
                                                     {3523, 753 * in, 85 * out},
                                                     {753, in, 85 * 3523 * out}}},
                                   .item_bytes = {in, out},
                                   .units = 100,
                                   .max_threads = 1024,
                                   .max_shared_bytes = 49152};
    swivel_tile_choice choice = swivel_tile_estimate(&problem);
    swivel_tile tile;
    swivel_tile_cut_move(&tile, &problem, choice);
    swivel_tile_describe(shape, &problem, &tile, choice);
}

void for_each_tile_kernel(const char *dialect, void (*compile)(const char *source, const char *defines)) {
    const int depths = SWIVEL_COUNT(swivel_tile_depths), forms = depths * (SWIVEL_SHAPE_TABLE + 1);
    for (int i = 0; i < SWIVEL_COUNT(swivel_tile_variants) + forms; i++) {
        const swivel_tile_variant *variant = &swivel_tile_variants[i < forms ? 0 : i - forms];
        swivel_tile_shape shape;
        describe_ragged_shape(&shape, variant);
        char defines[SWIVEL_TILE_DEFINES_BYTES], *source;
        swivel_tile_defines(defines, variant, i % depths, (swivel_shape_source)(i % forms / depths), &shape);
        OK(swivel_format(&source, "%s%s%s", dialect, defines, swivel_tile_source));
        compile(source, defines);
        free(source);
    }
}
