/* The solver of every device that compiles kernels: CUDA, HIP and OpenCL. */
#include "copy/tile/launch.h"

#include "base/memory.h"

#include <stdatomic.h>
#include <string.h>

/* How many bytes into a sector each array starts. */
typedef struct {
    int64_t out, in;
} misalignment;

typedef struct unaligned_launch {
    struct unaligned_launch *next;
    misalignment shift;
    swivel_tile_launch launch;
} unaligned_launch;

typedef struct {
    swivel_plan base;
    swivel_problem problem;
    swivel_arithmetic arithmetic;
    swivel_tile_choice choice;           /* all zero unless it was measured */
    swivel_tile_launch launch;           /* for arrays that are aligned to a sector */
    unaligned_launch *_Atomic unaligned; /* made at first use; threads that race each add their own */
    swivel_move moves[];
} tile_plan;

/* Tiles `count` moves again, with the arrays' misalignment as part of each. */
static swivel_status prepare_shifted(swivel_tile_launch *launch, const tile_plan *plan, int first, int count,
                                     misalignment shift) {
    swivel_move *moves;
    SWIVEL_TRY(SWIVEL_NEW(moves, count));
    for (int i = 0; i < count; i++) {
        moves[i] = plan->moves[first + i];
        moves[i].in_offset += shift.in;
        moves[i].out_offset += shift.out;
    }
    swivel_problem problem = {.count = count, .moves = moves, .arithmetic = plan->problem.arithmetic};
    swivel_status status = swivel_tile_launch_prepare(launch, plan->base.device, &problem,
                                                      plan->choice.volume ? &plan->choice : NULL);
    free(moves);
    return status;
}

static swivel_status add_unaligned(unaligned_launch **made, tile_plan *plan, misalignment shift) {
    SWIVEL_TRY(SWIVEL_NEW(*made, 1));
    (*made)->shift = shift;
    swivel_status status = prepare_shifted(&(*made)->launch, plan, 0, plan->problem.count, shift);
    if (status != SWIVEL_SUCCESS) {
        free(*made);
        return status;
    }
    while (!atomic_compare_exchange_weak(&plan->unaligned, &(*made)->next, *made))
        continue;
    return SWIVEL_SUCCESS;
}

static swivel_status queue_each_move(const tile_plan *plan, misalignment shift, void *out, const void *in,
                                     swivel_stream *stream) {
    for (int i = 0; i < plan->problem.count; i++) {
        swivel_tile_launch launch;
        SWIVEL_TRY(prepare_shifted(&launch, plan, i, 1, shift));
        SWIVEL_TRY(swivel_tile_launch_queue(&launch, out, in, stream));
    }
    return SWIVEL_SUCCESS;
}

/* `out` and `in` are the starts of the arrays' first sectors. One launch of several moves needs a table in
 * device memory, which cannot be made while a graph is captured. */
static swivel_status execute_unaligned(tile_plan *plan, misalignment shift, void *out, const void *in,
                                       swivel_stream *stream) {
    const swivel_arithmetic *arithmetic = plan->problem.arithmetic;
    if (shift.in % swivel_item_in_bytes(arithmetic) || shift.out % swivel_item_out_bytes(arithmetic))
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                           "Arithmetic on a GPU needs arrays aligned to their elements' size.");
    unaligned_launch *found = plan->unaligned;
    while (found && (found->shift.out != shift.out || found->shift.in != shift.in))
        found = found->next;
    int is_capturing = 0;
    if (!found && plan->problem.count > 1)
        SWIVEL_TRY(stream->device->backend->query_capture(stream, &is_capturing));
    if (is_capturing)
        return queue_each_move(plan, shift, out, in, stream);
    if (!found)
        SWIVEL_TRY(add_unaligned(&found, plan, shift));
    return swivel_tile_launch_queue(&found->launch, out, in, stream);
}

static swivel_status execute(swivel_plan *base, void *out, const void *in, swivel_stream *stream) {
    tile_plan *plan = (tile_plan *)base;
    misalignment shift = {(int64_t)((uintptr_t)out % SWIVEL_SECTOR),
                          (int64_t)((uintptr_t)in % SWIVEL_SECTOR)};
    if (base->device->backend->has_addresses && (shift.out || shift.in))
        return execute_unaligned(plan, shift, (char *)out - shift.out, (const char *)in - shift.in, stream);
    return swivel_tile_launch_queue(&plan->launch, out, in, stream);
}

static void release(swivel_plan *base) {
    tile_plan *plan = (tile_plan *)base;
    swivel_tile_launch_release(&plan->launch);
    for (unaligned_launch *each = plan->unaligned, *next; each; each = next) {
        next = each->next;
        swivel_tile_launch_release(&each->launch);
        free(each);
    }
}

static swivel_status build(tile_plan *plan, const swivel_problem *problem) {
    memcpy(plan->moves, problem->moves, (size_t)problem->count * sizeof *plan->moves);
    plan->problem =
        (swivel_problem){.count = problem->count, .moves = plan->moves, .effort = problem->effort};
    if (problem->arithmetic) {
        plan->arithmetic = *problem->arithmetic;
        plan->problem.arithmetic = &plan->arithmetic;
    }
    if (problem->effort == SWIVEL_EFFORT_MEASURE)
        return swivel_tile_measure(&plan->launch, &plan->choice, plan->base.device, problem);
    return swivel_tile_launch_prepare(&plan->launch, plan->base.device, problem, NULL);
}

swivel_status swivel_solve_with_tiles(swivel_plan **plan, swivel_device *device,
                                      const swivel_problem *problem) {
    tile_plan *made = malloc(sizeof *made + (size_t)problem->count * sizeof *made->moves);
    if (!made)
        return swivel_host_exhausted();
    *made = (tile_plan){.base = {.device = device, .execute = execute, .release = release}};
    swivel_status status = build(made, problem);
    if (status == SWIVEL_SUCCESS)
        *plan = &made->base;
    else
        swivel_plan_destroy(&made->base);
    return status;
}
