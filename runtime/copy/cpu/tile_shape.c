/* Chooses how much of each axis a tile takes: the fastest axes of both sides, by a model of their cost. */
#include "copy/cpu/tile_shape.h"

#include "base/integers.h"
#include "cpu_kernels.h"

#include <math.h>
#include <stdlib.h>

/* In bytes. A row is contiguous in the input, and a run in the output. */
static const int64_t SHORTEST_ROW = 16;
static const int64_t SHORTEST_RUN = 64;
static const int64_t LONGEST = 8192;
/* Runs in a sweep. Each takes a slot on the stack. */
static const int64_t MANY_SLOTS = 4096;
static const int64_t FEW_SLOTS = 1024;

enum { LENGTHS = 10, PAGE = 4096, SECOND_LEVEL_WAY = 65536 };

/* The first `whole` axes of a side, and `part` of the next. */
typedef struct {
    int whole;
    int64_t part;
} prefix;

static int64_t extent_of(const swivel_cpu_shape *shape, int axis) {
    return shape->move->axes[axis].extent;
}

/* Axes that repeat the input come last on its side. */
static void order_sides(swivel_cpu_shape *shape) {
    swivel_cpu_side *in = &shape->in, *out = &shape->out;
    for (int axis = 0; axis < shape->move->rank; axis++) {
        int64_t stride = llabs(shape->move->axes[axis].in);
        in->strides[axis] = stride ? stride : INT64_MAX;
        int place = axis;
        for (; place > 0 && in->strides[in->order[place - 1]] > in->strides[axis]; place--)
            in->order[place] = in->order[place - 1];
        in->order[place] = out->order[axis] = (unsigned char)axis;
        out->strides[axis] = shape->move->axes[axis].out;
    }
}

/* About `target` bytes, in parts that are even and, where that is near, whole lines. */
static prefix prefix_of(const swivel_cpu_shape *shape, const swivel_cpu_side *side, int64_t target) {
    int64_t bytes = side->item;
    int whole = 0;
    for (; whole < shape->move->rank && bytes < target; whole++) {
        int64_t extent = extent_of(shape, side->order[whole]);
        if (extent <= target && extent * bytes <= target) {
            bytes *= extent;
            continue;
        }
        int64_t wanted = swivel_divide_up(target, bytes), parts = (extent + wanted / 2) / wanted;
        if (parts > 1) {
            int64_t quantum = SWIVEL_LINE / swivel_alignment(bytes, SWIVEL_LINE),
                    part = swivel_divide_up(extent, parts);
            /* Rounding a part up could nearly double it. */
            part = quantum > wanted ? part : swivel_round_up(part - (parts > 7 ? quantum / 2 : 0), quantum);
            if (part < extent)
                return (prefix){whole, part};
        }
        bytes *= extent;
    }
    return (prefix){whole, 1};
}

static int list_prefixes(prefix *prefixes, const swivel_cpu_shape *shape, const swivel_cpu_side *side,
                         int64_t shortest) {
    int count = 0;
    for (int64_t target = shortest; target <= LONGEST; target *= 2) {
        prefix next = prefix_of(shape, side, target);
        if (count == 0 || next.whole != prefixes[count - 1].whole || next.part != prefixes[count - 1].part)
            prefixes[count++] = next;
    }
    return count;
}

static void take_prefix(swivel_cpu_shape *shape, const swivel_cpu_side *side, prefix taken) {
    for (int place = 0; place < taken.whole + (taken.part > 1); place++) {
        int axis = side->order[place];
        shape->takes[axis] =
            swivel_max(shape->takes[axis], place < taken.whole ? extent_of(shape, axis) : taken.part);
        shape->taken |= UINT64_C(1) << axis;
    }
}

