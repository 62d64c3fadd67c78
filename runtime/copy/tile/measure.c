/* Finds a problem's fastest tiling by timing: many with the general kernel, then the best few compiled for
 * the shape. */
#include "copy/tile/launch.h"

#include "base/integers.h"
#include "base/memory.h"
#include "copy/tuner.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MAX_CANDIDATES = 96, SEMIFINALISTS = 6, FINALISTS = 2 };

typedef struct {
    swivel_device *device;
    const swivel_problem *problem;
    void *scratch[2];
    int64_t lower[2]; /* the offset that the start of each scratch array stands for */
    int count;
    swivel_tile_launch candidates[MAX_CANDIDATES];
} contest;

static swivel_status describe_problem(char **key, const swivel_device *device,
                                      const swivel_problem *problem) {
    size_t bytes;
    FILE *text = open_memstream(key, &bytes);
    if (!text)
        return swivel_host_exhausted();
    fprintf(text, "tile; %s; %s", device->backend->name, device->name);
    const swivel_arithmetic *arithmetic = problem->arithmetic;
    if (arithmetic)
        fprintf(text, "; numbers %d %d %d %d", arithmetic->in, arithmetic->out, arithmetic->is_complex != 0,
                swivel_reads_output(arithmetic));
    for (const swivel_move *move = problem->moves; move < problem->moves + problem->count; move++) {
        fprintf(text, "; %d:%d", (int)(move->in_offset & 127), (int)(move->out_offset & 127));
        for (const swivel_axis *axis = move->axes; axis < move->axes + move->rank; axis++)
            fprintf(text, " %" PRId64 ":%" PRId64 ":%" PRId64, axis->extent, axis->in, axis->out);
    }
    if (fclose(text) == 0)
        return SWIVEL_SUCCESS;
    free(*key);
    return swivel_host_exhausted();
}

static swivel_status allocate_scratch(contest *match) {
    const swivel_problem *problem = match->problem;
    for (int side = 0; side < 2; side++) {
        swivel_span all = {match->device->backend->has_addresses ? INT64_MAX : 0, INT64_MIN};
        for (const swivel_move *move = problem->moves; move < problem->moves + problem->count; move++) {
            swivel_span span = side == SWIVEL_INPUT
                                   ? swivel_move_in_span(move, swivel_item_in_bytes(problem->arithmetic))
                                   : swivel_move_out_span(move, swivel_item_out_bytes(problem->arithmetic));
            all = (swivel_span){swivel_min(all.lower, span.lower & -256), swivel_max(all.upper, span.upper)};
        }
        match->lower[side] = all.lower;
        SWIVEL_TRY(swivel_alloc(match->device, &match->scratch[side], (size_t)(all.upper - all.lower)));
    }
    return SWIVEL_SUCCESS;
}

static swivel_status run(void *context, int index) {
    contest *match = context;
    return swivel_tile_launch_queue(
        &match->candidates[index], (char *)match->scratch[SWIVEL_OUTPUT] - match->lower[SWIVEL_OUTPUT],
        (char *)match->scratch[SWIVEL_INPUT] - match->lower[SWIVEL_INPUT], &match->device->default_stream);
}

/* Adds a candidate, unless it comes to the same launch as an earlier one. */
static swivel_status enter(contest *match, const swivel_tile_choice *choice) {
    if (match->count == MAX_CANDIDATES)
        return SWIVEL_SUCCESS;
    swivel_tile_launch *fresh = &match->candidates[match->count];
    SWIVEL_TRY(swivel_tile_launch_prepare(fresh, match->device, match->problem, choice));
    for (const swivel_tile_launch *old = match->candidates; old < fresh; old++)
        if (old->blocks == fresh->blocks && old->shared_bytes == fresh->shared_bytes &&
            memcmp(&old->shape, &fresh->shape, sizeof old->shape) == 0) {
            swivel_tile_launch_release(fresh);
            return SWIVEL_SUCCESS;
        }
    match->count++;
    return SWIVEL_SUCCESS;
}

static void keep_first(contest *match, int count) {
    while (match->count > count)
        swivel_tile_launch_release(&match->candidates[--match->count]);
}

/* Times the candidates, and keeps the fastest in order. */
static swivel_status keep_fastest(contest *match, int count, int rounds) {
    double seconds[MAX_CANDIDATES];
    swivel_race race = {
        .device = match->device, .count = match->count, .rounds = rounds, .run = run, .context = match};
    SWIVEL_TRY(swivel_race_run(&race, seconds));
    for (int place = 0; place < count && place < match->count; place++) {
        int winner = place + swivel_race_winner(seconds + place, match->count - place);
        swivel_tile_launch displaced = match->candidates[place];
        match->candidates[place] = match->candidates[winner];
        match->candidates[winner] = displaced;
        seconds[winner] = seconds[place];
    }
    keep_first(match, count);
    return SWIVEL_SUCCESS;
}

