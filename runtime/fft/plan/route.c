/* The search for the cheapest route: a shortest path whose states are a spread and the axes done so far. */
#include "fft/plan/route.h"

#include "base/integers.h"
#include "base/list.h"
#include "fft/plan/tiling.h"

#include <math.h>

/* Costs for each element, where one pass over memory is 1. */
static const double TRANSFORM_COST = 1, EXCHANGE_COST = 0.5, TRAVEL_COST = 3, FAST_SPLIT_COST = 0.02;

swivel_fft_box swivel_fft_spread_box(const swivel_fft_problem *problem, const swivel_fft_spread *spread,
                                     swivel_fft_side side, int process) {
    if (spread->kind != SWIVEL_FFT_AS_GRID) {
        int is_input = spread->kind == SWIVEL_FFT_AS_INPUT;
        swivel_fft_box box = (is_input ? problem->in : problem->out)[process].box;
        return is_input == (side == SWIVEL_FFT_BEFORE) ? box : swivel_fft_box_on_side(problem, box, side);
    }
    swivel_fft_box box = {0};
    memcpy(box.upper, problem->extents[side], sizeof box.upper);
    int places[2] = {process % spread->parts[0], process / spread->parts[0]};
    for (int i = 0; i < 2; i++) {
        int axis = spread->axes[i];
        if (spread->parts[i] > 1)
            swivel_split(1, &problem->extents[side][axis], &spread->parts[i], places[i], &box.lower[axis],
                         &box.upper[axis]);
    }
    return swivel_fft_volume(&box) > 0 ? box : (swivel_fft_box){0};
}

int swivel_fft_same_boxes(const swivel_fft_problem *problem, const swivel_fft_spread *a,
                          const swivel_fft_spread *b, swivel_fft_side side) {
    for (int process = 0; process < problem->processes && memcmp(a, b, sizeof *a) != 0; process++) {
        swivel_fft_box first = swivel_fft_spread_box(problem, a, side, process);
        swivel_fft_box second = swivel_fft_spread_box(problem, b, side, process);
        if (memcmp(&first, &second, sizeof first) != 0)
            return 0;
    }
    return 1;
}

int swivel_fft_busiest(const swivel_fft_problem *problem, const swivel_fft_spread *spread) {
    const swivel_fft_view *views = spread->kind == SWIVEL_FFT_AS_INPUT ? problem->in : problem->out;
    int busiest = 0;
    for (int process = 1; process < problem->processes && spread->kind != SWIVEL_FFT_AS_GRID; process++)
        if (swivel_fft_volume(&views[process].box) > swivel_fft_volume(&views[busiest].box))
            busiest = process;
    return busiest;
}

typedef struct {
    swivel_fft_spread spread;
    swivel_fft_axes whole;
    int busiest;
} candidate;

typedef struct {
    double cost;
    int previous; /* a state */
} state;

/* State number `done * count + i` has transformed the axes `done`, and is in candidate i. */
typedef struct {
    const swivel_fft_problem *problem;
    double message_cost;
    int count;
    candidate *candidates; /* the input, the output if it is given, then grids */
    state *states;
} search;

static swivel_fft_axes whole_axes(const swivel_fft_problem *problem, const swivel_fft_spread *spread) {
    swivel_fft_axes whole = problem->active;
    if (spread->kind == SWIVEL_FFT_AS_GRID) {
        for (int i = 0; i < 2; i++)
            whole &= ~((unsigned)(spread->parts[i] > 1) << spread->axes[i]);
        return whole;
    }
    swivel_fft_side side = spread->kind == SWIVEL_FFT_AS_INPUT ? SWIVEL_FFT_BEFORE : SWIVEL_FFT_AFTER;
    for (int process = 0; process < problem->processes; process++) {
        swivel_fft_box box = swivel_fft_spread_box(problem, spread, side, process);
        for (int i = 0; i < problem->rank && box.upper[0] > 0; i++)
            whole &= ~((unsigned)(swivel_fft_extent(&box, i) != problem->extents[side][i]) << i);
    }
    return whole;
}

static swivel_status add_candidate(search *from, swivel_fft_spread spread) {
    candidate added = {spread, whole_axes(from->problem, &spread),
                       swivel_fft_busiest(from->problem, &spread)};
    return SWIVEL_APPEND(from->candidates, from->count, added);
}

