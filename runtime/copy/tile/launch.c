/* Picks the tile kernel's variant for a problem, and fills in its arguments. */
#include "copy/tile/launch.h"

#include "base/integers.h"
#include "base/memory.h"
#include "jit/jit.h"
#include "kernel_sources.h"

#include <stdio.h>
#include <string.h>

static size_t shape_bytes(int tier) {
    return offsetof(swivel_tile_shape, levels) +
           (size_t)swivel_tile_depths[tier].levels * sizeof(swivel_tile_level);
}

void swivel_tile_defines(char text[SWIVEL_TILE_DEFINES_BYTES], const swivel_tile_variant *variant, int tier,
                         swivel_shape_source source, const swivel_tile_shape *shape) {
    static const char *const sources[] = {"", "#define SW_SHAPE ", "#define SW_TABLE"};
    const char *end = text + SWIVEL_TILE_DEFINES_BYTES;
    text = stpcpy(stpcpy(stpcpy(text, variant->defines), swivel_tile_depths[tier].define), sources[source]);
    for (size_t at = 0; source == SWIVEL_SHAPE_BAKED && at < shape_bytes(tier); at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)shape + at, sizeof word);
        text += snprintf(text, (size_t)(end - text), "%uu,", word);
    }
    stpcpy(text, "\n");
}

static swivel_status find_kernel(swivel_tile_launch *launch) {
    char defines[SWIVEL_TILE_DEFINES_BYTES];
    swivel_tile_defines(defines, launch->variant, launch->tier, launch->source, &launch->shape);
    return swivel_jit_function(launch->device, defines, swivel_tile_source, "swivel_tile", &launch->function);
}

static swivel_status find_variant(swivel_tile_launch *launch, const swivel_problem *problem) {
    const swivel_arithmetic *arithmetic = problem->arithmetic;
    int64_t word = SWIVEL_CHUNK;
    for (int i = 0; !arithmetic && i < problem->count; i++)
        word = swivel_move_word(&problem->moves[i], word);
    int64_t in_bytes = arithmetic ? swivel_item_in_bytes(arithmetic) : word;
    int64_t out_bytes = arithmetic ? swivel_item_out_bytes(arithmetic) : word;
    int parts = arithmetic ? 1 + (arithmetic->is_complex != 0) : 0;
    for (int i = 0; i < SWIVEL_COUNT(swivel_tile_variants); i++) {
        launch->variant = &swivel_tile_variants[i];
        if (launch->variant->in_bytes == in_bytes && launch->variant->out_bytes == out_bytes &&
            launch->variant->parts == parts)
            return SWIVEL_SUCCESS;
    }
    return swivel_fail(SWIVEL_ERROR_UNSUPPORTED, "The kernel spec has no variant for these elements.");
}

static void set_scaling(swivel_tile_launch *launch, const swivel_arithmetic *arithmetic) {
    const double values[] = {arithmetic->alpha[0], arithmetic->alpha[1], arithmetic->beta[0],
                             arithmetic->beta[1], arithmetic->conjugate ? -1 : 1};
    int is_double = arithmetic->in == SWIVEL_DOUBLE || arithmetic->out == SWIVEL_DOUBLE;
    launch->scaling_bytes = is_double ? sizeof launch->scaling.as_double : sizeof launch->scaling.as_float;
    for (int i = 0; i < SWIVEL_COUNT(values); i++) {
        if (is_double)
            launch->scaling.as_double[i] = values[i];
        else
            launch->scaling.as_float[i] = (float)values[i];
    }
}

