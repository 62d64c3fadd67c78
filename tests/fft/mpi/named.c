/* FFTs on 4 ranks that matter by name: faults that other libraries have had, routes, workspace and refusals.
 *
 * usage: named CHECK... */
#include "fft/mpi/trial.h"

#include "device/device.h"
#include "fft/plan/problem.h"

#include <locale.h>

static swivel_device *device;

static const int SLABS[] = {1, 1, 4}, PENCILS[] = {1, 2, 2}, BRICKS[] = {2, 2, 1}, ROWS[] = {1, 4, 1},
                 Z_PENCILS[] = {2, 2, 1}, CORNERS[] = {2, 1, 2};

/* A null `out` leaves the output to the plan. */
static trial regular_trial(swivel_fft_kind kind, const int64_t *extents, const int *in, const int *out) {
    trial t = {device,
               NULL,
               MPI_COMM_WORLD,
               3,
               {extents[0], extents[1], extents[2], 1},
               .transforms[3] = SWIVEL_UNTRANSFORMED,
               .kind = kind,
               .chooses_output = !out};
    t.in = regular_part(&t, 0, in);
    t.out = regular_part(&t, 1, out ? out : in);
    snprintf(situation, sizeof situation, "kind %d, grid %dx%dx%d", kind, in[0], in[1], in[2]);
    return t;
}

/* The two plans share one workspace, and no array is larger than the plans say. */
static void round_trip(const int *grid) {
    trial there = regular_trial(SWIVEL_FFT_REAL_FORWARD, (int64_t[]){5, 4, 3}, grid, NULL), back = there;
    there.options.own_workspace = back.options.own_workspace = 1;
    swivel_plan *forward = plan_trial(&there);
    back.kind = SWIVEL_FFT_REAL_BACKWARD;
    back.options.scaling = SWIVEL_SCALE_FULL;
    back.in = there.out;
    back.out = there.in;
    back.chooses_output = 0;
    swivel_plan *backward = plan_trial(&back);
    size_t sizes[] = {swivel_plan_workspace_bytes(forward), swivel_plan_workspace_bytes(backward)};
    size_t bytes = sizes[sizes[1] > sizes[0]];
    array work = array_make(device, bytes + GUARD_BYTES), field = array_make(device, array_bytes(&there, 0)),
          spectrum = array_make(device, array_bytes(&there, 1));
    double complex before[60], after[60];
    make_answers(&there, before, after, 1);
    write_input(&there, &field, before);
    array_upload(&work);
    array_upload(&field);
    array_upload(&spectrum);
    OK(swivel_plan_set_workspace(forward, work.memory, bytes));
    OK(swivel_plan_set_workspace(backward, work.memory, bytes));
    OK(swivel_execute(forward, spectrum.memory, field.memory, NULL));
    check_array(&there, &spectrum, 0, after);
    OK(swivel_fill(device, field.memory, 0, field.bytes, "", 1, NULL));
    OK(swivel_execute(backward, field.memory, spectrum.memory, NULL));
    check_array(&back, &field, 0, before);
    OK(swivel_download(device, work.expected, work.memory, bytes));
    array_check(&work, "workspace's array");
    swivel_plan_destroy(forward);
    swivel_plan_destroy(backward);
    array_free(&work);
    array_free(&field);
    array_free(&spectrum);
}

static void real_round_trips(void) {
    round_trip(PENCILS);
    round_trip(ROWS);
    round_trip(SLABS);
}

static void empty_pencils(void) {
    trial t = regular_trial(SWIVEL_FFT_FORWARD, (int64_t[]){8, 8, 1}, Z_PENCILS, PENCILS);
    CHECK(is_empty(&t.out) == (rank_in(t.comm) >= 2), "two ranks should have no x pencil");
    run_trial(&t, 1);
}

/* FFTW's estimate for these is replaced by two transforms. Lines along y are read at a stride. */
static void split_lines(void) {
    static const int64_t lengths[] = {108, 192, 216, 300, 360, 1152, 1440};
    for (int i = 0; i < 4 * (int)(sizeof lengths / sizeof *lengths); i++) {
        int64_t extents[] = {3, 3, 4};
        extents[i % 2] = lengths[i / 4];
        trial t = regular_trial(i / 2 % 2 ? SWIVEL_FFT_BACKWARD : SWIVEL_FFT_FORWARD, extents, SLABS, NULL);
        t.skew = i % 3;
        run_trial(&t, 1);
    }
}