/* Splitting the axis past the batch leaves all the data to process 0, which is how a single line is done. */
static swivel_status list_candidates(search *from) {
    const swivel_fft_problem *problem = from->problem;
    int all = problem->processes;
    SWIVEL_TRY(add_candidate(from, (swivel_fft_spread){.kind = SWIVEL_FFT_AS_INPUT}));
    if (problem->out)
        SWIVEL_TRY(add_candidate(from, (swivel_fft_spread){.kind = SWIVEL_FFT_AS_OUTPUT}));
    for (int a = 0; a <= problem->rank; a++)
        SWIVEL_TRY(add_candidate(from, (swivel_fft_spread){SWIVEL_FFT_AS_GRID, {a, a}, {all, 1}}));
    for (int parts = 2; parts <= all / 2; parts++)
        for (int pair = 0; all % parts == 0 && pair < problem->rank * problem->rank; pair++) {
            int a = pair % problem->rank, b = pair / problem->rank;
            if (a != b && problem->lengths[a] > 1 && problem->lengths[b] > 1)
                SWIVEL_TRY(add_candidate(
                    from, (swivel_fft_spread){SWIVEL_FFT_AS_GRID, {a, b}, {parts, all / parts}}));
        }
    return SWIVEL_SUCCESS;
}

static double largest_volume(const search *from, const candidate *in, swivel_fft_side side) {
    swivel_fft_box box = swivel_fft_spread_box(from->problem, &in->spread, side, in->busiest);
    return (double)swivel_fft_volume(&box);
}

/* What one process pays to get from one box to the other. Its peers' boxes are taken to look like its own. */
static double travel_cost(const search *from, const swivel_fft_box *had, const swivel_fft_box *gets) {
    swivel_fft_box kept;
    swivel_fft_overlap(&kept, had, gets);
    double peers = 1;
    for (int i = 0; i < SWIVEL_FFT_AXES; i++)
        peers *= ceil((double)swivel_fft_extent(had, i) / fmax((double)swivel_fft_extent(gets, i), 1));
    int64_t moved = swivel_max(swivel_fft_volume(had), swivel_fft_volume(gets)) - swivel_fft_volume(&kept);
    return TRAVEL_COST * (double)moved + from->message_cost * fmin(peers, from->problem->processes);
}

/* Judges by the busiest processes and by two others, since those on a diagonal keep more of their data. */
static double exchange_cost(const search *from, const candidate *a, const candidate *b,
                            swivel_fft_side side) {
    const swivel_fft_problem *problem = from->problem;
    if (swivel_fft_same_boxes(problem, &a->spread, &b->spread, side))
        return 0;
    int samples[] = {a->busiest, b->busiest, problem->processes / 3, problem->processes / 2};
    double worst = 0;
    for (int i = 0; i < SWIVEL_COUNT(samples); i++) {
        swivel_fft_box had = swivel_fft_spread_box(problem, &a->spread, side, samples[i]);
        swivel_fft_box gets = swivel_fft_spread_box(problem, &b->spread, side, samples[i]);
        worst = fmax(worst, travel_cost(from, &had, &gets));
    }
    return worst + EXCHANGE_COST * largest_volume(from, b, side);
}

/* Splitting a fast axis shortens the runs that are copied, which breaks ties between grids. */
static double stage_cost(const search *from, const candidate *in, swivel_fft_axes axes,
                         swivel_fft_side side) {
    double each = 1 + TRANSFORM_COST * __builtin_popcount(axes);
    for (int i = 0; i < 2; i++)
        each += in->spread.parts[i] > 1 ? FAST_SPLIT_COST / (1 + in->spread.axes[i]) : 0;
    return each * largest_volume(from, in, side);
}

/* The halved axis goes first on the way forward, and last on the way back. The input boxes serve only at the
 * start, and the output boxes only at the end. */
static swivel_fft_axes axes_to_do(const swivel_fft_problem *problem, const candidate *in,
                                  swivel_fft_axes done) {
    swivel_fft_axes axes = in->whole & ~done;
    int finishes = (done | axes) == problem->active;
    if ((in->spread.kind == SWIVEL_FFT_AS_INPUT && done) ||
        (in->spread.kind == SWIVEL_FFT_AS_OUTPUT && !finishes))
        return 0;
    if (problem->halved < 0 || finishes)
        return axes;
    if (problem->is_backward)
        return axes & ~(1U << problem->halved);
    return swivel_fft_has(done | axes, problem->halved) ? axes : 0;
}

