/* Makes the ranks of a group succeed or fail together. */
#include "transport/group.h"

#include "base/integers.h"
#include "device/device.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

swivel_status swivel_vote_cast(swivel_group *group, swivel_vote *vote, swivel_status status) {
    vote->first_failed = status == SWIVEL_SUCCESS ? group->size : group->rank;
    vote->failure.status = status;
    vote->request = MPI_REQUEST_NULL;
    if (status != SWIVEL_SUCCESS)
        snprintf(vote->failure.message, sizeof vote->failure.message, "%s", swivel_last_error());
    atomic_thread_fence(memory_order_seq_cst);
    return group->size == 1 ? SWIVEL_SUCCESS
                            : SWIVEL_MPI(MPI_Iallreduce, MPI_IN_PLACE, &vote->first_failed, 1, MPI_INT,
                                         MPI_MIN, group->comm, &vote->request);
}

swivel_status swivel_vote_count(swivel_group *group, swivel_vote *vote) {
    SWIVEL_TRY(swivel_wait(&vote->request));
    atomic_thread_fence(memory_order_seq_cst);
    if (vote->first_failed == group->size)
        return SWIVEL_SUCCESS;
    SWIVEL_TRY(SWIVEL_MPI_WAIT(vote->request, MPI_Ibcast, &vote->failure, sizeof vote->failure, MPI_BYTE,
                               vote->first_failed, group->comm));
    /* A failure that was agreed before, further down, already names its rank. */
    if (strncmp(vote->failure.message, "Rank ", strlen("Rank ")) == 0)
        return swivel_fail(vote->failure.status, "%s", vote->failure.message);
    return swivel_fail(vote->failure.status, "Rank %d: %s", vote->first_failed, vote->failure.message);
}

swivel_status swivel_vote_now(swivel_group *group, swivel_status status) {
    swivel_vote vote;
    SWIVEL_TRY(swivel_vote_cast(group, &vote, status));
    return swivel_vote_count(group, &vote);
}

int swivel_holds_everywhere(swivel_group *group, int condition) {
    MPI_Request request;
    return SWIVEL_MPI_WAIT(request, MPI_Iallreduce, MPI_IN_PLACE, &condition, 1, MPI_INT, MPI_LAND,
                           group->comm) == SWIVEL_SUCCESS &&
           condition;
}

swivel_setting swivel_backend_setting(const swivel_device *device) {
    static const char *const names[] = {"cpu", "cuda", "hip", "opencl"};
    int number = 0;
    while (number < SWIVEL_COUNT(names) && strcmp(names[number], device->backend->name) != 0)
        number++;
    return (swivel_setting){"the back end (0 cpu, 1 cuda, 2 hip, 3 opencl)", number};
}

swivel_status swivel_agree_on(swivel_group *group, const swivel_setting *settings, int count) {
    int64_t bounds[SWIVEL_MAX_SETTINGS][2];
    for (int i = 0; i < count; i++) {
        bounds[i][0] = ~settings[i].value;
        bounds[i][1] = settings[i].value;
    }
    MPI_Request request;
    SWIVEL_TRY(SWIVEL_MPI_WAIT(request, MPI_Iallreduce, MPI_IN_PLACE, bounds, 2 * count, MPI_INT64_T, MPI_MAX,
                               group->comm));
    for (int i = 0; i < count; i++)
        if (~bounds[i][0] != bounds[i][1])
            return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                               "The ranks differ in %s: one gives %" PRId64 " and another %" PRId64 ".",
                               settings[i].name, ~bounds[i][0], bounds[i][1]);
    return SWIVEL_SUCCESS;
}

swivel_status swivel_allgather(MPI_Comm comm, void *all, const void *own, size_t bytes) {
    MPI_Request request;
    return SWIVEL_MPI_WAIT(request, MPI_Iallgather, own, (int)bytes, MPI_BYTE, all, (int)bytes, MPI_BYTE,
                           comm);
}