/* A plane of 5 MB would need a pass for each axis. */
static void large_planes(void) {
    trial t = regular_trial(SWIVEL_FFT_FORWARD, (int64_t[]){640, 512, 4}, SLABS, ROWS);
    swivel_plan *plan = plan_trial(&t);
    CHECK(strcmp(swivel_fft_passes(plan), "fft(1) > exchange > fft(0,2)") == 0, "the passes differ");
    execute_trial(&t, plan, 0);
    swivel_plan_destroy(plan);
}

static void huge_grids(void) {
    swivel_fft_problem problem;
    OK(swivel_fft_problem_define(&problem,
                                 &(swivel_fft_grid){3, (int64_t[]){1536, 1536, 1536}, .is_backward = 1},
                                 &(swivel_options){.scaling = SWIVEL_SCALE_FULL}));
    CHECK(problem.scale == 1 / 3623878656.0, "the factor is %g", problem.scale);

    swivel_plan *plan;
    swivel_box all = {(int64_t[3]){0}, (int64_t[]){2048, 1024, 1024}, NULL};
    int64_t elements;
    OK(swivel_plan_fft(
        &plan, device, MPI_COMM_SELF, 3, all.upper, &all, NULL, SWIVEL_FFT_FORWARD, SWIVEL_DOUBLE,
        &(swivel_options){sizeof(swivel_options), SWIVEL_EFFORT_ESTIMATE, .own_workspace = 1}));
    OK(swivel_fft_output(plan, NULL, NULL, NULL, &elements));
    CHECK(elements == 2147483648, "the output has %ld elements", (long)elements);
    swivel_plan_destroy(plan);
}

/* One call to a GPU's library does each of these, so they need no kernel. */
static void library_calls(void) {
    for (int i = 0; i < 8; i++) {
        trial t = {device,
                   NULL,
                   MPI_COMM_SELF,
                   3,
                   {6, 5, 4, 2},
                   .transforms[3] = SWIVEL_UNTRANSFORMED,
                   .kind = (swivel_fft_kind)(i % 4),
                   .precision = (swivel_precision)(i / 4),
                   .options.overwrite_input = 1};
        t.in = regular_part(&t, 0, (int[]){1, 1, 1});
        t.out = regular_part(&t, 1, (int[]){1, 1, 1});
        snprintf(situation, sizeof situation, "kind %d, precision %d", t.kind, t.precision);
        CHECK(run_trial(&t, 1) <= 256, "the plan has a workspace beside the library's");
    }
}

/* Planning a cosine transform on a GPU compiles the kernel for its maps. */
static void kernels_compile(void) {
    for (int i = 0; i < 2 && rank_in(MPI_COMM_WORLD) == 0; i++) {
        trial t = {device,
                   NULL,
                   MPI_COMM_SELF,
                   1,
                   {12, 1},
                   {SWIVEL_DCT_2, SWIVEL_UNTRANSFORMED},
                   SWIVEL_FFT_REAL_FORWARD,
                   (swivel_precision)i,
                   .chooses_output = 1};
        t.in = regular_part(&t, 0, (int[]){1});
        swivel_plan_destroy(plan_trial(&t));
    }
}

/* The library works in place, so one copy to the output is all that it needs. */
static void vkfft_plans(void) {
    swivel_plan *plan;
    swivel_box all = {(int64_t[]){0}, (int64_t[]){16}, NULL};
    if (rank_in(MPI_COMM_WORLD) > 0)
        return;
    CHECK(setlocale(LC_ALL, "C.UTF-8"), "there is no such locale");
    OK(swivel_plan_fft(&plan, device, MPI_COMM_SELF, 1, all.upper, &all, &all, SWIVEL_FFT_FORWARD,
                       SWIVEL_SINGLE, NULL));
    CHECK(strcmp(setlocale(LC_ALL, NULL), "C.UTF-8") == 0, "the locale has changed");
    CHECK(swivel_plan_workspace_bytes(plan) == 0, "the plan has a workspace");
    swivel_plan_destroy(plan);
}

