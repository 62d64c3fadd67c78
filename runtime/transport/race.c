/* Runs the tuner on all the ranks of a group at once. */
#include "transport/race.h"

#include <swivel/memory.h>

#include <string.h>

enum { ROUNDS = 3 };

typedef struct {
    swivel_group *group;
    swivel_status (*run)(void *context, int candidate);
    void *context;
} joint_race;

static swivel_status run_candidate(void *context, int candidate) {
    const joint_race *race = context;
    return race->run(race->context, candidate);
}

static swivel_status agree_on_time(void *context, double *seconds, swivel_status status) {
    swivel_group *group = ((joint_race *)context)->group;
    SWIVEL_TRY(swivel_agree(group, status));
    MPI_Request request;
    return SWIVEL_MPI_WAIT(request, MPI_Iallreduce, MPI_IN_PLACE, seconds, 1, MPI_DOUBLE, MPI_MAX,
                           group->comm);
}

swivel_status swivel_race_together(swivel_group *group, swivel_device *device, int count,
                                   swivel_status (*run)(void *context, int candidate), void *context,
                                   int *winner) {
    double seconds[SWIVEL_MAX_RIVALS];
    joint_race race = {group, run, context};
    SWIVEL_TRY(
        swivel_race_run(&(swivel_race){device, count, ROUNDS, run_candidate, agree_on_time, &race}, seconds));
    *winner = swivel_race_winner(seconds, count);
    return SWIVEL_SUCCESS;
}

swivel_status swivel_recall_together(swivel_group *group, const char *key, int *values, int count) {
    if (group->rank > 0 || !key || !swivel_tuning_recall(key, values, count))
        memset(values, 0, (size_t)count * sizeof *values);
    MPI_Request request;
    return SWIVEL_MPI_WAIT(request, MPI_Ibcast, values, count, MPI_INT, 0, group->comm);
}

swivel_status swivel_alloc_zeros(swivel_device *device, void **memory, size_t bytes) {
    SWIVEL_TRY(swivel_alloc(device, memory, bytes));
    return swivel_fill(device, *memory, 0, bytes, "", 1, NULL);
}