static swivel_status try_tiles(contest *match) {
    SWIVEL_TRY(enter(match, NULL));
    const swivel_tile_choice estimate = match->candidates[0].choice;
    swivel_tile_choice choice = estimate;
    for (int i = 0; i < SWIVEL_COUNT(swivel_tile_volumes); i++)
        for (int j = 0; j < SWIVEL_COUNT(swivel_tile_in_runs); j++)
            for (choice.walk = 0; choice.walk < SWIVEL_WALK_COUNT; choice.walk++) {
                choice.volume = swivel_tile_volumes[i];
                choice.in_run = swivel_tile_in_runs[j];
                choice.threads = choice.volume > estimate.volume ? 256 : estimate.threads;
                SWIVEL_TRY(enter(match, &choice));
            }
    return keep_fastest(match, SEMIFINALISTS, 1);
}

static swivel_status enter_reserves(contest *match, swivel_tile_choice choice) {
    for (int i = 0; i < SWIVEL_COUNT(swivel_tile_reserves); i++) {
        choice.reserve = swivel_tile_reserves[i];
        SWIVEL_TRY(enter(match, &choice));
    }
    return SWIVEL_SUCCESS;
}

static swivel_status try_blocks(contest *match) {
    for (int i = 0, count = match->count; i < count; i++)
        for (int j = 0; j < SWIVEL_COUNT(swivel_tile_threads); j++) {
            swivel_tile_choice choice = match->candidates[i].choice;
            choice.threads = swivel_tile_threads[j];
            SWIVEL_TRY(enter_reserves(match, choice));
        }
    return keep_fastest(match, FINALISTS, 2);
}

/* A baked kernel has fewer instructions, and so may want fewer blocks at once. That takes no more compiling.
 */
static swivel_status try_baking(contest *match) {
    if (match->problem->count > 1)
        return keep_fastest(match, 1, 5);
    for (int i = 0, count = match->count; i < count; i++)
        SWIVEL_TRY(enter_reserves(match, match->candidates[i].choice));
    for (int i = 0, count = match->count; i < count; i++) {
        match->candidates[match->count] = match->candidates[i];
        SWIVEL_TRY(swivel_tile_launch_bake(&match->candidates[match->count++]));
    }
    return keep_fastest(match, 1, 5);
}

static swivel_status hold_contest(contest *match, swivel_tile_launch *launch, swivel_tile_choice *choice,
                                  const char *key) {
    if (allocate_scratch(match) != SWIVEL_SUCCESS)
        return swivel_tile_launch_prepare(launch, match->device, match->problem, NULL);
    SWIVEL_TRY(try_tiles(match));
    SWIVEL_TRY(try_blocks(match));
    SWIVEL_TRY(try_baking(match));
    *launch = match->candidates[0];
    *choice = launch->choice;
    match->count = 0;
    int values[] = {choice->in_run, choice->volume,  choice->threads,
                    choice->walk,   choice->reserve, launch->source == SWIVEL_SHAPE_BAKED};
    swivel_tuning_remember(key, values, SWIVEL_COUNT(values));
    return SWIVEL_SUCCESS;
}

static int recall(swivel_tile_choice *choice, int *is_baked, const char *key) {
    int values[6];
    if (!swivel_tuning_recall(key, values, SWIVEL_COUNT(values)) || values[0] < 1 || values[1] < 1024 ||
        values[1] > 65536 || values[2] < 32 ||
        values[2] > swivel_tile_threads[SWIVEL_COUNT(swivel_tile_threads) - 1])
        return 0;
    *choice = (swivel_tile_choice){values[0], values[1], values[2], values[3], values[4]};
    *is_baked = values[5];
    return 1;
}

static swivel_status measure_with_key(swivel_tile_launch *launch, swivel_tile_choice *choice,
                                      swivel_device *device, const swivel_problem *problem, const char *key) {
    int is_baked;
    if (recall(choice, &is_baked, key)) {
        SWIVEL_TRY(swivel_tile_launch_prepare(launch, device, problem, choice));
        return is_baked && problem->count == 1 ? swivel_tile_launch_bake(launch) : SWIVEL_SUCCESS;
    }
    contest *match;
    SWIVEL_TRY(SWIVEL_NEW(match, 1));
    match->device = device;
    match->problem = problem;
    swivel_status status = hold_contest(match, launch, choice, key);
    keep_first(match, 0);
    swivel_free(device, match->scratch[SWIVEL_INPUT]);
    swivel_free(device, match->scratch[SWIVEL_OUTPUT]);
    free(match);
    return status;
}

swivel_status swivel_tile_measure(swivel_tile_launch *launch, swivel_tile_choice *choice,
                                  swivel_device *device, const swivel_problem *problem) {
    char *key;
    SWIVEL_TRY(describe_problem(&key, device, problem));
    swivel_status status = measure_with_key(launch, choice, device, problem, key);
    free(key);
    return status;
}
