/* Plans and runs a split line. */
#include "fft/cpu/split.h"

#include "base/integers.h"
#include "base/memory.h"
#include "fft/cpu/vectors.h"

#include <swivel/fftw.h>

#include <math.h>
#include <string.h>

/* Lengths whose estimates are good. Of the second, the better come first. */
static const int64_t FIRST_LENGTHS[] = {10, 12, 14, 16, 20, 32, 48, 72, 96},
                     SECOND_LENGTHS[] = {12, 15, 9, 5, 3};

/* A longer line and its factors leave the first cache, and the gain is gone. */
enum { LONGEST = 96 * 12, NUMBER = 2 * sizeof(double) };

/* Two complex numbers. */
typedef double pair __attribute__((vector_size(2 * NUMBER), aligned(NUMBER), may_alias));

typedef struct {
    swivel_fftw_plan first, second;
    int64_t pairs;
    pair (*twiddles)[2]; /* for the numbers, and for them with their parts swapped */
} split_line;

FOR_EACH_INSTRUCTION_SET static void run(void *plan, void *out, void *in) {
    const split_line *line = plan;
    _Alignas(2 * NUMBER) pair between[LONGEST / 2];
    line->first.run(line->first.plan, between, in);
    for (int64_t i = 0; i < line->pairs; i++) {
        pair z = between[i];
        between[i] = z * line->twiddles[i][0] + (pair){z[1], z[0], z[3], z[2]} * line->twiddles[i][1];
    }
    line->second.run(line->second.plan, out, between);
}

static void destroy(void *plan) {
    split_line *line = plan;
    swivel_fftw_destroy(&line->first);
    swivel_fftw_destroy(&line->second);
    free(line->twiddles);
    free(line);
}

/* Gives 0 if the length has no two such factors. */
static int64_t first_length(int64_t length) {
    for (int second = 0; second < SWIVEL_COUNT(SECOND_LENGTHS) && length <= LONGEST; second++)
        for (int first = 0; first < SWIVEL_COUNT(FIRST_LENGTHS); first++)
            if (FIRST_LENGTHS[first] * SECOND_LENGTHS[second] == length)
                return FIRST_LENGTHS[first];
    return 0;
}

/* A lone line's plan has a loop over plans only if it has three levels. */
static int is_nested(const swivel_fftw_plan *plan) {
    char *text = fftw_sprint_plan(plan->plan);
    int has_loop = text && strstr(text, "dft-vrank");
    free(text);
    return has_loop;
}

static swivel_status make_twiddles(split_line *line, int64_t length, int64_t first, int is_backward) {
    line->pairs = length / 2;
    if (posix_memalign((void **)&line->twiddles, sizeof *line->twiddles,
                       (size_t)line->pairs * sizeof *line->twiddles))
        return swivel_host_exhausted();
    for (int64_t i = 0; i < length; i++) {
        int64_t turns = i / first * (i % first);
        long double angle = (is_backward ? 2 : -2) * M_PIl * (long double)turns / (long double)length;
        double cosine = (double)cosl(angle), sine = (double)sinl(angle);
        pair *factors = line->twiddles[i / 2];
        for (int part = 0; part < 2; part++) {
            factors[0][i % 2 * 2 + part] = cosine;
            factors[1][i % 2 * 2 + part] = part ? sine : -sine;
        }
    }
    return SWIVEL_SUCCESS;
}

swivel_status swivel_fftw_split(swivel_fftw_plan *plan, const swivel_fftw_request *request) {
    swivel_axis whole = request->line;
    int64_t first = first_length(whole.extent);
    if (!first || request->effort == SWIVEL_EFFORT_MEASURE || request->transform != SWIVEL_FOURIER ||
        request->precision != SWIVEL_DOUBLE || request->lines.extent > 1 || !is_nested(plan))
        return SWIVEL_SUCCESS;
    split_line *line;
    SWIVEL_TRY(SWIVEL_NEW(line, 1));
    swivel_fftw_destroy(plan);
    *plan = (swivel_fftw_plan){line, run, destroy};
    int64_t second = whole.extent / first;
    swivel_fftw_request half = *request;
    half.line = (swivel_axis){first, second * whole.in, NUMBER};
    half.lines = (swivel_axis){second, whole.in, first * NUMBER};
    SWIVEL_TRY(swivel_fftw_create(&line->first, &half));
    half.line = (swivel_axis){second, first * NUMBER, first * whole.out};
    half.lines = (swivel_axis){first, NUMBER, whole.out};
    SWIVEL_TRY(swivel_fftw_create(&line->second, &half));
    return make_twiddles(line, whole.extent, first, request->is_backward);
}
