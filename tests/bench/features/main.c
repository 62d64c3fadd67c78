/* Checks and times each feature from C and from Fortran at three sizes, and gives its peak memory.
 *
 * features [NAME...] */
#include "bench/features/feature.h"
#include "bench/features/peak.h"
#include "bench/mpi/rivals.h"

#include "base/integers.h"

#include <math.h>

static const int64_t GRIDS[SIZES][3] = {{8, 8, 8}, {120, 100, 160}, {120, 100, 1600}};
static const double SECONDS_A_LANGUAGE = 0.02;

/* An array has room for the largest grid with its ghost cells. Large results are checked at a prime step. */
enum { CAPACITY = 124 * 104 * 1604, CHECKED_STEP = 61, LEAST_SAMPLES = 3, MOST_SAMPLES = 15 };

static void *ramps;

static void make_array(void **address, void **memory) {
    OK(swivel_view_alloc(job.device, address, 1, &(int64_t){CAPACITY}, sizeof(double), SWIVEL_ON_DEVICE));
    OK(swivel_view_memory(job.device, memory, &(swivel_view){*address, sizeof(double), CAPACITY, 1},
                          "array"));
}

static void make_arrays(void) {
    size_t bytes = (CAPACITY + 1) * sizeof(double);
    make_array(&job.in_array, &job.in);
    make_array(&job.out_array, &job.out);
    OK(swivel_alloc(job.device, &ramps, bytes));
    OK(swivel_alloc_pinned(job.device, (void **)&job.pinned, bytes));
    CHECK((job.pageable = malloc(bytes)), "out of memory");
    for (int64_t i = 0; i <= CAPACITY; i++)
        job.pinned[i] = ramp(job.rank, i);
    OK(swivel_upload(job.device, ramps, job.pinned, bytes));
}

static void reset(void *memory, size_t first) {
    int64_t elements = swivel_min(job.count > MOST_THINGS ? 2 * job.count : 16L * MOST_THINGS, CAPACITY);
    OK(swivel_copy(job.device, memory, 0, ramps, first * sizeof(double), (size_t)elements * sizeof(double)));
}

static void check_output(const feature *it) {
    OK(swivel_download(job.device, job.pinned, job.out, (size_t)job.count * sizeof(double)));
    for (int64_t i = 0; i<job.count; i += job.count> MOST_THINGS ? CHECKED_STEP : 1)
        CHECK(isnan(it->expected(i)) || fabs(job.pinned[i] - it->expected(i)) < 1e-6,
              "element %ld is %g, not %g", (long)i, job.pinned[i], it->expected(i));
}

static peak checked_call(const feature *it, int language) {
    snprintf(situation, sizeof situation, "%s of %ld from %s", it->name, (long)job.count,
             language == FROM_C ? "C" : "Fortran");
    swivel_plan_destroy(job.plan);
    job.plan = NULL;
    reset(job.out, 1);
    peak_start(job.device);
    if (it->plan[language])
        it->plan[language]();
    it->run[language]();
    peak most = peak_stop();
    if (it->expected)
        check_output(it);
    return most;
}

static void call(void *function) {
    (*(void (*const *)(void))function)();
}

static void time_calls(const feature *it, const char *step, void (*const calls[LANGUAGES])(void),
                       const peak peaks[LANGUAGES]) {
    contest all = {.device = job.device};
    const rival *c = enter(&all, "C", call, (void *)&calls[FROM_C]);
    const rival *fortran = enter(&all, "Fortran", call, (void *)&calls[FROM_FORTRAN]);
    double affordable = fmin(SECONDS_A_LANGUAGE / time_rival(&all, c, 1), MOST_SAMPLES);
    time_contest(&all, (int)fmax(affordable, LEAST_SAMPLES));
    if (job.rank > 0)
        return;
    printf("%-11s %-4s %8ld %-8s %11.3f %11.3f %5.2f %10.3f %10.3f", it->name, step, (long)job.count,
           it->unit ? it->unit : "elements", 1e6 * c->median, 1e6 * fortran->median,
           fortran->median / c->median, 1e9 * c->median / (double)job.count,
           1e9 * fortran->median / (double)job.count);
    for (int language = 0; peaks && language < LANGUAGES; language++)
        printf(" %9.1f %9.1f", (double)peaks[language].heap / 1024, (double)peaks[language].device / 1024);
    puts("");
    fflush(stdout);
}

static void time_feature(const feature *it, int size) {
    const int64_t *grid = GRIDS[it->unit ? 0 : size];
    memcpy(job.extents, grid, sizeof job.extents);
    job.count = it->unit ? it->counts[size] : grid[0] * grid[1] * grid[2];
    reset(job.in, 0);
    if (it->prepare)
        it->prepare();
    fortran_see_job();
    checked_call(it, FROM_C); /* compiles kernels and starts libraries */
    peak peaks[LANGUAGES];
    for (int language = 0; language < LANGUAGES; language++)
        peaks[language] = checked_call(it, language);
    if (it->plan[FROM_C])
        time_calls(it, "plan", it->plan, NULL);
    time_calls(it, "run", it->run, peaks);
    if (it->release)
        it->release();
}

static int is_wanted(const feature *it, char **names) {
    int is_named = !*names;
    for (; *names; names++)
        is_named |= strcmp(*names, it->name) == 0;
    return is_named && !(it->needs_kernels && is_host(job.device));
}

int main(int count, char **arguments) {
    (void)count;
    job.device = begin_benchmark();
    job.rank = rank_in(MPI_COMM_WORLD);
    job.ranks = size_of(MPI_COMM_WORLD);
    make_arrays();
    if (job.rank == 0)
        printf("%s, %d ranks\n%46s %17s %21s %19s %19s\n%46s %11s %5s %10s %10s %9s %9s %9s %9s\n",
               job.device->name, job.ranks, "us a call", "", "ns a unit", "peak KiB, C", "Fortran", "C",
               "Fortran", "ratio", "C", "Fortran", "heap", "device", "heap", "device");
    for (const feature *it = features; it->name; it++)
        for (int size = 0; size < SIZES && is_wanted(it, arguments + 1); size++)
            time_feature(it, size);
    swivel_plan_destroy(job.plan);
    free(job.pageable);
    return end_job(job.device);
}
