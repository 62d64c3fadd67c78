/* What one process sends, receives and keeps in an exchange. It is worked out from the box tables alone, in
 * time and memory linear in the number of processes. */
#ifndef SWIVEL_GEOMETRY_SCHEDULE_H
#define SWIVEL_GEOMETRY_SCHEDULE_H

#include "geometry/box.h"

/* A parcel is a move from the sender's input to the receiver's output, stored without its unused axes. */
typedef struct {
    int count, axes;
    char *records;
} swivel_parcels;

int swivel_parcel_peer(const swivel_parcels *parcels, int index);
void swivel_parcel_move(const swivel_parcels *parcels, int index, swivel_move *move);

/* The items of the parcels from `first` to before `end`. */
int64_t swivel_parcels_items(const swivel_parcels *parcels, int first, int end);

/* Copies the parcels whose peer's mark is negative, or those whose mark is not. Null marks choose all. Free
 * the records even on failure. */
swivel_status swivel_parcels_select(swivel_parcels *chosen, const swivel_parcels *all, const int *marks,
                                    int negative);

/* Sends go to the next process first, and receives come from the previous one first. The parcels between two
 * processes are adjacent, and in the same order on both. */
typedef struct {
    swivel_parcels sends, receives, kept;
} swivel_schedule;

typedef struct {
    int64_t below[SWIVEL_MAX_RANK], above[SWIVEL_MAX_RANK];
    int periodic[SWIVEL_MAX_RANK];
    int faces_only;
} swivel_ghosts;

typedef struct {
    swivel_box_table in, out;    /* both the interiors, for a halo */
    const swivel_ghosts *ghosts; /* null for a reshape */
    swivel_element element;
    int is_partial; /* output that no process supplies is left alone */
} swivel_pattern;

/* Refuses an input box of `process` that meets another, and output of its that no process supplies. Release
 * the schedule even on failure. */
swivel_status swivel_schedule_make(swivel_schedule *schedule, const swivel_pattern *pattern, int process);
void swivel_schedule_release(swivel_schedule *schedule);

#endif
