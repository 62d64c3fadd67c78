/* Everything that executing one move needs. */
#ifndef SWIVEL_COPY_CPU_SCHEDULE_H
#define SWIVEL_COPY_CPU_SCHEDULE_H

#include "copy/cpu/bands.h"
#include "copy/cpu/fill.h"
#include "copy/cpu/prefetch.h"
#include "copy/cpu/tiling.h"

typedef enum {
    SWIVEL_CPU_DIRECT,     /* the fill writes the output */
    SWIVEL_CPU_PREFETCHED, /* the same, while later tiles are prefetched */
    SWIVEL_CPU_BUFFERED,   /* the fill writes a buffer, which is converted with ordinary stores */
    SWIVEL_CPU_STREAMED,   /* the fill writes a buffer, which is drained with streaming stores */
    SWIVEL_CPU_BANDED      /* one kernel reads and streams, without tiles or buffers */
} swivel_cpu_route;

/* How a move treats the caches. */
typedef struct {
    int is_large; /* its arrays lie in memory */
    int streams;  /* its output, unless that has too few whole lines */
    int reads_output;
    int fetches_reads, fetches_writes;
} swivel_cpu_policy;

/* A turn works on its tiles a slice at a time, so that reads, arithmetic and writes overlap. */
typedef struct {
    const swivel_cpu_step *first_step, *end_step;
    int32_t reads[3], writes[2]; /* bounds within the footprints */
    swivel_cpu_runs conversion;  /* to the small buffer from which converted runs are streamed, if any */
    swivel_cpu_runs runs;
    int64_t first_item; /* within each run */
} swivel_cpu_slice;

typedef struct {
    swivel_cpu_route route;
    int64_t sweep_count;     /* of tiles or of bands */
    swivel_cpu_bands *bands; /* the banded route has only these, and a combiner */
    swivel_cpu_tiling tiling;
    swivel_cpu_fill fill;
    /* For every route but the direct one. */
    swivel_cpu_footprint reads, writes;
    int64_t lead; /* turns from a tile's prefetch to its fill */
    swivel_cpu_slice *slices;
    int64_t slice_count;
    /* For routes through a buffer. */
    int64_t tile_bytes, drained_item;
    int streams_scraps;
    int64_t slots, scraps;  /* of the combiner; 0 unless streamed */
    int64_t *run_offsets;   /* in the output */
    int64_t *run_places[2]; /* along each ragged axis; null unless that axis counts runs */
    int64_t ragged_items; /* in a run, for each step along the first ragged axis; 0 unless that lies in it */
} swivel_cpu_schedule;

enum { SWIVEL_CPU_MAX_SLICE = 2048, SWIVEL_CPU_MAX_LEAD = 6 };

/* The schedule starts zeroed, and is released even after a failure. */
swivel_status swivel_cpu_schedule_prepare(swivel_cpu_schedule *schedule, const swivel_move *move,
                                          const swivel_cpu_operation *operation, swivel_cpu_policy policy);
void swivel_cpu_schedule_release(swivel_cpu_schedule *schedule);

/* Moves the sweeps with numbers from `first` up to `end`. */
void swivel_cpu_schedule_run(const swivel_cpu_schedule *schedule, const swivel_cpu_operation *operation,
                             char *out, const char *in, int64_t first, int64_t end);

#endif
