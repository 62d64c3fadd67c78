/* Checks, measures and intersects boxes. */
#include "geometry/box.h"

#include "base/integers.h"
#include "failure.h"

#include <inttypes.h>
#include <string.h>

static swivel_status measure_extents(int64_t *extents, int rank, const swivel_box *box, const char *name) {
    if (rank < 1 || rank > SWIVEL_MAX_RANK)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The rank is %d, but must be from 1 to %d.", rank,
                           SWIVEL_MAX_RANK);
    if (!box || !box->lower || !box->upper)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The %s box, or one of its corners, is null.",
                           name);
    for (int i = 0; i < rank; i++) {
        if (swivel_min(box->lower[i], box->upper[i]) < -SWIVEL_MAX_INDEX ||
            swivel_max(box->lower[i], box->upper[i]) > SWIVEL_MAX_INDEX)
            return swivel_fail(SWIVEL_ERROR_OVERFLOW, "An index of the %s box overflows: it is beyond 2^60.",
                               name);
        extents[i] = swivel_max(box->upper[i] - box->lower[i], 0);
    }
    return SWIVEL_SUCCESS;
}

/* Plans grow with the data, so a mistyped extent would take minutes and all memory to plan. */
static swivel_status check_size(int rank, const int64_t *extents, const swivel_storage *storage) {
    static const double most_bytes = 0x1p42;
    double bytes = (double)storage->element_bytes;
    for (int i = 0; i < rank; i++)
        bytes *= (double)extents[i];
    if (bytes > most_bytes)
        return swivel_fail(SWIVEL_ERROR_UNSUPPORTED,
                           "The %s box holds %.4g bytes, but a rank's may hold 2^42.", storage->name, bytes);
    return SWIVEL_SUCCESS;
}

static void fill_row(int64_t *row, int rank, const swivel_box *box, const int64_t *extents,
                     const swivel_storage *storage) {
    int64_t dense = 1;
    for (int step = 0; step < rank; step++) {
        int i = storage->order == SWIVEL_ROW_MAJOR ? rank - 1 - step : step;
        row[i] = box->lower[i];
        row[rank + i] = box->upper[i];
        row[2 * rank + i] = extents[i] == 1 ? 0 : box->strides ? box->strides[i] : dense;
        dense *= extents[i];
    }
    row[swivel_row_length(rank) - 1] = storage->offset;
}

swivel_status swivel_box_describe(int64_t *row, swivel_span *span, int rank, const swivel_box *box,
                                  const swivel_storage *storage) {
    int64_t extents[SWIVEL_MAX_RANK];
    SWIVEL_TRY(measure_extents(extents, rank, box, storage->name));
    swivel_region region = {.rank = rank,
                            .extents = extents,
                            .in_strides = box->strides,
                            .out_strides = storage->is_written ? box->strides : NULL,
                            .in_offset = storage->offset};
    swivel_element element = {storage->element_bytes, storage->element_bytes, 1};
    swivel_move move;
    int is_empty;
    swivel_status status = swivel_move_from_region(&move, &is_empty, &region, element, storage->order);
    if (status == SWIVEL_ERROR_INVALID_ARGUMENT) /* the rank and the extents are good */
        return swivel_fail(
            status,
            "The strides of the %s box overlap: each must step over all the smaller ones' elements%s.",
            storage->name, storage->extra ? storage->extra : "");
    SWIVEL_TRY(status);
    SWIVEL_TRY(check_size(rank, extents, storage));
    *span = is_empty ? (swivel_span){0, 0} : swivel_move_in_span(&move, 1);
    if (is_empty)
        memset(row, 0, (size_t)swivel_row_length(rank) * sizeof *row);
    else
        fill_row(row, rank, box, extents, storage);
    return SWIVEL_SUCCESS;
}

int64_t swivel_box_volume(int rank, swivel_box box) {
    int64_t volume = 1;
    for (int i = 0; i < rank; i++)
        volume *= box.upper[i] - box.lower[i];
    return volume;
}

int swivel_box_overlap(int rank, swivel_box a, swivel_box b, int64_t *lower, int64_t *upper) {
    for (int i = 0; i < rank; i++) {
        lower[i] = swivel_max(a.lower[i], b.lower[i]);
        upper[i] = swivel_min(a.upper[i], b.upper[i]);
        if (upper[i] <= lower[i])
            return 0;
    }
    return 1;
}

void swivel_table_bounds(const swivel_box_table *table, int64_t *lower, int64_t *upper) {
    for (int process = 0, found = 0; process < table->count; process++) {
        swivel_box box = swivel_table_box(table, process);
        if (box.upper[0] == box.lower[0])
            continue;
        for (int i = 0; i < table->rank; i++) {
            lower[i] = found ? swivel_min(lower[i], box.lower[i]) : box.lower[i];
            upper[i] = found ? swivel_max(upper[i], box.upper[i]) : box.upper[i];
        }
        found = 1;
    }
}

swivel_status swivel_table_check_disjoint(const swivel_box_table *table, int process, const char *name) {
    int64_t lower[SWIVEL_MAX_RANK], upper[SWIVEL_MAX_RANK];
    swivel_box own = swivel_table_box(table, process);
    for (int other = 0; other < table->count; other++)
        if (other != process &&
            swivel_box_overlap(table->rank, own, swivel_table_box(table, other), lower, upper))
            return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The %s boxes of ranks %d and %d overlap.",
                               name, process, other);
    return SWIVEL_SUCCESS;
}
