/* Intersects one process's boxes with every other's. A halo is a reshape to grown boxes, from the interiors
 * and their periodic images. */
#include "geometry/schedule.h"

#include "base/integers.h"
#include "base/list.h"

#include <inttypes.h>

/* Between two processes. Only ghost layers that wrap around the domain many times come near it. */
enum { MAX_IMAGES = 1 << 16 };

typedef struct {
    int64_t peer;
    swivel_move move;
} parcel_record;

static size_t record_bytes(const swivel_parcels *parcels) {
    return offsetof(parcel_record, move.axes) + (size_t)parcels->axes * sizeof(swivel_axis);
}

int swivel_parcel_peer(const swivel_parcels *parcels, int index) {
    int64_t peer;
    memcpy(&peer, parcels->records + (size_t)index * record_bytes(parcels), sizeof peer);
    return (int)peer;
}

void swivel_parcel_move(const swivel_parcels *parcels, int index, swivel_move *move) {
    size_t bytes = record_bytes(parcels), start = offsetof(parcel_record, move);
    memcpy(move, parcels->records + (size_t)index * bytes + start, bytes - start);
}

int64_t swivel_parcels_items(const swivel_parcels *parcels, int first, int end) {
    int64_t items = 0;
    for (int i = first; i < end; i++) {
        swivel_move move;
        swivel_parcel_move(parcels, i, &move);
        items += swivel_move_count(&move);
    }
    return items;
}

static swivel_status add_parcel(swivel_parcels *parcels, int peer, const swivel_move *move) {
    parcel_record record;
    record.peer = peer;
    memcpy(&record.move, move, record_bytes(parcels) - offsetof(parcel_record, move));
    return swivel_append((void *)&parcels->records, &parcels->count, &record, record_bytes(parcels));
}

swivel_status swivel_parcels_select(swivel_parcels *chosen, const swivel_parcels *all, const int *marks,
                                    int negative) {
    size_t bytes = record_bytes(all);
    *chosen = (swivel_parcels){.axes = all->axes};
    for (int i = 0; i < all->count; i++)
        if (!marks || (marks[swivel_parcel_peer(all, i)] < 0) == negative)
            SWIVEL_TRY(swivel_append((void *)&chosen->records, &chosen->count,
                                     all->records + (size_t)i * bytes, bytes));
    return SWIVEL_SUCCESS;
}

typedef struct {
    int64_t lower[SWIVEL_MAX_RANK], upper[SWIVEL_MAX_RANK];
} corners;

typedef struct {
    const swivel_pattern *pattern;
    int rank, process;
    corners domain;  /* of a halo */
    int64_t missing; /* elements of the process's output that no parcel has supplied yet */
    swivel_schedule *schedule;
} planner;

static swivel_box box_of(const corners *box) {
    return (swivel_box){box->lower, box->upper, NULL};
}

/* Adds what the sender's box, as it lies at `image`, has of `wanted`. */
static swivel_status add_overlap(planner *plan, int sender, int receiver, swivel_box image,
                                 swivel_box wanted) {
    int rank = plan->rank;
    corners common;
    if (!swivel_box_overlap(rank, image, wanted, common.lower, common.upper))
        return SWIVEL_SUCCESS;
    const int64_t *in_row = swivel_table_row(&plan->pattern->in, sender);
    const int64_t *out_row = swivel_table_row(&plan->pattern->out, receiver);
    swivel_box in = swivel_row_box(in_row, rank), out = swivel_row_box(out_row, rank);
    swivel_element element = plan->pattern->element;
    swivel_move move;
    move.rank = 0;
    move.in_offset = swivel_row_offset(in_row, rank) * element.in_bytes;
    move.out_offset = swivel_row_offset(out_row, rank) * element.out_bytes;
    if (element.is_opaque)
        move.axes[move.rank++] = (swivel_axis){element.in_bytes, 1, 1};
    for (int i = 0; i < rank; i++) {
        swivel_axis axis = {common.upper[i] - common.lower[i], in.strides[i] * element.in_bytes,
                            out.strides[i] * element.out_bytes};
        move.in_offset += (common.lower[i] - image.lower[i]) * axis.in;
        move.out_offset += (common.lower[i] - out.lower[i]) * axis.out;
        move.axes[move.rank++] = axis;
    }
    swivel_move_simplify(&move);
    if (receiver != plan->process)
        return add_parcel(&plan->schedule->sends, receiver, &move);
    /* Overlapping inputs, which their owners report, could supply more than is wanted. */
    plan->missing = swivel_max(plan->missing - swivel_box_volume(rank, box_of(&common)), 0);
    return add_parcel(sender == receiver ? &plan->schedule->kept : &plan->schedule->receives, sender, &move);
}

/* A halo has one region, or with faces only one for each axis. Each includes the interior. */
static int count_regions(const planner *plan) {
    return plan->pattern->ghosts->faces_only ? plan->rank : 1;
}

