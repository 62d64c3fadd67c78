/* Boxes of a global grid, and a table of one box for each process. */
#ifndef SWIVEL_GEOMETRY_BOX_H
#define SWIVEL_GEOMETRY_BOX_H

#include "geometry/move.h"

#include <swivel/decomposition.h>

/* A row is a box's lower corner, upper corner and strides, then the offset of that corner in its array. All
 * are in elements. Every empty box is a row of zeros. */
typedef struct {
    int rank, count;
    int64_t *rows;
} swivel_box_table;

enum { SWIVEL_MAX_ROW = 3 * SWIVEL_MAX_RANK + 1 };

/* Leaves room for the sums and differences of indices. */
#define SWIVEL_MAX_INDEX (INT64_C(1) << 60)

static inline int swivel_row_length(int rank) {
    return 3 * rank + 1;
}

static inline int64_t *swivel_table_row(const swivel_box_table *table, int process) {
    return table->rows + (ptrdiff_t)process * swivel_row_length(table->rank);
}

static inline swivel_box swivel_row_box(const int64_t *row, int rank) {
    return (swivel_box){row, row + rank, row + rank + rank};
}

static inline swivel_box swivel_table_box(const swivel_box_table *table, int process) {
    return swivel_row_box(swivel_table_row(table, process), table->rank);
}

static inline int64_t swivel_row_offset(const int64_t *row, int rank) {
    return row[swivel_row_length(rank) - 1];
}

static inline int swivel_span_is_empty(swivel_span span) {
    return span.lower == span.upper;
}

/* How a caller stores a box. */
typedef struct {
    const char *name; /* for messages */
    int64_t element_bytes, offset;
    swivel_order order;
    int is_written;    /* so its elements must not share memory */
    const char *extra; /* what else its strides must allow for, to end that message; may be null */
} swivel_storage;

/* Checks a caller's box and gives its row, and the bytes that its array spans: none if it is empty. */
swivel_status swivel_box_describe(int64_t *row, swivel_span *span, int rank, const swivel_box *box,
                                  const swivel_storage *storage);

/* The number of elements in a checked box. */
int64_t swivel_box_volume(int rank, swivel_box box);

/* Returns whether two boxes meet, and if so gives where. */
int swivel_box_overlap(int rank, swivel_box a, swivel_box b, int64_t *lower, int64_t *upper);

/* The smallest box around all of a table's. If they are all empty, it sets nothing. */
void swivel_table_bounds(const swivel_box_table *table, int64_t *lower, int64_t *upper);

/* Refuses a table in which the box of `process` meets another. */
swivel_status swivel_table_check_disjoint(const swivel_box_table *table, int process, const char *name);

#endif