/* Makes the tile hold both prefixes, and gives its number of items. */
static int64_t take_prefixes(swivel_cpu_shape *shape, prefix in, prefix out) {
    for (; shape->taken; shape->taken &= shape->taken - 1)
        shape->takes[__builtin_ctzll(shape->taken)] = 1;
    take_prefix(shape, &shape->in, in);
    take_prefix(shape, &shape->out, out);
    int64_t items = 1;
    for (uint64_t left = shape->taken; left; left &= left - 1)
        items *= shape->takes[__builtin_ctzll(left)];
    return items;
}

int64_t swivel_cpu_run_bytes(const swivel_cpu_shape *shape, const swivel_cpu_side *side, int *rank) {
    int64_t bytes = side->item;
    int place = 0;
    for (; place < shape->move->rank && side->strides[side->order[place]] == bytes; place++) {
        int axis = side->order[place];
        bytes *= shape->takes[axis];
        if (shape->takes[axis] < extent_of(shape, axis))
            break;
    }
    *rank = place;
    return bytes;
}

swivel_cpu_reach swivel_cpu_chain(const swivel_cpu_shape *shape, int64_t limit) {
    int axis;
    swivel_cpu_reach chain = {swivel_cpu_run_bytes(shape, &shape->out, &axis), 0};
    for (; axis < shape->move->rank && chain.bytes < limit; axis++) {
        int64_t stride = shape->out.strides[axis];
        if (stride * shape->takes[axis] != chain.bytes || shape->takes[axis] == extent_of(shape, axis))
            break;
        chain.bytes = stride * extent_of(shape, axis);
        chain.axes |= UINT64_C(1) << axis;
    }
    return chain;
}

/* Short chains leave many scraps, and only those of a short sweep can wait for each other. */
int64_t swivel_cpu_sweep_runs(int64_t chain) {
    return chain < PAGE ? FEW_SLOTS : MANY_SLOTS;
}

/* How far a sweep reads the input in one go. */
static int64_t sweep_bytes(const swivel_cpu_shape *shape) {
    uint64_t avoided = swivel_cpu_chain(shape, SWIVEL_CPU_SHORT_CHAIN).axes;
    int64_t bytes = shape->in.item;
    for (int place = 0; place < shape->move->rank && bytes < SWIVEL_CPU_LONG_SWEEP; place++) {
        int axis = shape->in.order[place];
        if (shape->in.strides[axis] != bytes)
            break;
        if (avoided >> axis & 1)
            return bytes * shape->takes[axis];
        bytes *= extent_of(shape, axis);
    }
    return swivel_min(bytes, SWIVEL_CPU_LONG_SWEEP);
}

static float doublings(float ratio) {
    return ratio > 1 ? log2f(ratio) : 0;
}

/* What the rows of a tile cost the prefetchers, which on Xeons follow 32 pages and one row in each, and the
 * caches, whose sets repeat. */
static float cost_of_rows(const swivel_cpu_shape *shape, int64_t row) {
    int64_t far = 1, near = 1, span = 0, bits = 0;
    for (uint64_t left = shape->taken; left; left &= left - 1) {
        int64_t stride = shape->in.strides[__builtin_ctzll(left)], take = shape->takes[__builtin_ctzll(left)];
        if (stride < row || stride == INT64_MAX)
            continue;
        bits |= stride;
        *(stride < PAGE ? &near : &far) *= take;
        span = stride < PAGE ? swivel_max(span, stride * take) : span;
    }
    float rows = (float)(far * near), pages = (float)far * (float)swivel_max(span, PAGE) / PAGE;
    float in_one_set = rows * (float)swivel_alignment(bits, SECOND_LEVEL_WAY) / SECOND_LEVEL_WAY;
    return (shape->demands.is_on_amd ? 0.3F : 1.06F) * doublings(pages / 32) +
           0.22F * doublings((float)near) + 0.82F * doublings(in_one_set / 4) +
           (bits % (PAGE / 4) == 0 ? fmaxf(rows - 16, 0) / 31 : 0);
}

/* Only the order of costs has a meaning. The weights were fitted to timings of about 20 tiles for each of 236
 * shapes, on Sapphire Rapids and Zen 5, with arrays aligned to huge pages and with those that malloc gives.
 */
