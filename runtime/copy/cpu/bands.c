/* Chooses which axes of a move are rows and which are columns, and the size of a band. */
#include "copy/cpu/bands.h"

#include "base/integers.h"
#include "copy/cpu/tile_shape.h"

#include <math.h>
#include <stdlib.h>

/* In bytes. Elements that are copied whole; and the least that a band of them writes in one place. */
static const int64_t SHORTEST_RUN = 192;
static const int64_t LONGEST_RUN = 65536;
static const int64_t SHORTEST_WRITE = 256;
/* Of a row in a band, so that there are enough bands for all threads. */
static const int64_t LONGEST_ROW = 262144;
/* Segments lie closer together. */
static const int64_t PAGE = 4096;
/* From a prefetch to its use: in lines of each row, and in bytes of runs. */
static const int64_t LEAD_LINES = 4;
static const int64_t LEAD_BYTES = 8192;
/* Columns whose streaming stores are under way together. */
static const int64_t NEIGHBOURS = 48;
/* Tiles are faster than bands that cost more. */
static const float HIGHEST_COST = 0.6F;

/* The axes of a move without that of an element's bytes, in the order of each side. */
typedef struct {
    int rank;
    const swivel_axis *in, *out;
} orders;

static void add_axis(swivel_cpu_axes *group, const swivel_axis *axis) {
    group->axes[group->rank++] = *axis;
    group->count *= axis->extent;
}

static void clear(swivel_cpu_axes *group) {
    group->rank = 0;
    group->count = 1;
}

static int64_t widest(const swivel_cpu_bands *bands) {
    return swivel_min(SWIVEL_CPU_MAX_COLUMNS, LONGEST_ROW / bands->in_element);
}

/* The first `rank` axes of the input are the columns. The rows take all that they can of the others. */
static void group_axes(swivel_cpu_bands *bands, orders axes, int rank) {
    swivel_cpu_axes *rows = &bands->rows;
    int64_t limit = INT64_MAX, chain = bands->out_element;
    clear(rows);
    clear(&bands->columns);
    clear(&bands->segments);
    clear(&bands->matrices);
    for (const swivel_axis *axis = axes.in; axis < axes.in + rank; axis++) {
        add_axis(&bands->columns, axis);
        limit = swivel_min(limit, axis->out);
    }
    for (const swivel_axis *axis = axes.out; axis->out < limit && axis->out == chain; axis++) {
        add_axis(rows, axis);
        chain *= axis->extent;
    }
    for (const swivel_axis *axis = axes.in + rank; axis < axes.in + axes.rank; axis++) {
        int is_near = bands->matrices.rank == 0 && llabs(axis->in) < PAGE &&
                      bands->columns.count * bands->segments.count * axis->extent <= widest(bands);
        if (rows->rank == 0 || axis->out > rows->axes[rows->rank - 1].out)
            add_axis(is_near ? &bands->segments : &bands->matrices, axis);
    }
}

/* For incomplete blocks, the ends of chains, and the starts of sweeps and of segments. The weights were
 * fitted to timings of 100 shapes on Zen 5. The kernels need a chain to start and to end in different bands.
 */
static float cost_of(const swivel_cpu_bands *bands) {
    int64_t rows = bands->rows.count, columns = bands->columns.count;
    if (rows <= bands->height)
        return INFINITY;
    float row = fminf((float)(columns * bands->in_element), 16384);
    return 0.7F * swivel_cpu_waste(rows, bands->height) +
           1.2F * swivel_cpu_waste(columns, swivel_min(bands->step, 16)) +
           100 / (float)(rows * bands->out_element) + 100 / fminf(row * (float)bands->segments.count, 16384) +
           (bands->kernel->rows ? 24.F : 400.F) / row;
}

static int serves(const swivel_cpu_band_kernel *kernel, swivel_cpu_convert_function *convert,
                  int64_t element) {
    return kernel->convert == convert &&
           (kernel->rows ? kernel->in_element == element : element >= SHORTEST_RUN && element <= LONGEST_RUN);
}

static int choose_axes(swivel_cpu_bands *bands, orders axes) {
    int best = 0;
    float lowest = HIGHEST_COST;
    int64_t row = bands->in_element;
    for (int rank = 1; rank < axes.rank && axes.in[rank - 1].in == row; rank++) {
        row *= axes.in[rank - 1].extent;
        group_axes(bands, axes, rank);
        float cost = cost_of(bands);
        if (cost < lowest) {
            lowest = cost;
            best = rank;
        }
    }
    if (best)
        group_axes(bands, axes, best);
    return best;
}

