/* Times rival ways to do one collective job, in turns, and prints each beside the first. */
#ifndef TESTS_BENCH_RIVALS_H
#define TESTS_BENCH_RIVALS_H

#include "device/device.h"
#include "reshape/mpi/harness.h"

enum { MAX_RIVALS = 16, MAX_SAMPLES = 101 };

typedef struct {
    char name[48];
    void (*run)(void *context);
    void *context;
    double seconds[MAX_SAMPLES], median;
} rival;

typedef struct {
    swivel_device *device;
    rival rivals[MAX_RIVALS];
    int count;
} contest;

static inline swivel_device *begin_benchmark(void) {
    setenv("SWIVEL_DEVICE", "cpu", 0);
    return begin_job();
}

static inline void parse_grid(int64_t extents[3], const char *text) {
    for (int i = 0; i < 3; i++) {
        char *end;
        extents[i] = strtol(text, &end, 10);
        CHECK(extents[i] > 0 && extents[i] < 1 << 20 && *end == (i < 2 ? 'x' : '\0'),
              "a grid is like 64x48x32");
        text = end + 1;
    }
}

static inline int is_host(const swivel_device *device) {
    return device->backend == &swivel_backend_cpu;
}

/* As a caller would allocate it: on the CPU, with no care for alignment or page size. */
static inline void *own_array(swivel_device *device, size_t bytes) {
    void *memory = is_host(device) ? malloc(bytes) : NULL;
    if (!is_host(device))
        OK(swivel_alloc(device, &memory, bytes));
    OK(swivel_fill(device, memory, 0, bytes, "", 1, NULL));
    return memory;
}

static inline void free_own_array(swivel_device *device, void *memory) {
    if (is_host(device))
        free(memory);
    else
        OK(swivel_free(device, memory));
}

static inline rival *enter(contest *all, const char *name, void (*run)(void *context), void *context) {
    CHECK(all->count < MAX_RIVALS, "too many rivals");
    rival *fresh = &all->rivals[all->count++];
    *fresh = (rival){.run = run, .context = context};
    snprintf(fresh->name, sizeof fresh->name, "%s", name);
    return fresh;
}

/* Of the slowest rank. */
static inline double time_rival(const contest *all, const rival *one, int repeats) {
    barrier(MPI_COMM_WORLD);
    double seconds = MPI_Wtime();
    for (int i = 0; i < repeats; i++)
        one->run(one->context);
    OK(swivel_device_sync(all->device));
    seconds = (MPI_Wtime() - seconds) / repeats;
    MPI_Allreduce(MPI_IN_PLACE, &seconds, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    return seconds;
}

static inline int compare_seconds(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Short jobs are repeated within a sample. */
static inline void time_contest(contest *all, int samples) {
    int repeats[MAX_RIVALS];
    CHECK(samples >= 1 && samples <= MAX_SAMPLES, "from 1 to %d samples, please", MAX_SAMPLES);
    for (int i = 0; i < all->count; i++)
        repeats[i] = 1 + (int)(2e-3 / (time_rival(all, &all->rivals[i], 1) + 1e-5));
    for (int sample = 0; sample < samples; sample++)
        for (int i = 0; i < all->count; i++)
            all->rivals[i].seconds[sample] = time_rival(all, &all->rivals[i], repeats[i]);
    for (rival *one = all->rivals; one < all->rivals + all->count; one++) {
        qsort(one->seconds, (size_t)samples, sizeof *one->seconds, compare_seconds);
        one->median = one->seconds[samples / 2];
    }
}

static inline void run_contest(contest *all, const char *title, int samples) {
    time_contest(all, samples);
    if (rank_in(MPI_COMM_WORLD) > 0)
        return;
    printf("%s, %d ranks\n", title, size_of(MPI_COMM_WORLD));
    for (const rival *one = all->rivals; one < all->rivals + all->count; one++)
        printf("  %-28s %10.4f ms %7.2f x\n", one->name, 1e3 * one->median,
               one->median / all->rivals->median);
    fflush(stdout);
}

#endif
