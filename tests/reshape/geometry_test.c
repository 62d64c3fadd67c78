/* Decompositions and schedules, which need no MPI. */
#include "geometry/series.h"
#include "reshape/tables.h"
#include "support/devices.h"
#include "support/random.h"

static void expect_grid(const int64_t *extents, int processes, int *grid, const int *expected) {
    OK(swivel_process_grid(3, extents, processes, grid));
    cr_assert(memcmp(grid, expected, 3 * sizeof *grid) == 0, "%d x %d x %d", grid[0], grid[1], grid[2]);
}

Test(decompositions, automatic_grids_make_parts_like_cubes) {
    expect_grid((int64_t[]){64, 64, 64}, 27, (int[]){0, 0, 0}, (int[]){3, 3, 3});
    expect_grid((int64_t[]){400, 100, 100}, 32, (int[]){0, 0, 0}, (int[]){8, 2, 2});
    expect_grid((int64_t[]){64, 64, 64}, 36, (int[]){1, 0, 0}, (int[]){1, 6, 6});
    expect_grid((int64_t[]){64, 64, 64}, 7, (int[]){1, 1, 0}, (int[]){1, 1, 7});
    expect_grid((int64_t[]){64, 64, 1}, 4, (int[]){0, 0, 0}, (int[]){2, 2, 1});
}

Test(decompositions, impossible_requests_are_refused) {
    swivel_part part;
    int64_t extents[] = {8, 8, 8};
    REFUSED(swivel_process_grid(3, extents, 10, (int[]){3, 0, 0}), SWIVEL_ERROR_INVALID_ARGUMENT,
            "10 processes");
    REFUSED(swivel_process_grid(3, extents, 0, (int[]){0, 0, 0}), SWIVEL_ERROR_INVALID_ARGUMENT,
            "0 processes");
    REFUSED(swivel_split(3, extents, (int[]){2, 2, 1}, 4, part.lower, part.upper),
            SWIVEL_ERROR_INVALID_ARGUMENT, "no process 4");
    REFUSED(swivel_decompose(&part, &(swivel_decomposition){.rank = 2, .extents = {8, 8}}, SWIVEL_Z_PENCILS,
                             2, 0),
            SWIVEL_ERROR_INVALID_ARGUMENT, "one of 2 axes");
}

static void count_owners(char *owners, const swivel_decomposition *whole, const swivel_part *part) {
    for (int64_t z = part->lower[2]; z < part->upper[2]; z++)
        for (int64_t y = part->lower[1]; y < part->upper[1]; y++)
            for (int64_t x = part->lower[0]; x < part->upper[0]; x++)
                owners[x + whole->extents[0] * (y + whole->extents[1] * z)]++;
}

Test(decompositions, every_cell_has_one_owner_and_pencils_hold_whole_lines) {
    random_source random = {{6}};
    for (int round = 0; round < 300; round++) {
        swivel_decomposition whole = {.rank = 3};
        for (int i = 0; i < 3; i++)
            whole.extents[i] = random_between(&random, 1, 10);
        int processes = random_between(&random, 1, 40), axis = random_between(&random, 0, SWIVEL_BRICKS);
        char owners[1000] = {0};
        for (int process = 0; process < processes; process++) {
            swivel_part part;
            OK(swivel_decompose(&part, &whole, (swivel_distribution)axis, processes, process));
            cr_assert(axis == SWIVEL_BRICKS ||
                      (part.shape[0] == whole.extents[axis] && part.strides[axis] == 1));
            count_owners(owners, &whole, &part);
        }
        cr_assert_eq((int64_t)strspn(owners, "\1"), whole.extents[0] * whole.extents[1] * whole.extents[2]);
    }
}

Test(known_faults, a_part_of_2_to_the_31_elements_has_that_size) {
    swivel_part part;
    OK(swivel_decompose(&part, &(swivel_decomposition){.rank = 3, .extents = {2048, 1024, 1024}},
                        SWIVEL_X_PENCILS, 1, 0));
    cr_assert_eq(part.elements, INT64_C(2147483648));
}