static void extend(search *from, int number) {
    swivel_fft_axes done = (swivel_fft_axes)(number / from->count);
    swivel_fft_side side = swivel_fft_side_of(from->problem, done);
    const candidate *here = &from->candidates[number % from->count];
    for (int i = 0; i < from->count; i++) {
        const candidate *next = &from->candidates[i];
        swivel_fft_axes axes = axes_to_do(from->problem, next, done);
        if (!axes)
            continue;
        double exchange = exchange_cost(from, here, next, side);
        double lone_pass = exchange > 0 && !done ? largest_volume(from, here, side) : 0;
        double cost = from->states[number].cost + exchange + lone_pass + stage_cost(from, next, axes, side);
        state *reached = &from->states[(int)(done | axes) * from->count + i];
        if (cost < reached->cost)
            *reached = (state){cost, number};
    }
}

static int splits_batch(const swivel_fft_problem *problem, const swivel_fft_spread *spread) {
    int batch = problem->rank - 1;
    return (spread->axes[0] == batch && spread->parts[0] > 1) ||
           (spread->axes[1] == batch && spread->parts[1] > 1);
}

/* An output that the plan chooses has every field of the batch on each process. */
static int cheapest_end(const search *from) {
    int best = 0, first = (int)from->problem->active * from->count;
    double least = INFINITY;
    for (int i = 0; i < from->count; i++) {
        double cost = from->states[first + i].cost;
        if (cost < least && from->problem->out)
            cost += exchange_cost(from, &from->candidates[i], &from->candidates[1], SWIVEL_FFT_AFTER);
        if (cost < least &&
            (from->problem->out || !splits_batch(from->problem, &from->candidates[i].spread))) {
            least = cost;
            best = first + i;
        }
    }
    return best;
}

/* Of the larger of two stages' blocks, were the whole grid in the order of the input. */
static int64_t larger_block(const search *from, swivel_fft_axes first, swivel_fft_axes second) {
    const swivel_fft_problem *problem = from->problem;
    swivel_fft_order order = swivel_fft_order_of(&problem->in[from->candidates[0].busiest]);
    swivel_fft_box all = {0};
    memcpy(all.upper, problem->extents[SWIVEL_FFT_BEFORE], sizeof all.upper);
    swivel_fft_view grid =
        swivel_fft_dense(&all, order, problem->element_bytes[SWIVEL_FFT_BEFORE], SWIVEL_FFT_INPUT);
    return swivel_max(swivel_fft_least_block(&grid, first, order),
                      swivel_fft_least_block(&grid, second, order));
}

/* The search does each axis as early as it can. One that is whole in the next stage too waits for that, if
 * the CPU's blocks then fit its cache, which saves a pass. */
static void even_out(const search *from, swivel_fft_route *route, int stage) {
    swivel_fft_axes *first = &route->stages[stage].axes, *second = &route->stages[stage + 1].axes;
    swivel_fft_axes whole = whole_axes(from->problem, &route->stages[stage + 1].spread);
    for (int axis = 0; axis < from->problem->rank; axis++) {
        swivel_fft_axes moved = *first & whole & 1U << axis;
        if (moved && moved != *first && axis != from->problem->halved &&
            larger_block(from, *first, *second) > SWIVEL_FFT_LARGE_BLOCK &&
            larger_block(from, *first & ~moved, *second | moved) <= SWIVEL_FFT_LARGE_BLOCK) {
            *first &= ~moved;
            *second |= moved;
        }
    }
}

static swivel_status find(search *from, swivel_fft_route *route) {
    SWIVEL_TRY(list_candidates(from));
    int states = ((int)from->problem->active + 1) * from->count;
    SWIVEL_TRY(SWIVEL_NEW(from->states, states));
    for (int i = 1; i < states; i++)
        from->states[i].cost = INFINITY;
    for (int i = 0; i < states; i++)
        if (from->states[i].cost < INFINITY)
            extend(from, i);
    *route = (swivel_fft_route){0};
    for (int at = cheapest_end(from); at != 0; at = from->states[at].previous) {
        memmove(route->stages + 1, route->stages, (size_t)route->count++ * sizeof *route->stages);
        route->stages[0].spread = from->candidates[at % from->count].spread;
        route->stages[0].axes = (swivel_fft_axes)(at / from->count ^ from->states[at].previous / from->count);
    }
    for (int i = 0; i + 1 < route->count && from->problem->engine == SWIVEL_FFT_IN_CACHE; i++)
        even_out(from, route, i);
    return SWIVEL_SUCCESS;
}

swivel_status swivel_fft_route_find(swivel_fft_route *route, const swivel_fft_problem *problem,
                                    double message_cost) {
    search from = {.problem = problem, .message_cost = message_cost};
    swivel_status status = find(&from, route);
    free(from.candidates);
    free(from.states);
    return status;
}
