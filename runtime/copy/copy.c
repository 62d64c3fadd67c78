/* The public copy plan: checks the caller's arrays, and goes through the workspace when they are one. */
#include "copy/solver.h"

#include "base/integers.h"
#include "base/memory.h"

#include <inttypes.h>

enum { PACKED_ALIGNMENT = 64 };

typedef struct {
    swivel_plan base;
    swivel_problem problem;
    swivel_arithmetic arithmetic;
    int may_allocate;
    swivel_plan *direct;        /* null if there is nothing to move */
    swivel_plan *pack, *unpack; /* in place: input to workspace, then workspace to output */
    swivel_move moves[];
} copy_plan;

/* Splits a move in two at a dense buffer in the input's order, so that packing is a plain copy if it can be.
 */
static void split_move(swivel_move *pack, swivel_move *unpack, int64_t offset, int64_t item_bytes) {
    int64_t dense = item_bytes;
    swivel_move_sort_by_input(unpack);
    *pack = *unpack;
    for (int i = 0; i < pack->rank; dense *= pack->axes[i++].extent)
        pack->axes[i].out = unpack->axes[i].in = dense;
    pack->out_offset = unpack->in_offset = offset;
    if (item_bytes > 1)
        pack->axes[pack->rank++] = (swivel_axis){item_bytes, 1, 1};
    swivel_move_simplify(pack);
    swivel_move_simplify(unpack);
}

static int64_t packed_bytes(const copy_plan *plan, int move) {
    int64_t bytes = swivel_move_count(&plan->moves[move]) * swivel_item_in_bytes(plan->problem.arithmetic);
    return move + 1 < plan->problem.count ? swivel_round_up(bytes, PACKED_ALIGNMENT) : bytes;
}

static swivel_status plan_in_place(copy_plan *plan) {
    int count = plan->problem.count;
    swivel_move *moves;
    SWIVEL_TRY(SWIVEL_NEW(moves, 2 * (size_t)count));
    int64_t offset = 0;
    for (int i = 0; i < count; offset += packed_bytes(plan, i++)) {
        moves[count + i] = plan->moves[i];
        split_move(&moves[i], &moves[count + i], offset, swivel_item_in_bytes(plan->problem.arithmetic));
    }
    swivel_problem pack = {.count = count, .moves = moves, .effort = SWIVEL_EFFORT_ESTIMATE};
    swivel_problem unpack = plan->problem;
    unpack.moves = moves + count;
    swivel_status status = plan->pack ? SWIVEL_SUCCESS : swivel_solve(&plan->pack, plan->base.device, &pack);
    if (status == SWIVEL_SUCCESS)
        status = swivel_solve(&plan->unpack, plan->base.device, &unpack);
    free(moves);
    return status;
}

static swivel_status execute_in_place(copy_plan *plan, void *array, swivel_stream *stream) {
    if (!plan->base.workspace && !plan->may_allocate)
        return swivel_fail(
            SWIVEL_ERROR_INVALID_ARGUMENT,
            "Executing in place needs a workspace, and swivel_plan_set_workspace has given none.");
    SWIVEL_TRY(swivel_plan_reserve_workspace(&plan->base));
    if (!plan->unpack)
        SWIVEL_TRY(plan_in_place(plan));
    SWIVEL_TRY(plan->pack->execute(plan->pack, plan->base.workspace, array, stream));
    return plan->unpack->execute(plan->unpack, array, plan->base.workspace, stream);
}

static swivel_status execute(swivel_plan *base, void *out, const void *in, swivel_stream *stream) {
    copy_plan *plan = (copy_plan *)base;
    if (!plan->direct)
        return SWIVEL_SUCCESS;
    SWIVEL_REQUIRE(out);
    SWIVEL_REQUIRE(in);
    int is_in_place;
    SWIVEL_TRY(swivel_plan_check_overlap(base, out, in, &is_in_place));
    return is_in_place ? execute_in_place(plan, out, stream)
                       : plan->direct->execute(plan->direct, out, in, stream);
}

static void release(swivel_plan *base) {
    copy_plan *plan = (copy_plan *)base;
    swivel_plan_destroy(plan->direct);
    swivel_plan_destroy(plan->pack);
    swivel_plan_destroy(plan->unpack);
}

