/* The table of features, with their calls from C and their right results. A rank's grid is its own, or for
 * the collective features its slab of one that is `ranks` times as long in z. */
#include "bench/features/feature.h"
#include "reshape/mpi/harness.h"

#include <ftw.h>
#include <math.h>

/* Defines NAME from C, and declares its twin in from_fortran.f90. */
#define CALLS(name)            \
    void fortran_##name(void); \
    static void name(void)
#define BOTH(name) \
    { name, fortran_##name }
#define EACH(i) for (int i = 0; i < job.count; i++)
#define NX job.extents[0]
#define NY job.extents[1]
#define NZ job.extents[2]

enum { ELEMENT = sizeof(double), SMALL_ARRAY = 512, GHOSTS = 2, REGION = 4, THREADS = 256 };

static size_t grid_bytes(void) {
    return (size_t)job.count * ELEMENT;
}

static double unchanged(int64_t i) {
    return ramp(job.rank, i);
}

static double one_and_a_half(int64_t i) {
    (void)i;
    return 1.5;
}

CALLS(devices) {
    EACH(i) OK(swivel_device_open((swivel_device **)&job.things[i], NULL));
    EACH(i) swivel_device_close(job.things[i]);
}

CALLS(allocate) {
    EACH(i) OK(swivel_alloc(job.device, &job.things[i], (size_t)SMALL_ARRAY * ELEMENT));
    EACH(i) OK(swivel_free(job.device, job.things[i]));
}

static void make_live_arrays(void) {
    EACH(i) {
        OK(swivel_view_alloc(job.device, &job.arrays[i], 0, NULL, ELEMENT, SWIVEL_ON_DEVICE));
        OK(swivel_view_memory(job.device, &job.things[i], &(swivel_view){job.arrays[i], ELEMENT, 1, 1},
                              "live"));
    }
}

static void free_live_arrays(void) {
    EACH(i) OK(swivel_free(job.device, job.arrays[i]));
}

CALLS(gather) {
    EACH(i) OK(swivel_fill(job.device, job.things[i], 0, ELEMENT, &(double){1.5}, ELEMENT, NULL));
    EACH(i) OK(swivel_copy_async(job.device, job.out, (size_t)i * ELEMENT, job.things[i], 0, ELEMENT, NULL));
}

CALLS(streams) {
    EACH(i) OK(swivel_stream_create(job.device, (swivel_stream **)&job.things[i], SWIVEL_PRIORITY_NORMAL));
    OK(swivel_device_check(job.device));
    EACH(i) swivel_stream_destroy(job.things[i]);
}

CALLS(events) {
    int is_done;
    EACH(i) OK(swivel_event_create(job.device, (swivel_event **)&job.things[i]));
    EACH(i) OK(swivel_event_record(job.things[i], NULL));
    EACH(i) {
        OK(swivel_event_sync(job.things[i]));
        OK(swivel_event_query(job.things[i], &is_done));
        CHECK(is_done, "an event is not reached");
        swivel_event_destroy(job.things[i]);
    }
}

CALLS(pageable) {
    OK(swivel_download(job.device, job.pageable, job.in, grid_bytes()));
    OK(swivel_upload(job.device, job.out, job.pageable, grid_bytes()));
}

CALLS(pinned) {
    OK(swivel_download_async(job.device, job.pinned, job.in, 0, grid_bytes(), NULL));
    OK(swivel_upload_async(job.device, job.out, 0, job.pinned, grid_bytes(), NULL));
}

CALLS(copy) {
    OK(swivel_copy_async(job.device, job.out, 0, job.in, 0, grid_bytes(), NULL));
}

CALLS(fill) {
    OK(swivel_fill(job.device, job.out, 0, grid_bytes(), &(double){1.5}, ELEMENT, NULL));
}

CALLS(execute) {
    OK(swivel_execute(job.plan, job.out, job.in, NULL));
}

CALLS(execute_in_place) {
    OK(swivel_execute(job.plan, job.out, job.out, NULL));
}

static swivel_plan **new_plan(void) {
    swivel_plan_destroy(job.plan);
    return &job.plan;
}

static void plan_transpose(swivel_options options) {
    options.size = sizeof options;
    OK(swivel_plan_transpose(new_plan(), job.device, 3, job.extents, (int[]){1, 2, 0}, ELEMENT, &options));
}

CALLS(transpose) {
    plan_transpose((swivel_options){0});
}

static double transposed(int64_t i) {
    return unchanged(i / (NY * NZ) + NX * (i % (NY * NZ)));
}

CALLS(arithmetic) {
    plan_transpose((swivel_options){.arithmetic = &(swivel_arithmetic){.alpha = {2}, .beta = {-1}}});
}

static double accumulated(int64_t i) {
    return 2 * transposed(i) - unchanged(i + 1);
}

CALLS(in_place) {
    plan_transpose((swivel_options){.in_place = 1});
}

static double transposed_in_place(int64_t i) {
    return transposed(i) + 1;
}

/* out(:nx/2, :, :) = in(::2, :, nz:1:-1) */
CALLS(section) {
    swivel_region region = {3, (int64_t[]){NX / 2, NY, NZ}, (int64_t[]){2, NX, -NX * NY},
                            (int64_t[]){1, NX, NX * NY}, .in_offset = NX * NY * (NZ - 1)};
    OK(swivel_plan_copy(new_plan(), job.device, 1, &region, ELEMENT, NULL));
}

static double sectioned(int64_t i) {
    int64_t x = i % NX, y = i / NX % NY, z = i / (NX * NY);
    return unchanged(x < NX / 2 ? 2 * x + NX * (y + NY * (NZ - 1 - z)) : i + 1);
}

/* Transposes small matrices, and reverses their order. */
CALLS(regions) {
    static const int64_t extents[] = {REGION, REGION}, strides[] = {REGION, 1};
    static swivel_region list[MOST_THINGS];
    EACH(i)
    list[i] = (swivel_region){
        2, extents, NULL, strides, (job.count - 1 - i) * REGION * REGION, (int64_t)i * REGION * REGION};
    OK(swivel_plan_copy(new_plan(), job.device, (int)job.count, list, ELEMENT, NULL));
}

CALLS(execute_regions) {
    execute();
}

static double reversed(int64_t i) {
    return unchanged(((job.count - 1 - i / REGION / REGION) * REGION + i % REGION) * REGION +
                     i / REGION % REGION);
}

static void write_kernels(int count) {
    char *end = job.text;
    for (int i = 0; i < count; i++)
        end += sprintf(end,
                       "SW_KERNEL void set_%d(SW_GLOBAL double *a, sw_i64 n) {"
                       " if (sw_index(x) < n) a[sw_index(x)] = 1.5; }\n",
                       i);
}

static void write_module(void) {
    write_kernels((int)job.count);
}

CALLS(module) {
    OK(swivel_module_compile(&job.module, job.device, job.text, NULL));
    EACH(i) {
        char name[32];
        snprintf(name, sizeof name, "set_%d", i);
        OK(swivel_module_function(job.module, &job.function, name));
    }
    swivel_module_unload(job.module);
}

static void load_kernel(void) {
    write_kernels(1);
    OK(swivel_module_compile(&job.module, job.device, job.text, NULL));
    OK(swivel_module_function(job.module, &job.function, "set_0"));
}

CALLS(launch) {
    swivel_grid grid = swivel_grid_over(job.count, THREADS);
    swivel_launch_argument arguments[] = {SWIVEL_ARGUMENT(job.out), SWIVEL_ARGUMENT(job.count)};
    OK(swivel_launch(job.function, &grid, 2, arguments, NULL));
}

CALLS(decompose) {
    swivel_decomposition cube = {.rank = 3, .extents = {1000, 1000, 1000}};
    int64_t elements = 0;
    EACH(i) {
        swivel_part part;
        OK(swivel_decompose(&part, &cube, SWIVEL_BRICKS, (int)job.count, i));
        elements += part.elements;
    }
    CHECK(elements == 1000000000, "the parts have %ld elements", (long)elements);
}

#define SLAB(nx) \
    (&(swivel_box){(int64_t[]){0, 0, NZ * job.rank}, (int64_t[]){nx, NY, NZ * (job.rank + 1)}, NULL})

CALLS(reshape) {
    swivel_decomposition slabs = {3, {NX, NY, NZ * job.ranks}, .pencil_grid = {1, 0}};
    OK(swivel_plan_redistribute(new_plan(), job.device, MPI_COMM_WORLD, &slabs, SWIVEL_X_PENCILS,
                                SWIVEL_Z_PENCILS, ELEMENT, NULL));
}

static double reshaped(int64_t i) {
    int64_t lower[1], upper[1], z = i % (NZ * job.ranks), line = i / (NZ * job.ranks);
    OK(swivel_split(1, &NY, &job.ranks, job.rank, lower, upper));
    return line / NX < *upper - *lower ? ramp((int)(z / NZ), line + NX * (*lower + NY * (z % NZ))) : NAN;
}

CALLS(halo) {
    swivel_halo halo = {.below = (int64_t[]){GHOSTS, GHOSTS, GHOSTS}, .periodic = (int[]){1, 1, 1}};
    OK(swivel_plan_halo(new_plan(), job.device, MPI_COMM_WORLD, 3, SLAB(NX), &halo, ELEMENT, NULL));
}

static double wrapped(int64_t i) {
    int64_t index = 0, stride = 1, shift = 0;
    for (int axis = 0; axis < 3; axis++) {
        int64_t extent = job.extents[axis], size = extent + 2L * GHOSTS, at = i % size;
        shift = (at >= extent + GHOSTS) - (at < GHOSTS);
        index += (at - shift * extent) * stride;
        stride *= size;
        i /= size;
    }
    return ramp((job.rank + job.ranks + (int)shift) % job.ranks, index + 1);
}

/* At x = 1, y = z = 0. */
static void write_impulse(void) {
    OK(swivel_fill(job.device, job.in, 0, grid_bytes(), "", 1, NULL));
    OK(swivel_upload_at(job.device, job.in, ELEMENT, &(double){job.rank == 0}, ELEMENT));
}

CALLS(fft) {
    OK(swivel_plan_fft(new_plan(), job.device, MPI_COMM_WORLD, 3, (int64_t[]){NX, NY, NZ * job.ranks},
                       SLAB(NX), SLAB(NX / 2 + 1), SWIVEL_FFT_REAL_FORWARD, SWIVEL_DOUBLE, NULL));
}

static double wave(int64_t i) {
    int64_t x = i / 2 % (NX / 2 + 1);
    double angle = -2 * M_PI * (double)x / (double)NX;
    return i % 2 ? sin(angle) : cos(angle);
}

/* Made-up results go to a cache of their own, which stays in force: these features come last. */
static char folder[sizeof "/tmp/swivel-bench.XXXXXX"];

static void import_results(void) {
    CHECK(mkdtemp(strcpy(folder, "/tmp/swivel-bench.XXXXXX")), "no temporary folder");
    setenv("SWIVEL_CACHE_DIR", folder, 1);
    snprintf(job.text, sizeof job.text, "%s/results", folder);
    FILE *file = fopen(job.text, "we");
    CHECK(file, "cannot write %s", job.text);
    fputs("swivel tuning results, format 1\n", file);
    EACH(i) fprintf(file, "tile; made up; 0:0 8:1:1 %d:8:8 = 256 16384 256 0 0 1\n", i);
    fclose(file);
    OK(swivel_tuning_import(job.text));
}

static int remove_file(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void count_and_remove_results(void) {
    FILE *file = fopen(job.text, "re");
    int64_t found = 0;
    for (char line[256]; file && fgets(line, sizeof line, file);)
        found += strstr(line, "made up") != NULL;
    CHECK(file && fclose(file) == 0 && found == job.count, "the file has %ld results", (long)found);
    nftw(folder, remove_file, 2, FTW_DEPTH | FTW_PHYS);
}

CALLS(export_tuning) {
    OK(swivel_tuning_export(job.text));
}

CALLS(import_tuning) {
    OK(swivel_tuning_import(job.text));
}

/* clang-format off */
#define FEW {1, 10, 100}
#define MANY {10, 1000, MOST_THINGS}
#define RESULTS "results", {10, 200, 2000}, .prepare = import_results, .release = count_and_remove_results

const feature features[] = {
    {"devices", "devices", {1, 2, 20}, .run = BOTH(devices)},
    {"allocate", "arrays", MANY, .run = BOTH(allocate)},
    {"gather", "arrays", MANY, .prepare = make_live_arrays, .release = free_live_arrays, .run = BOTH(gather),
     .expected = one_and_a_half},
    {"streams", "streams", FEW, .run = BOTH(streams)},
    {"events", "events", MANY, .run = BOTH(events)},
    {"pageable", .run = BOTH(pageable), .expected = unchanged},
    {"pinned", .run = BOTH(pinned), .expected = unchanged},
    {"copy", .run = BOTH(copy), .expected = unchanged},
    {"fill", .run = BOTH(fill), .expected = one_and_a_half},
    {"transpose", .plan = BOTH(transpose), .run = BOTH(execute), .expected = transposed},
    {"arithmetic", .plan = BOTH(arithmetic), .run = BOTH(execute), .expected = accumulated},
    {"in-place", .plan = BOTH(in_place), .run = BOTH(execute_in_place), .expected = transposed_in_place},
    {"section", .plan = BOTH(section), .run = BOTH(execute), .expected = sectioned},
    {"regions", "regions", MANY, .plan = BOTH(regions), .run = BOTH(execute_regions), .expected = reversed},
    {"module", "kernels", FEW, .needs_kernels = 1, .prepare = write_module, .run = BOTH(module)},
    {"launch", .needs_kernels = 1, .prepare = load_kernel, .run = BOTH(launch), .expected = one_and_a_half},
    {"decompose", "parts", MANY, .run = BOTH(decompose)},
    {"reshape", .plan = BOTH(reshape), .run = BOTH(execute), .expected = reshaped},
    {"halo", .plan = BOTH(halo), .run = BOTH(execute_in_place), .expected = wrapped},
    {"fft", .prepare = write_impulse, .plan = BOTH(fft), .run = BOTH(execute), .expected = wave},
    {"export", RESULTS, .run = BOTH(export_tuning)},
    {"import", RESULTS, .run = BOTH(import_tuning)},
    {0},
};
/* clang-format on */