static void expect_exchanges(const int *in, const int *out, int expected) {
    trial t = regular_trial(SWIVEL_FFT_FORWARD, (int64_t[]){64, 64, 64}, in, out);
    swivel_plan *plan = plan_trial(&t);
    int count = 0;
    for (const char *at = swivel_fft_passes(plan); (at = strstr(at, "exchange")); at++)
        count++;
    CHECK(count == expected, "%d exchanges, not %d", count, expected);
    swivel_plan_destroy(plan);
}

static void routes(void) {
    expect_exchanges(SLABS, NULL, 1);
    expect_exchanges(SLABS, ROWS, 1);
    expect_exchanges(SLABS, SLABS, 2);
    expect_exchanges(PENCILS, NULL, 1); /* to slabs, in which y and z are whole */
    expect_exchanges(PENCILS, PENCILS, 2);
    expect_exchanges(BRICKS, SLABS, 1);
}

/* A grid that does not divide evenly has some shares on the way that are a plane or two larger. */
static void check_workspace(trial t) {
    t.options.own_workspace = 1;
    swivel_plan *plan = plan_trial(&t);
    double bytes = fmax((double)array_bytes(&t, 0), (double)array_bytes(&t, 1));
    MPI_Allreduce(MPI_IN_PLACE, &bytes, 1, MPI_DOUBLE, MPI_MAX, t.comm);
    double share = (double)swivel_plan_workspace_bytes(plan) / bytes;
    int is_even = t.extents[0] % 4 == 0 && t.kind < SWIVEL_FFT_REAL_FORWARD;
    CHECK(share <= (device->backend != &swivel_backend_cpu ? 2
                    : is_even                              ? 1
                                                           : 1.07),
          "the workspace is %g arrays", share);
    swivel_plan_destroy(plan);
}

static void workspace(void) {
    const int *grids[] = {SLABS, PENCILS, CORNERS};
    const int64_t extents[][3] = {{128, 96, 80}, {99, 101, 103}};
    for (int i = 0; i < 4 * 3 * 2 * 2 * 2; i++) {
        const int *grid = grids[i / 4 % 3];
        trial t = regular_trial((swivel_fft_kind)(i % 4), extents[i / 48], grid, i / 12 % 2 ? grid : NULL);
        t.options.in_place = i / 24 % 2;
        check_workspace(t);
        t.transforms[1] = i % 3 ? SWIVEL_DCT_2 : SWIVEL_DST_1;
        if (device->backend == &swivel_backend_cpu || i % 5 == 0)
            check_workspace(t);
    }
}

#define REFUSED(call, words)                                                                       \
    CHECK((call) != SWIVEL_SUCCESS && strstr(swivel_last_error(), words), "no '%s' in: %s", words, \
          swivel_last_error())

static swivel_status plan_only(trial t) {
    swivel_plan *plan;
    t.options.size = sizeof t.options;
    t.options.transforms = t.transforms;
    swivel_status status =
        swivel_plan_fft(&plan, device, t.comm, t.rank, t.extents, &(swivel_box){t.in.lower, t.in.upper, NULL},
                        NULL, t.kind, t.precision, &t.options);
    CHECK(status == SWIVEL_SUCCESS || !plan, "a failure gave a plan");
    swivel_plan_destroy(plan);
    return status;
}

/* One rank's mistake fails on all. */
#define MISTAKE(change, words)        \
    do {                              \
        trial t = good;               \
        if (rank_in(t.comm) == 2)     \
            change;                   \
        REFUSED(plan_only(t), words); \
    } while (0)