/* The grids divide evenly, so each peer has an equal share. */
static void expect_schedule(const swivel_decomposition *whole, swivel_distribution from,
                            swivel_distribution to, const swivel_ghosts *ghosts, int peers, int64_t items) {
    enum { PROCESSES = 100000 };
    swivel_pattern pattern = {.ghosts = ghosts, .element = {1, 1, 1}};
    swivel_schedule schedule;
    OK(tabulate(&pattern.in, whole, from, PROCESSES));
    OK(tabulate(&pattern.out, whole, to, PROCESSES));
    OK(swivel_schedule_make(&schedule, &pattern, 54321));
    cr_assert_eq(schedule.sends.count, peers);
    cr_assert_eq(schedule.receives.count, peers);
    cr_assert_eq(swivel_parcels_items(&schedule.sends, 0, peers), items);
    cr_assert_eq(swivel_parcels_items(&schedule.receives, 0, peers), items);
    swivel_schedule_release(&schedule);
    free(pattern.in.rows);
    free(pattern.out.rows);
}

Test(schedules, one_of_100000_processes_finds_its_peers) {
    swivel_decomposition cube = {
        .rank = 3, .extents = {2000, 2000, 2000}, .pencil_grid = {250, 400}, .brick_grid = {40, 50, 50}};
    swivel_decomposition sheet = {.rank = 2, .extents = {200000, 300000}};
    swivel_ghosts ghosts = {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}, 0};
    expect_schedule(&cube, SWIVEL_X_PENCILS, SWIVEL_Y_PENCILS, NULL, 249, INT64_C(249) * 8 * 8 * 5);
    expect_schedule(&cube, SWIVEL_BRICKS, SWIVEL_BRICKS, &ghosts, 26, 52 * 42 * 42 - 50 * 40 * 40);
    expect_schedule(&sheet, SWIVEL_X_PENCILS, SWIVEL_Y_PENCILS, NULL, 99999, INT64_C(99999) * 2 * 3);
}

/* Records where each output byte comes from, and checks that no stride falls inside a smaller axis. */
static void trace(int64_t *sources, const swivel_move *move) {
    for (int64_t i = 0, covered = 1; i < move->rank; i++) {
        cr_assert_geq(move->axes[i].out, covered);
        covered += (move->axes[i].extent - 1) * move->axes[i].out;
    }
    for (int64_t item = 0; item < swivel_move_count(move); item++) {
        int64_t in = move->in_offset, out = move->out_offset;
        for (int64_t i = 0, rest = item; i < move->rank; rest /= move->axes[i++].extent) {
            in += rest % move->axes[i].extent * move->axes[i].in;
            out += rest % move->axes[i].extent * move->axes[i].out;
        }
        sources[out] += 1 + in;
    }
}

Test(series, boxes_along_any_line_merge_into_canonical_moves_of_the_same_bytes) {
    enum { SIDE = 40, BOXES = 5 };
    random_source random = {{11}};
    int total = 0;
    for (int round = 0; round < 500; round++) {
        int64_t expected[SIDE * SIDE] = {0}, found[SIDE * SIDE] = {0};
        int width = random_between(&random, 1, 3), height = random_between(&random, 1, 3);
        int across = random_between(&random, -4, 4), down = random_between(&random, -4, 4);
        down = abs(across) < width && abs(down) < height ? height : down;
        swivel_series series = {0};
        for (int64_t i = 0; i < BOXES; i++) {
            swivel_move box = {
                2, 100 * i, (17 + down * i) * SIDE + 17 + across * i, {{width, 1, 1}, {height, width, SIDE}}};
            swivel_move_simplify(&box);
            trace(expected, &box);
            OK(swivel_series_add(&series, &box));
        }
        swivel_series_close(&series);
        cr_assert(series.count == 1 || (across && down));
        for (int i = 0; i < series.count; i++, total++)
            trace(found, &series.moves[i]);
        cr_assert(memcmp(found, expected, sizeof found) == 0);
        free(series.moves);
    }
    cr_assert_gt(total, 500, "no boxes had to stay apart");
}