swivel_status swivel_element_describe(swivel_element *element, size_t bytes,
                                      const swivel_arithmetic *arithmetic) {
    if (bytes == 0)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The element size is 0 bytes.");
    if (bytes > INT64_MAX)
        return swivel_fail(SWIVEL_ERROR_OVERFLOW, "The element size overflows: %zu bytes.", bytes);
    *element = (swivel_element){(int64_t)bytes,
                                arithmetic ? swivel_item_out_bytes(arithmetic) : (int64_t)bytes, !arithmetic};
    if (arithmetic && element->in_bytes != swivel_item_in_bytes(arithmetic))
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                           "The element size is %zu bytes, but the arithmetic's input type has %" PRId64 ".",
                           bytes, swivel_item_in_bytes(arithmetic));
    if (arithmetic && !arithmetic->is_complex && (arithmetic->alpha[1] != 0 || arithmetic->beta[1] != 0))
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                           "The elements are real, but alpha or beta is complex.");
    return SWIVEL_SUCCESS;
}

static void include_span(swivel_span *all, swivel_span span, int is_first) {
    *all = is_first ? span
                    : (swivel_span){swivel_min(all->lower, span.lower), swivel_max(all->upper, span.upper)};
}

static swivel_status measure(copy_plan *plan) {
    const swivel_arithmetic *arithmetic = plan->problem.arithmetic;
    for (int i = 0; i < plan->problem.count; i++) {
        include_span(&plan->base.in_span,
                     swivel_move_in_span(&plan->moves[i], swivel_item_in_bytes(arithmetic)), i == 0);
        include_span(&plan->base.out_span,
                     swivel_move_out_span(&plan->moves[i], swivel_item_out_bytes(arithmetic)), i == 0);
        if (__builtin_add_overflow(plan->base.workspace_bytes, packed_bytes(plan, i),
                                   &plan->base.workspace_bytes))
            return swivel_fail(SWIVEL_ERROR_OVERFLOW, "The regions' total size overflows.");
    }
    if (!plan->base.device->backend->has_addresses &&
        (plan->base.in_span.lower < 0 || plan->base.out_span.lower < 0))
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "A region reaches before the start of its buffer.");
    return SWIVEL_SUCCESS;
}

static swivel_status build(copy_plan *plan, int count, const swivel_region *regions, size_t element_bytes,
                           const swivel_options *options) {
    swivel_element element;
    SWIVEL_TRY(swivel_options_refuse_fft(options));
    SWIVEL_TRY(swivel_element_describe(&element, element_bytes, options->arithmetic));
    plan->problem = (swivel_problem){.moves = plan->moves, .effort = options->effort};
    plan->may_allocate = !options->own_workspace;
    if (options->arithmetic) {
        plan->arithmetic = *options->arithmetic;
        plan->problem.arithmetic = &plan->arithmetic;
    }
    for (int i = 0, is_empty; i < count; i++) {
        swivel_region region = regions[i];
        if (__builtin_add_overflow(region.in_offset, options->in_offset, &region.in_offset) ||
            __builtin_add_overflow(region.out_offset, options->out_offset, &region.out_offset))
            return swivel_fail(SWIVEL_ERROR_OVERFLOW, "A region's offset plus the options' overflows.");
        SWIVEL_TRY(swivel_move_from_region(&plan->moves[plan->problem.count], &is_empty, &region, element,
                                           options->order));
        plan->problem.count += !is_empty;
    }
    if (plan->problem.count == 0)
        return SWIVEL_SUCCESS;
    SWIVEL_TRY(measure(plan));
    SWIVEL_TRY(swivel_solve(&plan->direct, plan->base.device, &plan->problem));
    if (options->in_place && plan->may_allocate)
        SWIVEL_TRY(swivel_plan_reserve_workspace(&plan->base));
    return options->in_place ? plan_in_place(plan) : SWIVEL_SUCCESS;
}

swivel_status swivel_plan_copy(swivel_plan **plan, swivel_device *device, int count,
                               const swivel_region *regions, size_t element_bytes,
                               const swivel_options *options) {
    SWIVEL_REQUIRE(plan);
    *plan = NULL;
    SWIVEL_REQUIRE(device);
    if (count < 0)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The number of regions is negative: %d.", count);
    if (count > 0)
        SWIVEL_REQUIRE(regions);
    swivel_options resolved;
    SWIVEL_TRY(swivel_options_resolve(&resolved, options));
    /* The moves are not cleared: each has room for the highest rank, and touches only its own. */
    copy_plan *made = malloc(sizeof *made + (size_t)count * sizeof *made->moves);
    if (!made)
        return swivel_host_exhausted();
    *made = (copy_plan){.base = {.device = device, .execute = execute, .release = release}};
    swivel_status status = build(made, count, regions, element_bytes, &resolved);
    if (status == SWIVEL_SUCCESS)
        *plan = &made->base;
    else
        swivel_plan_destroy(&made->base);
    return status;
}
