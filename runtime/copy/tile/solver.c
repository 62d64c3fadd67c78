/* The solver of every device that compiles kernels: CUDA, HIP and OpenCL. */
#include "copy/tile/launch.h"

#include "base/memory.h"

#include <stdatomic.h>
#include <string.h>

typedef struct {
    swivel_plan base;
    swivel_problem problem;
    swivel_arithmetic arithmetic;
    swivel_tile_choice choice; /* all zero unless it was measured */
    swivel_tile_launch launch; /* for arrays that are aligned to a sector */

    /* For one move, the launch of the first unaligned arrays. `unaligned_key` is 0, then -1 while that is
     * being stored, then the arrays' residues. */
    swivel_tile_launch unaligned;
    atomic_int unaligned_key;
    swivel_move moves[];
} tile_plan;

/* Tiles again, with the arrays' misalignment as part of each move. That takes a few microseconds. */
static swivel_status execute_unaligned(tile_plan *plan, char *out, const char *in, swivel_stream *stream) {
    int64_t out_residue = (int64_t)((uintptr_t)out % SWIVEL_SECTOR),
            in_residue = (int64_t)((uintptr_t)in % SWIVEL_SECTOR);
    const swivel_arithmetic *arithmetic = plan->problem.arithmetic;
    if (in_residue % swivel_item_in_bytes(arithmetic) || out_residue % swivel_item_out_bytes(arithmetic))
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                           "Arithmetic on a GPU needs arrays aligned to their elements' size.");
    int key = (int)(out_residue * SWIVEL_SECTOR + in_residue), unset = 0;
    if (atomic_load(&plan->unaligned_key) == key)
        return swivel_tile_launch_queue(&plan->unaligned, out - out_residue, in - in_residue, stream);
    for (int i = 0; i < plan->problem.count; i++) {
        swivel_move move = plan->moves[i];
        move.in_offset += in_residue;
        move.out_offset += out_residue;
        swivel_problem problem = {.count = 1, .moves = &move, .arithmetic = arithmetic};
        swivel_tile_launch launch;
        SWIVEL_TRY(swivel_tile_launch_prepare(&launch, plan->base.device, &problem,
                                              plan->choice.volume ? &plan->choice : NULL));
        if (plan->problem.count == 1 && atomic_compare_exchange_strong(&plan->unaligned_key, &unset, -1)) {
            plan->unaligned = launch;
            atomic_store(&plan->unaligned_key, key);
        }
        SWIVEL_TRY(swivel_tile_launch_queue(&launch, out - out_residue, in - in_residue, stream));
    }
    return SWIVEL_SUCCESS;
}

static swivel_status execute(swivel_plan *base, void *out, const void *in, swivel_stream *stream) {
    tile_plan *plan = (tile_plan *)base;
    if (base->device->backend->has_addresses && ((uintptr_t)out | (uintptr_t)in) % SWIVEL_SECTOR)
        return execute_unaligned(plan, out, in, stream);
    return swivel_tile_launch_queue(&plan->launch, out, in, stream);
}

static void release(swivel_plan *base) {
    tile_plan *plan = (tile_plan *)base;
    swivel_tile_launch_release(&plan->launch);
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
