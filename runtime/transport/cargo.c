/* Plans the two halves of a parcel's move. Packing only ever lowers the precision. The caller's arithmetic is
 * done when unpacking. */
#include "transport/cargo.h"

#include "base/integers.h"

static int packing_converts(const swivel_traffic *traffic) {
    return traffic->arithmetic && traffic->travel != traffic->arithmetic->in;
}

int64_t swivel_cargo_item_bytes(const swivel_traffic *traffic) {
    const swivel_arithmetic *arithmetic = traffic->arithmetic;
    return arithmetic ? swivel_precision_bytes(traffic->travel) * (arithmetic->is_complex ? 2 : 1) : 1;
}

int64_t swivel_cargo_stow(const swivel_traffic *traffic, swivel_leg leg, swivel_move *move, int64_t offset) {
    int64_t item_bytes = swivel_cargo_item_bytes(traffic), dense = item_bytes;
    swivel_move_sort_by_input(move);
    for (swivel_axis *axis = move->axes; axis < move->axes + move->rank; dense *= axis++->extent)
        *(leg == SWIVEL_PACK ? &axis->out : &axis->in) = dense;
    *(leg == SWIVEL_PACK ? &move->out_offset : &move->in_offset) = offset;
    if (leg == SWIVEL_PACK && traffic->arithmetic && !packing_converts(traffic))
        move->axes[move->rank++] = (swivel_axis){item_bytes, 1, 1};
    swivel_move_simplify(move);
    return swivel_round_up(dense, SWIVEL_CARGO_ALIGNMENT);
}

swivel_status swivel_cargo_solve(swivel_plan **plan, const swivel_traffic *traffic, swivel_leg leg,
                                 const swivel_move *moves, int count, swivel_store store) {
    swivel_problem problem = {.count = count,
                              .moves = moves,
                              .arithmetic = traffic->arithmetic,
                              .effort = traffic->effort,
                              .store = store,
                              .is_serial = traffic->group->threads == 1};
    swivel_arithmetic half;
    if (traffic->arithmetic && leg == SWIVEL_UNPACK) {
        half = *traffic->arithmetic;
        half.in = traffic->travel;
        problem.arithmetic = &half;
    } else if (traffic->arithmetic && leg == SWIVEL_PACK) {
        half = (swivel_arithmetic){.in = traffic->arithmetic->in,
                                   .out = traffic->travel,
                                   .is_complex = traffic->arithmetic->is_complex,
                                   .alpha = {1}};
        problem.arithmetic = packing_converts(traffic) ? &half : NULL;
    }
    *plan = NULL;
    return count ? swivel_solve(plan, traffic->device, &problem) : SWIVEL_SUCCESS;
}
