/* The cost model that picks a tile without timing.
 *
 * A cost is roughly a time in units of a plain copy's. The weights are fitted to pick well among the timed
 * tilings of 680 problems on an H100. On problems left out of the fit, the pick averages 0.99 of the fastest.
 */
#include "geometry/tile.h"

#include "base/integers.h"

#include <stdlib.h>

enum { SMALL_VOLUME = 8192, FULL_VOLUME = 16384 };

/* Larger tiles suit many short axes, which fill a tile in coarse steps, and an output narrower than the
 * input. */
enum { HIGH_RANK = 7, LARGE_VOLUME = 24576 };

/* An H100's multiprocessor, which also stands for those that say nothing of themselves. */
enum { UNIT_SHARED_BYTES = 228 << 10, UNIT_BYTES_A_MICROSECOND = 25400, UNIT_THREADS = 2048 };

/* The tile that continues this one's runs: how many blocks later it starts, and how many tiles make up a row.
 */
typedef struct {
    double distance, count;
} neighbour;

static neighbour find_neighbour(const swivel_tile *tile, const swivel_move *move, const int *order,
                                int levels, int side) {
    double distance = 1;
    for (int k = 0; k < levels; k++) {
        double count = (double)swivel_tiles_along(tile, move, order[k]);
        if (swivel_axis_stride(&move->axes[order[k]], side) * tile->extents[order[k]] ==
            tile->views[side].run_bytes)
            return (neighbour){distance, count};
        distance *= count;
    }
    return (neighbour){distance, 1};
}

/* Rises from 0 towards 1, and is a half at `scale`. */
static double saturate(double value, double scale) {
    return value / (value + scale);
}

/* A tiling, with what does not depend on the threads. */
typedef struct {
    const swivel_tile_problem *problem;
    swivel_tile tile;
    double bytes[2]; /* of an average tile, on each side */
    double copied;   /* by the plain copy that moves as much */
    double scatter[2];
    int levels;
    neighbour next[2];
} tiling;

/* The share of output runs that end in partial sectors. */
static double edge_share(const tiling *tiled) {
    if (tiled->tile.alignment[SWIVEL_OUTPUT] >= SWIVEL_SECTOR)
        return 0;
    return tiled->tile.halo_rows ? 1 / tiled->next[SWIVEL_OUTPUT].count : 1;
}

/* Rises from 0 towards 1 with the pages that a tile's rows lie in. */
static double scatter(const swivel_tile *tile, const swivel_move *move, int side) {
    enum { PAGE_BYTES = 2 << 20 };
    const swivel_tile_view *view = &tile->views[side];
    double pages = 1;
    for (int k = view->run_count; k < view->count; k++) {
        int i = view->axes[k];
        double stride = (double)swivel_min(llabs(swivel_axis_stride(&move->axes[i], side)), PAGE_BYTES);
        pages *= 1 + (double)(tile->extents[i] - 1) * stride / PAGE_BYTES;
    }
    return saturate(pages, 8.5);
}

/* The input's runs, together with the rows that follow on. */
static double dense_input_bytes(const swivel_tile *tile, const swivel_move *move) {
    const swivel_tile_view *in = &tile->views[SWIVEL_INPUT];
    int follows = in->count > in->run_count && move->axes[in->axes[in->run_count]].in == in->run_bytes;
    return (double)(in->run_bytes * (follows ? tile->extents[in->axes[in->run_count]] : 1));
}

/* Lines and halos are read twice if they leave the cache in between. Short runs, partial writes and many
 * pages waste memory cycles. */
static double memory_cost(const tiling *tiled) {
    const double cache_tiles = 35e6 / tiled->bytes[SWIVEL_INPUT], open_page_tiles = 325;
    const swivel_tile *tile = &tiled->tile;
    double in_distance = tiled->next[SWIVEL_INPUT].distance,
           out_distance = tiled->next[SWIVEL_OUTPUT].distance;
    double in_waste = 7.9 + (double)swivel_tile_slack(tile, SWIVEL_INPUT, SWIVEL_LINE) *
                                (0.0066 + 0.33 * saturate(in_distance, cache_tiles));
    double halo_waste = (double)tile->halo_rows / (double)tile->views[SWIVEL_INPUT].rows *
                        (0.094 + 4.1 * saturate(out_distance, cache_tiles));
    double out_waste = 3.6 + 26.5 * saturate(out_distance, open_page_tiles) +
                       (1.33 + 1.1 * tiled->scatter[SWIVEL_OUTPUT]) * edge_share(tiled) *
                           (double)swivel_tile_slack(tile, SWIVEL_OUTPUT, SWIVEL_SECTOR);
    double wasted = tiled->bytes[SWIVEL_INPUT] *
                        (in_waste / dense_input_bytes(tile, &tiled->problem->move) + halo_waste) +
                    tiled->bytes[SWIVEL_OUTPUT] * out_waste / (double)tile->views[SWIVEL_OUTPUT].run_bytes;
    return 0.98 + wasted / tiled->copied + 0.025 * tiled->scatter[SWIVEL_INPUT] +
           0.083 * tiled->scatter[SWIVEL_OUTPUT];
}

