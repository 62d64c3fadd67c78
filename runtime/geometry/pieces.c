/* Cuts a move into pieces. A piece grows along whichever side has the shorter contiguous run. */
#include "geometry/pieces.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64 };

static int64_t stride_of(const swivel_axis *axis, int is_input) {
    return is_input ? llabs(axis->in) : axis->out;
}

/* The fastest axis of one side that is still cut, or -1. */
static int next_axis(const swivel_pieces *pieces, int is_input) {
    const swivel_axis *axes = pieces->whole.axes;
    int next = -1;
    for (int i = 0; i < pieces->whole.rank; i++)
        if (pieces->block[i] < axes[i].extent &&
            (next < 0 || stride_of(&axes[i], is_input) < stride_of(&axes[next], is_input)))
            next = i;
    return next;
}

/* The items that a piece has along an axis and all the faster ones. */
static int64_t run_length(const swivel_pieces *pieces, int axis, int is_input) {
    const swivel_axis *axes = pieces->whole.axes;
    int64_t length = 1;
    for (int i = 0; i < pieces->whole.rank; i++)
        if (stride_of(&axes[i], is_input) <= stride_of(&axes[axis], is_input))
            length *= pieces->block[i];
    return length;
}

/* Evens out the pieces along an axis, and keeps its cuts on whole cache lines of the output. */
static int64_t balanced(const swivel_axis *axis, int64_t block) {
    int64_t step = CACHE_LINE / swivel_alignment(axis->out, CACHE_LINE);
    int64_t even = swivel_divide_up(axis->extent, swivel_divide_up(axis->extent, block));
    return swivel_min(swivel_round_up(even, step), block);
}

void swivel_pieces_cut(swivel_pieces *pieces, const swivel_move *move, int64_t limit) {
    memcpy(&pieces->whole, move, offsetof(swivel_move, axes) + (size_t)move->rank * sizeof *move->axes);
    int64_t *block = pieces->block, items = 1;
    int fits = swivel_move_count(move) <= limit;
    for (int i = 0; i < move->rank; i++)
        block[i] = fits ? move->axes[i].extent : 1;
    pieces->count = 1;
    if (fits)
        return;
    for (int in, out; (out = next_axis(pieces, 0)) >= 0;) {
        in = next_axis(pieces, 1);
        int axis = run_length(pieces, in, 1) <= run_length(pieces, out, 0) ? in : out;
        int64_t grown = swivel_min(2 * block[axis], move->axes[axis].extent);
        if (items / block[axis] * grown > limit)
            break;
        items = items / block[axis] * grown;
        block[axis] = grown;
    }
    for (int i = 0; i < move->rank; i++) {
        block[i] = balanced(&move->axes[i], block[i]);
        pieces->count *= swivel_divide_up(move->axes[i].extent, block[i]);
    }
}

uint64_t swivel_piece_at(const swivel_pieces *pieces, int64_t index, swivel_move *piece) {
    const swivel_move *whole = &pieces->whole;
    uint64_t shape = 0;
    piece->rank = whole->rank;
    piece->in_offset = whole->in_offset;
    piece->out_offset = whole->out_offset;
    for (int i = 0; i < whole->rank; i++) {
        swivel_axis axis = whole->axes[i];
        int64_t block = pieces->block[i], along = swivel_divide_up(axis.extent, block);
        int64_t start = index % along * block;
        index /= along;
        piece->in_offset += start * axis.in;
        piece->out_offset += start * axis.out;
        piece->axes[i] = (swivel_axis){swivel_min(block, axis.extent - start), axis.in, axis.out};
        shape |= (uint64_t)(piece->axes[i].extent < block) << i;
    }
    return shape;
}
