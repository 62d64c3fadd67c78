/* Views a large move as matrices, and cuts them into bands of rows for a kernel that reads and streams. */
#ifndef SWIVEL_COPY_CPU_BANDS_H
#define SWIVEL_COPY_CPU_BANDS_H

#include "copy/cpu/operation.h"
#include "geometry/move.h"

/* Of a band. Each column takes two slots on the stack, and with small pages an entry of the TLB. */
enum { SWIVEL_CPU_MAX_ROWS = 128, SWIVEL_CPU_MAX_COLUMNS = 2048 };

/* Some axes of a move, counted as one. */
typedef struct {
    int rank;
    int64_t count;
    swivel_axis axes[SWIVEL_MAX_AXES];
} swivel_cpu_axes;

typedef struct {
    const swivel_cpu_band_kernel *kernel;
    int64_t in_offset, out_offset, in_element, out_element;
    /* Rows follow each other in the output, and so do the columns of one segment in the input. */
    swivel_cpu_axes rows, columns, segments, matrices;
    int64_t height, width; /* of a band: its rows, and its columns in each segment */
    int64_t down, across;  /* bands in a matrix */
    int64_t step;          /* columns that the kernel takes at once */
    int64_t lead, apart;   /* as in swivel_cpu_sweep */
    /* These have every bit that the offset of a row has in the input, and that of a column in the output. */
    int64_t in_bits, out_bits;
} swivel_cpu_bands;

/* Gives 0 if the move does not suit bands. */
int swivel_cpu_choose_bands(swivel_cpu_bands *bands, const swivel_move *move,
                            const swivel_cpu_operation *operation);

/* Moves the bands with numbers from `first` up to `end`. They count down each matrix, and then across it. */
void swivel_cpu_bands_run(const swivel_cpu_bands *bands, const swivel_cpu_scaling *scaling,
                          swivel_cpu_combiner *combiner, char *out, const char *in, int64_t first,
                          int64_t end);

#endif
