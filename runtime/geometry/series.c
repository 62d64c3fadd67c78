/* Merges moves into a series. Until the series is closed, the axis after a move's last counts its repeats. */
#include "geometry/series.h"

#include "base/list.h"

/* Uneven shares give a few shapes that take turns, and a halo has 26 parts. */
enum { CANDIDATES = 26 };

static int has_room(const swivel_move *move) {
    return move->rank < SWIVEL_MAX_AXES;
}

/* Whether each output stride would still step over all the smaller ones' elements. */
static int nests(const swivel_move *move, int64_t step, int64_t repeats) {
    int64_t inner = step;
    for (const swivel_axis *axis = move->axes; axis < move->axes + move->rank; axis++) {
        if (step < axis->extent * axis->out)
            return inner + (repeats - 1) * step <= axis->out;
        inner = axis->extent * axis->out;
    }
    return 1;
}

static int absorb(swivel_move *first, const swivel_move *next) {
    if (first->rank != next->rank ||
        memcmp(first->axes, next->axes, (size_t)next->rank * sizeof *next->axes) != 0)
        return 0;
    swivel_axis *repeats = &first->axes[first->rank];
    int64_t in = next->in_offset - first->in_offset, out = next->out_offset - first->out_offset;
    if (repeats->extent == 1)
        *repeats = (swivel_axis){1, in, out};
    int is_next = in == repeats->extent * repeats->in && out == repeats->extent * repeats->out &&
                  nests(first, llabs(repeats->out), repeats->extent + 1);
    repeats->extent += is_next;
    return is_next;
}

swivel_status swivel_series_add(swivel_series *series, const swivel_move *move) {
    for (int i = series->count - 1; has_room(move) && i >= 0 && i >= series->count - CANDIDATES; i--)
        if (absorb(&series->moves[i], move))
            return SWIVEL_SUCCESS;
    SWIVEL_TRY(SWIVEL_APPEND(series->moves, series->count, *move));
    if (has_room(move))
        series->moves[series->count - 1].axes[move->rank] = (swivel_axis){1, 0, 0};
    return SWIVEL_SUCCESS;
}

void swivel_series_close(swivel_series *series) {
    for (swivel_move *move = series->moves; move < series->moves + series->count; move++) {
        move->rank += has_room(move);
        swivel_move_simplify(move);
    }
}
