/* A schedule made executable on one rank: a list of steps, and the workspace that they need. */
#ifndef SWIVEL_FFT_PROGRAM_H
#define SWIVEL_FFT_PROGRAM_H

#include "copy/solver.h"
#include "fft/plan/schedule.h"
#include "reshape/route.h"

/* What a program owns embeds this as its first member. It is a step if it has `run`. */
typedef struct swivel_fft_step {
    /* `arrays` has the memory of each swivel_fft_array. */
    swivel_status (*run)(struct swivel_fft_step *step, void *const *arrays, swivel_stream *stream);
    void (*release)(struct swivel_fft_step *step); /* all but its own allocation; may be null */
    struct swivel_fft_step *next;
} swivel_fft_step;

/* What the ranks ask of a program beyond the problem. */
enum {
    SWIVEL_FFT_IN_PLACE = 1,
    SWIVEL_FFT_UNALIGNED = 2 /* a GPU library cannot be given the caller's arrays */
};

/* The choices that measuring can change. */
typedef struct {
    int message_cost, block_bytes;
    int flips_overlap; /* of transforms with reshapes: the opposite of the estimate */
} swivel_fft_variant;

typedef struct {
    swivel_device *device;
    swivel_group *group;
    swivel_options options;
    swivel_route route; /* settled */
    int shares_device;  /* some ranks take turns on one GPU */
    swivel_fft_problem problem;
    swivel_fft_view *chosen_output; /* behind problem.out, if the caller gave none */
    swivel_fft_variant variant;
    swivel_fft_schedule schedule;
    unsigned needs;       /* that it meets */
    int rounds, overlaps; /* of a pass that sends by reshapes */

    swivel_fft_step *steps, *last_step;
    int64_t bytes[SWIVEL_FFT_ARRAYS]; /* of each region of the workspace */
    void *arrays[SWIVEL_FFT_ARRAYS];
    void *workspace; /* that `arrays` lie in */

    char *scratch; /* two buffers for each CPU thread */
    int64_t scratch_bytes;
} swivel_fft_program;

/* Collective. Takes the fields of `model` down to `variant`. */
swivel_status swivel_fft_program_create(swivel_fft_program **program, const swivel_fft_program *model,
                                        unsigned needs);
void swivel_fft_program_destroy(swivel_fft_program *program);

/* Collective. Creates the program of the best variant: by estimate, from memory, or by a race. */
swivel_status swivel_fft_program_choose(swivel_fft_program **program, const swivel_fft_program *model,
                                        unsigned needs);

size_t swivel_fft_program_workspace_bytes(const swivel_fft_program *program);

/* Involves no other rank. */
swivel_status swivel_fft_program_bind(swivel_fft_program *program, void *workspace);

/* Collective, on a bound program. */
swivel_status swivel_fft_program_run(swivel_fft_program *program, void *out, const void *in,
                                     swivel_stream *stream);

/* For those that add steps. */

/* Points `step` at a zeroed struct at the end of the list, whose first member is `base`. */
#define SWIVEL_FFT_ADD(program, step, run, release)                                               \
    (SWIVEL_NEW(step, 1) == SWIVEL_SUCCESS ? swivel_fft_own(program, &(step)->base, run, release) \
                                           : SWIVEL_ERROR_OUT_OF_MEMORY)
swivel_status swivel_fft_own(swivel_fft_program *program, swivel_fft_step *step,
                             swivel_status (*run)(swivel_fft_step *, void *const *, swivel_stream *),
                             void (*release)(swivel_fft_step *));

/* Makes the workspace hold a view. */
void swivel_fft_claim(swivel_fft_program *program, const swivel_fft_view *view);

/* The arithmetic that scales one view into another. A GPU cannot load unaligned complex numbers, so the views
 * may become views of reals. */
swivel_arithmetic swivel_fft_scaling(const swivel_fft_program *program, swivel_fft_view *out,
                                     swivel_fft_view *in, double scale);

/* The transforms of one box on one rank. The two views are either apart, or have each line in one place. */
typedef struct {
    swivel_fft_view in, out;
    swivel_fft_axes axes;
    swivel_fft_order order; /* decides their sequence */
    double scale;
} swivel_fft_task;

/* The task of a pass on a part of its store. Its `out` is dense, and the caller's to place. */
swivel_fft_task swivel_fft_task_of(const swivel_fft_program *program, int pass, const swivel_fft_view *in);

swivel_status swivel_fft_add_task(swivel_fft_program *program, const swivel_fft_task *task);
swivel_status swivel_fft_add_sweep(swivel_fft_program *program, const swivel_fft_task *task);
swivel_status swivel_fft_add_queued(swivel_fft_program *program, const swivel_fft_task *task);

/* Collective. Each adds a pass that sends its results to other ranks, chunk by chunk. */
swivel_status swivel_fft_add_relay(swivel_fft_program *program, int pass);
swivel_status swivel_fft_add_reshapes(swivel_fft_program *program, int pass);

/* Sets `rounds` and `overlaps`. */
void swivel_fft_pace_reshapes(swivel_fft_program *program);

/* Regions of the workspace, where memory has no addresses. */
swivel_status swivel_fft_opencl_window(void **window, void *memory, size_t offset, size_t bytes);
void swivel_fft_opencl_close_window(void *window);

#endif