static void find_region(corners *region, const planner *plan, int process, int index) {
    const swivel_ghosts *ghosts = plan->pattern->ghosts;
    swivel_box interior = swivel_table_box(&plan->pattern->out, process);
    region->lower[0] = region->upper[0] = 0;
    for (int i = 0; i < plan->rank; i++) {
        int grows = interior.upper[0] > interior.lower[0] && (!ghosts->faces_only || i == index);
        region->lower[i] = interior.lower[i] - (grows ? ghosts->below[i] : 0);
        region->upper[i] = interior.upper[i] + (grows ? ghosts->above[i] : 0);
        if (grows && !ghosts->periodic[i]) {
            region->lower[i] = swivel_max(region->lower[i], plan->domain.lower[i]);
            region->upper[i] = swivel_min(region->upper[i], plan->domain.upper[i]);
        }
    }
}

static int64_t divide_down(int64_t a, int64_t b) {
    return a / b - (a % b < 0);
}

/* Image `index` of a box is shifted by whole periods: first[i] and up to counts[i] - 1 more on each axis. */
typedef struct {
    int64_t first[SWIVEL_MAX_RANK], counts[SWIVEL_MAX_RANK];
} image_range;

/* Returns how many images of `box` meet `wanted`, or a number past the limit. */
static int64_t find_images(image_range *range, const planner *plan, swivel_box box, swivel_box wanted) {
    int64_t total = box.upper[0] > box.lower[0] && wanted.upper[0] > wanted.lower[0];
    for (int i = 0; i < plan->rank && total > 0; i++) {
        int64_t period = plan->domain.upper[i] - plan->domain.lower[i];
        range->first[i] = divide_down(wanted.lower[i] - box.upper[i], period) + 1;
        range->counts[i] = divide_down(wanted.upper[i] - 1 - box.lower[i], period) + 1 - range->first[i];
        total = swivel_min(total * swivel_min(range->counts[i], MAX_IMAGES + 1), MAX_IMAGES + 1);
    }
    return total;
}

static swivel_status add_images(planner *plan, int sender, int receiver, swivel_box wanted) {
    swivel_box box = swivel_table_box(&plan->pattern->in, sender);
    image_range range;
    int64_t total = find_images(&range, plan, box, wanted);
    if (total > MAX_IMAGES)
        return swivel_fail(SWIVEL_ERROR_UNSUPPORTED,
                           "The ghost cells hold more than %d images of the domain.", MAX_IMAGES);
    for (int64_t index = 0; index < total; index++) {
        corners image;
        int is_interior = sender == receiver;
        int64_t rest = index;
        for (int i = 0; i < plan->rank; rest /= range.counts[i++]) {
            int64_t shift =
                (range.first[i] + rest % range.counts[i]) * (plan->domain.upper[i] - plan->domain.lower[i]);
            image.lower[i] = box.lower[i] + shift;
            image.upper[i] = box.upper[i] + shift;
            is_interior &= shift == 0;
        }
        if (!is_interior)
            SWIVEL_TRY(add_overlap(plan, sender, receiver, box_of(&image), wanted));
    }
    return SWIVEL_SUCCESS;
}

static swivel_status add_pair(planner *plan, int sender, int receiver) {
    const swivel_pattern *pattern = plan->pattern;
    if (!pattern->ghosts)
        return add_overlap(plan, sender, receiver, swivel_table_box(&pattern->in, sender),
                           swivel_table_box(&pattern->out, receiver));
    for (int i = 0; i < count_regions(plan); i++) {
        corners region;
        find_region(&region, plan, receiver, i);
        SWIVEL_TRY(add_images(plan, sender, receiver, box_of(&region)));
    }
    return SWIVEL_SUCCESS;
}

static int64_t count_wanted(const planner *plan) {
    int64_t own = swivel_box_volume(plan->rank, swivel_table_box(&plan->pattern->out, plan->process));
    if (!plan->pattern->ghosts)
        return own;
    int64_t ghosts = 0;
    for (int i = 0; i < count_regions(plan); i++) {
        corners region;
        find_region(&region, plan, plan->process, i);
        ghosts += swivel_box_volume(plan->rank, box_of(&region)) - own;
    }
    return ghosts;
}

swivel_status swivel_schedule_make(swivel_schedule *schedule, const swivel_pattern *pattern, int process) {
    planner plan = {.pattern = pattern, .rank = pattern->in.rank, .process = process, .schedule = schedule};
    swivel_parcels none = {.axes = plan.rank + 1};
    *schedule = (swivel_schedule){none, none, none};
    SWIVEL_TRY(swivel_table_check_disjoint(&pattern->in, process, pattern->ghosts ? "interior" : "input"));
    if (pattern->ghosts)
        swivel_table_bounds(&pattern->in, plan.domain.lower, plan.domain.upper);
    int64_t wanted = plan.missing = count_wanted(&plan);
    SWIVEL_TRY(add_pair(&plan, process, process));
    for (int step = 1, count = pattern->in.count; step < count; step++) {
        SWIVEL_TRY(add_pair(&plan, process, (process + step) % count));
        SWIVEL_TRY(add_pair(&plan, (process - step + count) % count, process));
    }
    if (plan.missing > 0 && !pattern->is_partial)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                           "No rank supplies %" PRId64 " of the %" PRId64 " %s of rank %d.", plan.missing,
                           wanted, pattern->ghosts ? "ghost cells" : "output elements", process);
    return SWIVEL_SUCCESS;
}

void swivel_schedule_release(swivel_schedule *schedule) {
    free(schedule->sends.records);
    free(schedule->receives.records);
    free(schedule->kept.records);
    *schedule = (swivel_schedule){0};
}
