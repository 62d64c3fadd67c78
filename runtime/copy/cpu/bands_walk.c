/* Visits the bands of a move in order, and lists the offsets of their rows and columns as it goes. */
#include "copy/cpu/bands.h"

#include "base/integers.h"

static const int64_t SKEWED_STEPS = 24;

/* A place along a group of axes. */
typedef struct {
    const swivel_cpu_axes *group;
    int64_t in, out, indices[SWIVEL_MAX_AXES];
} odometer;

typedef struct {
    const swivel_cpu_bands *bands;
    char *out;
    const char *in;
    int64_t first, end, number; /* of bands */
    int64_t down, across;
    int64_t skew,
        bands_down; /* the rows that the first band of each chain lacks, and the bands that it takes */
    odometer row, matrix;
} walk;

typedef struct {
    swivel_cpu_band band;
    int64_t across, rows[SWIVEL_CPU_MAX_ROWS];
} visit;

typedef struct {
    swivel_cpu_sweep sweep;
    int64_t across; /* for which the lists hold */
    int64_t columns[SWIVEL_CPU_MAX_COLUMNS];
    swivel_cpu_stretch steps[SWIVEL_CPU_MAX_COLUMNS];
} crossing;

static inline void turn(odometer *at, int axis, int64_t steps) {
    at->indices[axis] += steps;
    at->in += steps * at->group->axes[axis].in;
    at->out += steps * at->group->axes[axis].out;
}

static void seek(odometer *at, const swivel_cpu_axes *group, int64_t number) {
    *at = (odometer){.group = group};
    for (int i = 0; i < group->rank && number > 0; number /= group->axes[i++].extent)
        turn(at, i, number % group->axes[i].extent);
}

/* Gives 0 when it returns to the start. */
static inline int advance(odometer *at) {
    for (int i = 0; i < at->group->rank; i++) {
        if (at->indices[i] + 1 < at->group->axes[i].extent) {
            turn(at, i, 1);
            return 1;
        }
        turn(at, i, -at->indices[i]);
    }
    return 0;
}

/* Lists the next `count` offsets on one side, plus `base`. */
static inline void list(int64_t *offsets, int64_t count, odometer *at, int is_output, int64_t base) {
    const swivel_axis *axis = at->group->axes;
    for (int64_t stride = is_output ? axis->out : axis->in; count > 0; advance(at)) {
        int64_t part = swivel_min(count, axis->extent - at->indices[0]);
        for (int64_t i = 0, offset = base + (is_output ? at->out : at->in); i < part; i++, offset += stride)
            *offsets++ = offset;
        count -= part;
        turn(at, 0, part - 1);
    }
}

/* If all rows or all columns start at one place in a line, as they do in many arrays from malloc, the first
 * band or step is shorter by this many elements, so that the others start lines. A few do not repay that. */
static int64_t skew_of(const char *start, int64_t bits, int64_t element, int64_t steps) {
    int64_t before = (int64_t)((uintptr_t)start % SWIVEL_LINE);
    return bits % SWIVEL_LINE || before % element || steps < SKEWED_STEPS ? 0 : before / element;
}

static int64_t top_row(const walk *at) {
    return swivel_max(at->down * at->bands->height - at->skew, 0);
}

/* Where each column starts a line, no band leaves anything to the next. */
static void take_band(visit *next, walk *at) {
    const swivel_cpu_bands *bands = at->bands;
    int64_t row = top_row(at),
            height = swivel_min((at->down + 1) * bands->height - at->skew, bands->rows.count) - row;
    list(next->rows, height, &at->row, 0, 0);
    for (int64_t i = height; i < bands->height; i++)
        next->rows[i] = next->rows[0];
    char *out = at->out + at->matrix.out + row * bands->out_element;
    int is_aligned = bands->kernel->rows && ((uintptr_t)out | (uintptr_t)bands->out_bits) % SWIVEL_LINE == 0;
    int64_t top = at->number - at->down, bottom = top + at->bands_down;
    next->across = at->across;
    next->band = (swivel_cpu_band){
        .in = at->in + at->matrix.in + at->across * bands->width * bands->in_element,
        .out = out,
        .rows = next->rows,
        .length = height * bands->out_element,
        .starts = !is_aligned && at->number == swivel_max(top, at->first),
        .ends = is_aligned ? height < bands->height : at->number + 1 == swivel_min(bottom, at->end),
        .is_whole = top >= at->first && bottom <= at->end,
        .is_aligned = is_aligned};
    at->number++;
    if (++at->down < at->bands_down)
        return;
    at->down = 0;
    if (++at->across < bands->across)
        return;
    at->across = 0;
    advance(&at->matrix);
}

static void list_crossing(crossing *lists, const walk *at, int64_t across) {
    const swivel_cpu_bands *bands = at->bands;
    swivel_cpu_sweep *sweep = &lists->sweep;
    int64_t start = across * bands->width, count = swivel_min(bands->width, bands->columns.count - start);
    int64_t skew = skew_of(at->in, bands->in_bits, bands->in_element, count / bands->step);
    odometer segment, column;
    lists->across = across;
    sweep->step_count = sweep->column_count = 0;
    seek(&segment, &bands->segments, 0);
    do {
        for (int64_t first = 0, end = bands->step - skew; first < count; first = end, end += bands->step) {
            int64_t in = segment.in + first * bands->in_element, width = swivel_min(end, count) - first;
            lists->steps[sweep->step_count++] =
                (swivel_cpu_stretch){in, in + width * bands->in_element - 1,
                                     (int32_t)(sweep->column_count + first), (int16_t)width, first == 0};
        }
        seek(&column, &bands->columns, start);
        list(lists->columns + sweep->column_count, count, &column, 1, segment.out);
        sweep->column_count += count;
    } while (advance(&segment));
    sweep->lead = swivel_min(bands->lead, sweep->step_count);
}

void swivel_cpu_bands_run(const swivel_cpu_bands *bands, const swivel_cpu_scaling *scaling,
                          swivel_cpu_combiner *combiner, char *out, const char *in, int64_t first,
                          int64_t end) {
    walk at = {.bands = bands, .out = out + bands->out_offset, .in = in + bands->in_offset};
    at.skew = skew_of(at.out, bands->out_bits, bands->out_element, bands->down);
    at.bands_down = swivel_divide_up(bands->rows.count + at.skew, bands->height);
    int64_t chain = first / bands->down;
    at.down = first % bands->down;
    at.across = chain % bands->across;
    at.first = at.number = chain * at.bands_down + at.down;
    at.end = end / bands->down * at.bands_down + end % bands->down;
    seek(&at.row, &bands->rows, top_row(&at));
    seek(&at.matrix, &bands->matrices, chain / bands->across);
    crossing lists;
    lists.across = -1;
    lists.sweep = (swivel_cpu_sweep){.steps = lists.steps,
                                     .columns = lists.columns,
                                     .chain = bands->rows.count * bands->out_element,
                                     .apart = bands->apart,
                                     .combiner = combiner,
                                     .scaling = scaling};
    visit visits[2];
    take_band(&visits[at.first % 2], &at);
    for (int64_t number = at.first; number < at.end; number++) {
        visit *own = &visits[number % 2], *next = own;
        if (number + 1 < at.end)
            take_band(next = &visits[(number + 1) % 2], &at);
        if (own->across != lists.across)
            list_crossing(&lists, &at, own->across);
        bands->kernel->run(&own->band, &next->band, &lists.sweep);
    }
}