/* Describes a move in `shape`, and makes room for it in the launch. */
static swivel_status add_move(swivel_tile_launch *launch, const swivel_move *move,
                              const swivel_arithmetic *arithmetic, const swivel_tile_choice *wanted) {
    const swivel_device *device = launch->device;
    swivel_tile_problem problem = {*move,
                                   {launch->variant->in_bytes, launch->variant->out_bytes},
                                   device->units,
                                   device->max_threads,
                                   device->shared_bytes,
                                   device->unit_shared_bytes,
                                   device->unit_bytes_a_microsecond,
                                   swivel_reads_output(arithmetic)};
    if (!launch->variant->parts)
        swivel_move_widen(&problem.move, launch->variant->in_bytes);
    swivel_tile_choice choice = wanted ? *wanted : swivel_tile_estimate(&problem);
    if (launch->count > 0)
        choice.threads = (int)launch->shape.threads;
    launch->choice = choice;
    swivel_tile tile;
    swivel_tile_cut_move(&tile, &problem, choice);
    if (tile.count > INT32_MAX - (int64_t)launch->blocks)
        return swivel_fail(SWIVEL_ERROR_UNSUPPORTED,
                           "The array is too large for one launch: it has over 2^31 tiles.");
    int depth = swivel_tile_describe(&launch->shape, &problem, &tile, choice);
    while (swivel_tile_depths[launch->tier].levels < depth)
        launch->tier++;
    launch->shape.first_block = launch->blocks;
    launch->blocks += (unsigned)tile.count;
    int64_t shared_bytes = swivel_max(tile.shared_bytes, swivel_min(choice.reserve, device->shared_bytes));
    launch->shared_bytes = (size_t)swivel_max((int64_t)launch->shared_bytes, shared_bytes);
    launch->count++;
    return SWIVEL_SUCCESS;
}

static swivel_status fill_table(swivel_tile_launch *launch, swivel_tile_shape *shapes,
                                const swivel_problem *problem, const swivel_tile_choice *choice) {
    for (int i = 0; i < problem->count; i++) {
        SWIVEL_TRY(add_move(launch, &problem->moves[i], problem->arithmetic, choice));
        shapes[i] = launch->shape;
    }
    size_t bytes = shape_bytes(launch->tier);
    for (size_t i = 1; i < launch->count; i++)
        memmove((char *)shapes + i * bytes, &shapes[i], bytes);
    launch->source = SWIVEL_SHAPE_TABLE;
    SWIVEL_TRY(find_kernel(launch));
    SWIVEL_TRY(swivel_alloc(launch->device, &launch->table, launch->count * bytes));
    return swivel_upload(launch->device, launch->table, shapes, launch->count * bytes);
}

swivel_status swivel_tile_launch_prepare(swivel_tile_launch *launch, swivel_device *device,
                                         const swivel_problem *problem, const swivel_tile_choice *choice) {
    *launch = (swivel_tile_launch){.device = device};
    SWIVEL_TRY(find_variant(launch, problem));
    if (problem->arithmetic)
        set_scaling(launch, problem->arithmetic);
    if (problem->count == 1) {
        SWIVEL_TRY(add_move(launch, problem->moves, problem->arithmetic, choice));
        return find_kernel(launch);
    }
    swivel_tile_shape *shapes;
    SWIVEL_TRY(SWIVEL_NEW(shapes, problem->count));
    swivel_status status = fill_table(launch, shapes, problem, choice);
    free(shapes);
    if (status != SWIVEL_SUCCESS)
        swivel_tile_launch_release(launch);
    return status;
}

swivel_status swivel_tile_launch_bake(swivel_tile_launch *launch) {
    launch->source = SWIVEL_SHAPE_BAKED;
    return find_kernel(launch);
}

swivel_status swivel_tile_launch_queue(const swivel_tile_launch *launch, void *out, const void *in,
                                       swivel_stream *stream) {
    swivel_launch_argument arguments[5] = {{&out, sizeof out}, {&in, sizeof in}};
    int count = 2;
    if (launch->source == SWIVEL_SHAPE_ARGUMENT)
        arguments[count++] = (swivel_launch_argument){&launch->shape, shape_bytes(launch->tier)};
    if (launch->source == SWIVEL_SHAPE_TABLE) {
        arguments[count++] = (swivel_launch_argument){&launch->table, sizeof launch->table};
        arguments[count++] = (swivel_launch_argument){&launch->count, sizeof launch->count};
    }
    if (launch->scaling_bytes)
        arguments[count++] = (swivel_launch_argument){&launch->scaling, launch->scaling_bytes};
    swivel_launch_request request = {.function = launch->function,
                                     .grid = {launch->blocks, 1, 1},
                                     .block = {launch->shape.threads, 1, 1},
                                     .shared_bytes = launch->shared_bytes,
                                     .arguments = arguments,
                                     .argument_count = count,
                                     .may_start_early = 1};
    return launch->device->backend->launch(stream, &request);
}

void swivel_tile_launch_release(swivel_tile_launch *launch) {
    if (launch->table)
        swivel_free(launch->device, launch->table);
    launch->table = NULL;
}
