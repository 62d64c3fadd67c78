/* A public feature as the benchmark sees it: the same calls from C and from Fortran, at three sizes. */
#ifndef TESTS_BENCH_FEATURE_H
#define TESTS_BENCH_FEATURE_H

#include <swivel/view.h>

enum { SIZES = 3, MOST_THINGS = 10000 };
enum { FROM_C, FROM_FORTRAN, LANGUAGES };

/* What the calls work on. from_fortran.f90 declares the same. */
typedef struct {
    swivel_device *device;
    swivel_plan *plan;
    swivel_module *module;
    swivel_function *function;
    int64_t count, extents[3]; /* things; or the elements of a grid, and its extents */
    int rank, ranks;
    void *in_array, *out_array; /* Fortran's addresses of `in` and `out` */
    void *in, *out;
    double *pageable, *pinned;
    void *arrays[MOST_THINGS], *things[MOST_THINGS];
    char text[1 << 16]; /* a kernel's source, or a path */
} feature_job;

extern feature_job job; /* Fortran defines it */

/* The value at an index of a rank's `in`. Before a checked call, `out` has that of the next index. */
static inline double ramp(int rank, int64_t index) {
    return 1e9 * rank + (double)index;
}

typedef struct {
    const char *name;
    const char *unit;      /* of `counts`; null if the sizes are grids */
    int64_t counts[SIZES]; /* small, usual, and ten times that */
    int needs_kernels;
    void (*prepare)(void), (*release)(void); /* not timed, and may be null */
    void (*plan[LANGUAGES])(void);           /* may be null; replaces the job's plan */
    void (*run[LANGUAGES])(void);
    double (*expected)(
        int64_t index); /* in `out`, or NAN for any value; null if the calls check themselves */
} feature;

/* Ends with a null name. */
extern const feature features[];

/* Gives Fortran the job's arrays and text. */
void fortran_see_job(void);

#endif
