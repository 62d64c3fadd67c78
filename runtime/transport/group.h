/* The ranks of a communicator: which share a node, and how they agree. Every call here is collective. */
#ifndef SWIVEL_TRANSPORT_GROUP_H
#define SWIVEL_TRANSPORT_GROUP_H

#include "transport/wait.h"

#include <swivel/device.h>

typedef struct swivel_group {
    MPI_Comm comm, node; /* private, so Swivel's messages never meet the caller's */
    int rank, size;
    int node_rank, node_size;
    int *node_ranks;               /* for each rank of `comm`, its rank in `node`, or -1 */
    int has_neighbours;            /* some node has several ranks */
    int shares_memory;             /* that, and segments work on every node */
    int threads;                   /* that each rank of this node can run on cores of its own */
    struct swivel_nccl_link *nccl; /* while a plan uses it */
    int users;
    int tag; /* of the latest channel or relay */
} swivel_group;

/* The first call for a communicator makes its group, which later calls share. */
swivel_status swivel_group_acquire(swivel_group **group, MPI_Comm comm);
void swivel_group_release(swivel_group *group);

/* Gives `tag` a value that plans made near this one do not have. */
void swivel_group_renew_tag(swivel_group *group);

/* Every rank returns the status and the message of the lowest rank that failed. It is also a barrier, which
 * orders accesses to shared memory. */
swivel_status swivel_vote_now(swivel_group *group, swivel_status status);

/* The same, in a form that shows static analysers that a rank's own failure never gives success. */
static inline swivel_status swivel_agree(swivel_group *group, swivel_status status) {
    swivel_status verdict = swivel_vote_now(group, status);
    return verdict == SWIVEL_SUCCESS ? status : verdict;
}

int swivel_holds_everywhere(swivel_group *group, int condition);

/* swivel_agree in two halves. The vote must stay where it is between them. */
typedef struct {
    MPI_Request request;
    int first_failed;
    struct {
        swivel_status status;
        char message[SWIVEL_MESSAGE_BYTES];
    } failure;
} swivel_vote;

swivel_status swivel_vote_cast(swivel_group *group, swivel_vote *vote, swivel_status status);
swivel_status swivel_vote_count(swivel_group *group, swivel_vote *vote);

typedef struct {
    const char *name; /* completes "The ranks differ in " */
    int64_t value;
} swivel_setting;

enum { SWIVEL_MAX_SETTINGS = 128 };

swivel_setting swivel_backend_setting(const swivel_device *device);

/* Fails unless each setting has one value on all ranks. `count` must be the same on all. */
swivel_status swivel_agree_on(swivel_group *group, const swivel_setting *settings, int count);

/* Gives every rank the `bytes` of every other, over `comm` or `node`. */
swivel_status swivel_allgather(MPI_Comm comm, void *all, const void *own, size_t bytes);

#endif