static int64_t bits_of(const swivel_cpu_axes *group, int is_output) {
    int64_t bits = 0;
    for (int i = 0; i < group->rank; i++)
        bits |= is_output ? group->axes[i].out : group->axes[i].in;
    return bits;
}

/* A taller band streams two lines to each column. Zen 5 needs that where neighbouring columns lie multiples
 * of 512 bytes apart. Xeons gain wherever their prefetchers can follow the rows. */
static int is_better(const swivel_cpu_band_kernel *taller, const swivel_cpu_bands *bands, int is_on_amd) {
    if (!taller->run || !serves(taller, bands->kernel->convert, bands->in_element) ||
        taller->rows >= bands->rows.count)
        return 0;
    int64_t bits = 0;
    for (int64_t i = 0, count = 1; i < bands->columns.rank && count < NEIGHBOURS;
         count *= bands->columns.axes[i++].extent)
        bits |= bands->columns.axes[i].out;
    return is_on_amd ? bits % 512 == 0 : taller->rows <= 32;
}

static void size_bands(swivel_cpu_bands *bands, int is_on_amd) {
    const swivel_cpu_band_kernel *taller = bands->kernel + 1;
    int64_t lead = LEAD_LINES;
    if (is_better(taller, bands, is_on_amd)) {
        bands->kernel = taller;
        bands->height = taller->rows;
        lead = is_on_amd ? lead / 2 : lead;
    }
    int64_t columns = bands->columns.count;
    int64_t parts = swivel_divide_up(columns, widest(bands));
    bands->width = swivel_min(swivel_round_up(swivel_divide_up(columns, parts), bands->step), columns);
    bands->down = swivel_divide_up(bands->rows.count, bands->height);
    bands->across = swivel_divide_up(columns, bands->width);
    bands->lead = bands->kernel->rows ? lead * bands->out_element / bands->in_element
                                      : swivel_divide_up(LEAD_BYTES, bands->in_element * bands->height);
    bands->in_bits = bits_of(&bands->rows, 0) | bits_of(&bands->segments, 0) | bits_of(&bands->matrices, 0);
    bands->out_bits =
        bits_of(&bands->columns, 1) | bits_of(&bands->segments, 1) | bits_of(&bands->matrices, 1);
    bands->apart = 1;
    int64_t chain = bands->rows.count * bands->out_element;
    for (int i = 0; i < bands->columns.rank && bands->columns.axes[i].out != chain; i++)
        bands->apart *= bands->columns.axes[i].extent;
}

/* Its prefetchers follow 32 pages, and repay their start only in a long row. */
static int suits_xeon(const swivel_cpu_bands *bands) {
    int64_t sweep = bands->width * bands->segments.count * bands->in_element;
    return bands->height <= 16 || llabs(bands->rows.axes[0].in) < PAGE ||
           (bands->height <= 32 && sweep >= PAGE);
}

int swivel_cpu_choose_bands(swivel_cpu_bands *bands, const swivel_move *move,
                            const swivel_cpu_operation *operation) {
    swivel_cpu_convert_function *convert = operation->convert;
    int has_bytes = !convert && move->rank > 0 && move->axes[0].in == 1 && move->axes[0].out == 1;
    int64_t element = has_bytes ? move->axes[0].extent : operation->in_item;
    const swivel_cpu_band_kernel *kernel = operation->set->bands;
    while (kernel->run && !serves(kernel, convert, element))
        kernel++;
    swivel_move sorted = *move;
    swivel_move_sort_by_input(&sorted);
    if (!kernel->run || (has_bytes && sorted.axes[0].out != 1))
        return 0;
    bands->kernel = kernel;
    bands->in_offset = move->in_offset;
    bands->out_offset = move->out_offset;
    bands->in_element = element;
    bands->out_element = kernel->rows ? kernel->out_element : element;
    bands->step = swivel_divide_up(SWIVEL_LINE, bands->out_element);
    bands->height = kernel->rows ? kernel->rows : swivel_divide_up(SHORTEST_WRITE, element);
    if (!choose_axes(bands,
                     (orders){move->rank - has_bytes, sorted.axes + has_bytes, move->axes + has_bytes}))
        return 0;
    size_bands(bands, operation->is_on_amd);
    return operation->is_on_amd || suits_xeon(bands);
}
