/* Races among all the ranks of a group, for reshapes and for FFTs. */
#ifndef SWIVEL_TRANSPORT_RACE_H
#define SWIVEL_TRANSPORT_RACE_H

#include "copy/tuner.h"
#include "transport/group.h"

/* Collective. Times the candidates of a race, and gives every rank the one whose slowest rank is fastest. */
enum { SWIVEL_MAX_RIVALS = 8 };
swivel_status swivel_race_together(swivel_group *group, swivel_device *device, int count,
                                   swivel_status (*run)(void *context, int candidate), void *context,
                                   int *winner);

/* Collective. Ranks may have different caches, so the first speaks for all: only its `key` is read. The
 * values are zeros if it knows none, or if that key is null. */
swivel_status swivel_recall_together(swivel_group *group, const char *key, int *values, int count);

/* Memory to race on. Zeros stay zeros, so no run meets a slow denormal or a NaN. */
swivel_status swivel_alloc_zeros(swivel_device *device, void **memory, size_t bytes);

#endif