static float cost_of(const swivel_cpu_shape *shape, int64_t bytes, float bound) {
    int rank;
    int64_t row = swivel_cpu_run_bytes(shape, &shape->in, &rank),
            run = swivel_cpu_run_bytes(shape, &shape->out, &rank);
    float runs_in_line = SWIVEL_LINE / (float)run;
    float cost = 256 / (float)bytes + 0.37F * (float)swivel_max(bytes - PAGE, 0) / PAGE + 70 / (float)row +
                 ((run % SWIVEL_LINE ? 2.41F : 1.46F) + 0.47F * runs_in_line) * runs_in_line +
                 0.69F * (swivel_cpu_waste(row, SWIVEL_LINE / 4) + swivel_cpu_waste(run, SWIVEL_LINE));
    if (cost >= bound)
        return cost;
    for (uint64_t left = shape->taken; left; left &= left - 1) {
        int64_t extent = extent_of(shape, __builtin_ctzll(left)), take = shape->takes[__builtin_ctzll(left)];
        if (take < extent)
            cost += 2.22F * (float)(swivel_round_up(extent, take) - extent) / (float)extent;
    }
    cost += cost_of_rows(shape, row);
    if (!shape->demands.has_sweeps || cost >= bound)
        return cost;
    int64_t chain = swivel_cpu_chain(shape, SWIVEL_CPU_LONG_CHAIN).bytes;
    float runs = (float)bytes / (float)shape->in.item / ((float)run / (float)shape->out.item);
    float longest = (float)row * fmaxf((float)swivel_cpu_sweep_runs(chain) / runs, 1);
    float shortness = 256 / (float)chain;
    return cost + 0.21F * doublings(runs / 16) + (0.4F + 0.7F * shortness) * shortness +
           115 / fminf((float)sweep_bytes(shape), longest);
}

/* Bytes of cache for each byte of the move on one side. */
static int64_t sparseness_of(const swivel_cpu_shape *shape, const swivel_cpu_side *side) {
    int64_t run = side->item;
    for (int place = 0; place < shape->move->rank; place++) {
        int axis = side->order[place];
        if (side->strides[axis] != run)
            return swivel_max(swivel_min(side->strides[axis], run + SWIVEL_LINE - 1) / run, 1);
        run *= extent_of(shape, axis);
    }
    return 1;
}

/* Tries prefixes of every length on both sides, but no tile that is much smaller than another that fits. */
void swivel_cpu_choose_shape(swivel_cpu_shape *shape, const swivel_move *move, swivel_cpu_demands demands) {
    shape->move = move;
    shape->demands = demands;
    shape->in.item = demands.in_item;
    shape->out.item = demands.out_item;
    shape->taken = (UINT64_C(1) << move->rank) - 1;
    order_sides(shape);
    prefix ins[LENGTHS], outs[LENGTHS], best_in = {0, 1}, best_out = {0, 1};
    int in_count = list_prefixes(ins, shape, &shape->in, SHORTEST_ROW);
    int out_count = list_prefixes(outs, shape, &shape->out, SHORTEST_RUN);
    int64_t most = SWIVEL_CPU_MAX_TILE / demands.in_item /
                   swivel_max(sparseness_of(shape, &shape->in), sparseness_of(shape, &shape->out));
    float lowest = INFINITY;
    for (int out = 0, longest = in_count - 1; out < out_count; out++)
        for (int in = longest; in >= 0 && in > longest - 4; in--) {
            int64_t items = take_prefixes(shape, ins[in], outs[out]);
            if (items > most) {
                longest = in - 1;
                continue;
            }
            float cost = cost_of(shape, items * demands.in_item, lowest);
            if (cost < lowest) {
                lowest = cost;
                best_in = ins[in];
                best_out = outs[out];
            }
        }
    take_prefixes(shape, best_in, best_out);
}
