/* Plans lines with FFTW, whose planner serves one thread at a time. */
#include "fft/cpu/fftw.h"

#include "base/integers.h"
#include "base/memory.h"
#include "fft/plan/view.h"

#include <swivel/fftw.h>

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

static pthread_mutex_t planner = PTHREAD_MUTEX_INITIALIZER;

static const fftw_r2r_kind KINDS[] = {
    [SWIVEL_DCT_1] = FFTW_REDFT00, [SWIVEL_DCT_2] = FFTW_REDFT10, [SWIVEL_DCT_3] = FFTW_REDFT01,
    [SWIVEL_DCT_4] = FFTW_REDFT11, [SWIVEL_DST_1] = FFTW_RODFT00, [SWIVEL_DST_2] = FFTW_RODFT10,
    [SWIVEL_DST_3] = FFTW_RODFT01, [SWIVEL_DST_4] = FFTW_RODFT11};

/* Gives the line, the lines and the two parts of a complex number in FFTW's units, and returns the flags. */
static unsigned describe(fftw_iodim64 *dims, const swivel_fftw_request *request, int64_t real_bytes) {
    int is_complex = request->transform == SWIVEL_FOURIER,
        halves = request->transform == SWIVEL_FOURIER_HALVED;
    int64_t in = real_bytes << (is_complex || (halves && request->is_backward));
    int64_t out = real_bytes << (is_complex || (halves && !request->is_backward));
    dims[0] = (fftw_iodim64){request->line.extent, request->line.in / in, request->line.out / out};
    dims[1] = (fftw_iodim64){request->lines.extent, request->lines.in / in, request->lines.out / out};
    dims[2] = (fftw_iodim64){2, 1, 1};
    return (request->effort == SWIVEL_EFFORT_MEASURE ? FFTW_MEASURE : FFTW_ESTIMATE) |
           (request->may_destroy ? FFTW_DESTROY_INPUT : FFTW_PRESERVE_INPUT) |
           (request->is_unaligned ? FFTW_UNALIGNED : 0);
}

/* A program that uses FFTW's threads has told the one planner so, which would have it share out every line.
 * Only that program's own threads library may be called: starting another would erase the program's plans. */
static int swap_threads(const char *getter, const char *setter, int threads) {
    void *addresses[] = {dlsym(RTLD_DEFAULT, getter), dlsym(RTLD_DEFAULT, setter)};
    int (*get)(void);
    void (*set)(int);
    memcpy((void *)&get, (void *)&addresses[0], sizeof get);
    memcpy((void *)&set, (void *)&addresses[1], sizeof set);
    int before = get && set ? get() : threads;
    if (before != threads)
        set(threads);
    return before;
}

#define REAL double
#define FFTW(name) fftw_##name
#define THREADS(name) "fftw_" #name
#include "fft/cpu/fftw.inc"

#define REAL float
#define FFTW(name) fftwf_##name
#define THREADS(name) "fftwf_" #name
#include "fft/cpu/fftw.inc"

swivel_status swivel_fftw_require(void) {
    return swivel_fftw_load();
}

/* An estimate touches neither array, so their pages cost nothing. */
swivel_status swivel_fftw_create(swivel_fftw_plan *plan, const swivel_fftw_request *request) {
    const swivel_axis *line = &request->line, *lines = &request->lines;
    int64_t in_bytes =
        swivel_round_up(line->extent * line->in + lines->extent * lines->in + 1, SWIVEL_FFT_CACHE_LINE);
    int64_t out_bytes =
        swivel_round_up(line->extent * line->out + lines->extent * lines->out + 1, SWIVEL_FFT_CACHE_LINE);
    char *arrays;
    if (posix_memalign((void **)&arrays, SWIVEL_FFT_CACHE_LINE, (size_t)(in_bytes + out_bytes)) != 0)
        return swivel_host_exhausted();
    pthread_mutex_lock(&planner);
    *plan = (request->precision == SWIVEL_DOUBLE ? fftw_create : fftwf_create)(request, arrays + in_bytes,
                                                                               arrays);
    pthread_mutex_unlock(&planner);
    free(arrays);
    /* FFTW plans every such problem, so the loader has found no library of this precision, and has said so.
     */
    return plan->plan ? SWIVEL_SUCCESS : SWIVEL_ERROR_UNAVAILABLE;
}

void swivel_fftw_destroy(swivel_fftw_plan *plan) {
    if (plan->plan)
        plan->destroy(plan->plan);
}