static void bad_plans(void) {
    trial good = regular_trial(SWIVEL_FFT_FORWARD, (int64_t[]){1, 8, 8}, SLABS, NULL);
    swivel_arithmetic doubling = {.alpha = {2}};
    MISTAKE(t.rank = 5, "must be from 1 to 4");
    MISTAKE(t.extents[1] = 0, "second axis is 0");
    MISTAKE(t.extents[1] = INT64_C(1) << 40, "at most 2^28");
    MISTAKE(t.extents[0] = t.extents[1] = t.extents[2] = 1 << 28, "overflows");
    MISTAKE(t.extents[1] = 9, "differ in the extents");
    MISTAKE(t.kind = (swivel_fft_kind)7, "no kind of FFT");
    MISTAKE(t.kind = SWIVEL_FFT_BACKWARD, "differ in the kind");
    MISTAKE(t.precision = SWIVEL_HALF, "single or double");
    MISTAKE(t.transforms[0] = SWIVEL_DCT_1, "needs at least 2");
    MISTAKE(t.transforms[1] = SWIVEL_FOURIER_HALVED, "Only a real transform");
    MISTAKE(t.transforms[1] = (swivel_transform)99, "no value 99");
    MISTAKE(t.transforms[1] = SWIVEL_DST_2, "differ in the option 'transforms'");
    MISTAKE(t.options.batch = -1, "negative");
    MISTAKE(t.options.scaling = (swivel_scaling)3, "no value 3");
    MISTAKE(t.options.travel_precision = (swivel_precision)9, "no value 9");
    MISTAKE(t.options = ((swivel_options){.batch = 2, .in_batch_stride = 3, .overwrite_input = 1}),
            "the batch stride");
    MISTAKE(t.options.arithmetic = &doubling, "no arithmetic");
    MISTAKE(t.options.out_offset = 1, "takes no offset");
    MISTAKE(t.in.upper[1] = 9, "outside the grid, which has 8 points along its second axis");
    MISTAKE(t.in.upper[2]++, "overlap");
    MISTAKE(t.in.upper[2]--, "leave 8 points");
    MISTAKE(t.options.batch = INT64_C(1) << 40, "may hold 2^42");
    OK(plan_only(good));
    good.options.transport = SWIVEL_TRANSPORT_CUFFTMP;
    REFUSED(plan_only(good), "cufftmp");
}

static void bad_executions(void) {
    trial t = regular_trial(SWIVEL_FFT_FORWARD, (int64_t[]){8, 8, 8}, SLABS, SLABS);
    t.options.own_workspace = 1;
    swivel_plan *plan = plan_trial(&t);
    array in = array_make(device, array_bytes(&t, 0)), out = array_make(device, in.bytes),
          work = array_make(device, swivel_plan_workspace_bytes(plan));
    int errs = rank_in(t.comm) == 1;
    array_upload(&in);
    array_upload(&out);
    REFUSED(swivel_execute(plan, out.memory, in.memory, NULL), "needs a workspace");
    OK(swivel_plan_set_workspace(plan, work.memory, work.bytes));
    REFUSED(swivel_execute(plan, out.memory, errs ? NULL : in.memory, NULL), "'in' is null");
    if (device->backend->has_addresses) {
        REFUSED(swivel_execute(plan, errs ? (char *)in.memory + 16 : out.memory, in.memory, NULL), "overlap");
        REFUSED(swivel_execute(plan, (char *)out.memory + errs, in.memory, NULL), "aligned to a real");
    }
    swivel_stream foreign = {0};
    REFUSED(swivel_execute(plan, out.memory, in.memory, errs ? &foreign : NULL), "different devices");
    array_check(&out, "output of refused executions");
    execute_trial(&t, plan, 1);
    swivel_plan_destroy(plan);
    array_free(&in);
    array_free(&out);
    array_free(&work);
}

int main(int count, char **arguments) {
#define NAMED(function) \
    { #function, function }
    static const struct {
        const char *name;
        void (*run)(void);
    } checks[] = {NAMED(real_round_trips), NAMED(empty_pencils), NAMED(huge_grids),  NAMED(routes),
                  NAMED(kernels_compile),  NAMED(library_calls), NAMED(workspace),   NAMED(bad_plans),
                  NAMED(bad_executions),   NAMED(vkfft_plans),   NAMED(split_lines), NAMED(large_planes)};
    device = begin_fft_job();
    CHECK(count > 1 && size_of(MPI_COMM_WORLD) == 4, "usage: mpirun -n 4 named CHECK...");
    for (int i = 1; i < count; i++) {
        size_t at = 0;
        while (at + 1 < sizeof checks / sizeof *checks && strcmp(checks[at].name, arguments[i]) != 0)
            at++;
        CHECK(strcmp(checks[at].name, arguments[i]) == 0, "there is no check '%s'", arguments[i]);
        checks[at].run();
        if (rank_in(MPI_COMM_WORLD) == 0)
            printf("%s: right\n", arguments[i]);
    }
    return end_job(device);
}