/* Instructions, counting the threads that idle in a loop's last round. */
static double issue_cost(const tiling *tiled, int threads) {
    const swivel_tile *tile = &tiled->tile;
    const swivel_tile_view *in = &tile->views[SWIVEL_INPUT], *out = &tile->views[SWIVEL_OUTPUT];
    int64_t items = SWIVEL_CHUNK / tiled->problem->item_bytes[SWIVEL_OUTPUT];
    int64_t in_chunks =
        swivel_divide_up(in->run_bytes + swivel_tile_slack(tile, SWIVEL_INPUT, SWIVEL_CHUNK), SWIVEL_CHUNK);
    double loads = (double)swivel_round_up((in->rows + tile->halo_rows) * in_chunks, 4 * (int64_t)threads);
    double stores = (double)swivel_round_up(out->rows * out->run_bytes / SWIVEL_CHUNK, threads);
    double edges = 2 * edge_share(tiled) * (double)swivel_round_up(out->rows * 2 * items, threads) /
                   (items == SWIVEL_CHUNK ? SWIVEL_TILE_EDGE_BYTES : 1);
    int is_irregular =
        tile->alignment[SWIVEL_OUTPUT] < SWIVEL_CHUNK || (out->run_count > 0 && tile->extents[0] % items);
    double item_cost = 5.9 + (is_irregular && out->run_count > 1 ? 2.25 * (out->run_count - 1) : 0);
    return (50.0 * threads * tiled->levels + loads * (20.3 + 4.7 * (in->count - in->run_count)) +
            stores * (double)items * item_cost + 10 * edges) /
           (SWIVEL_CHUNK * tiled->copied);
}

static double fourth_power(double value) {
    return value * value * value * value;
}

/* The sum of fourth powers ranks like a soft maximum. Too few tiles in flight leave the memory idle, and too
 * many scatter its accesses. */
static double total_cost(const tiling *tiled, swivel_tile_choice choice, double memory, double issue) {
    const swivel_tile_problem *problem = tiled->problem;
    int is_known = problem->unit_bytes_a_microsecond > 0;
    int block_bytes = (int)swivel_max(tiled->tile.shared_bytes, choice.reserve) + 1024;
    double resident =
        (double)swivel_min(UNIT_THREADS / choice.threads,
                           (is_known ? problem->unit_shared_bytes : UNIT_SHARED_BYTES) / block_bytes);
    double read_bytes = tiled->bytes[SWIVEL_INPUT] + problem->reads_output * tiled->bytes[SWIVEL_OUTPUT];
    double microseconds_in_flight =
        resident * read_bytes / (is_known ? problem->unit_bytes_a_microsecond : UNIT_BYTES_A_MICROSECOND);
    double latency = 0.56 / microseconds_in_flight + 800 * issue / (resident * choice.threads);
    return fourth_power(memory + 0.0144 * microseconds_in_flight) + fourth_power(issue) +
           fourth_power(latency);
}

typedef struct {
    int is_short; /* the arrays fit in the cache */
    int fewest_threads, most_threads;
    double least;
    swivel_tile_choice best;
} search;

static void weigh_blocks(search *found, const tiling *tiled, swivel_tile_choice choice) {
    int reserves =
        found->is_short || !tiled->problem->unit_bytes_a_microsecond ? 1 : SWIVEL_COUNT(swivel_tile_reserves);
    double memory = memory_cost(tiled);
    for (choice.threads = found->fewest_threads; choice.threads <= found->most_threads; choice.threads *= 2) {
        double issue = issue_cost(tiled, choice.threads);
        for (int i = 0; i < reserves; i++) {
            choice.reserve = swivel_tile_reserves[i];
            double cost = total_cost(tiled, choice, memory, issue);
            if (found->best.volume == 0 || cost < found->least) {
                found->least = cost;
                found->best = choice;
            }
        }
    }
}

static void weigh_walks(search *found, tiling *tiled, swivel_tile_choice choice) {
    const swivel_tile_problem *problem = tiled->problem;
    double items = (double)swivel_move_count(&problem->move) / (double)tiled->tile.count;
    for (int side = 0; side < 2; side++) {
        tiled->bytes[side] = items * (double)problem->item_bytes[side];
        tiled->scatter[side] = scatter(&tiled->tile, &problem->move, side);
    }
    tiled->copied =
        (tiled->bytes[SWIVEL_INPUT] + (1 + problem->reads_output) * tiled->bytes[SWIVEL_OUTPUT]) / 2;
    for (choice.walk = 0; choice.walk < SWIVEL_WALK_COUNT; choice.walk++) {
        int order[SWIVEL_MAX_AXES];
        tiled->levels = swivel_tile_walk(order, &tiled->tile, &problem->move, choice.walk);
        for (int side = 0; side < 2; side++)
            tiled->next[side] = find_neighbour(&tiled->tile, &problem->move, order, tiled->levels, side);
        weigh_blocks(found, tiled, choice);
    }
}

swivel_tile_choice swivel_tile_estimate(const swivel_tile_problem *problem) {
    const int64_t *item_bytes = problem->item_bytes;
    int64_t full_tiles_a_unit =
        swivel_move_count(&problem->move) * item_bytes[SWIVEL_INPUT] / FULL_VOLUME / problem->units;
    search found = {.is_short = full_tiles_a_unit < 12};
    int wants_large = problem->move.rank >= HIGH_RANK || item_bytes[SWIVEL_OUTPUT] < item_bytes[SWIVEL_INPUT];
    int volume = wants_large && !found.is_short ? LARGE_VOLUME : FULL_VOLUME;
    swivel_tile_choice choice = {.volume = full_tiles_a_unit < 6 ? SMALL_VOLUME : volume};
    /* A short launch ends soonest with four chunks a thread, or with two if it has few tiles. */
    found.most_threads = choice.volume == SMALL_VOLUME && full_tiles_a_unit > 0 ? 128 : 256;
    found.fewest_threads = found.is_short ? found.most_threads : 128;
    tiling tiled = {.problem = problem};
    for (choice.in_run = found.is_short ? 64 : 128; choice.in_run <= (found.is_short ? 512 : 1024);
         choice.in_run *= 2) {
        swivel_tile_cut_move(&tiled.tile, problem, choice);
        weigh_walks(&found, &tiled, choice);
    }
    return found.best;
}
