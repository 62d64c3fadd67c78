/* Builds a program's steps from its schedule, and runs them. */
#include "fft/program.h"

#include "base/integers.h"
#include "base/memory.h"
#include "fft/cpu/sweep.h"

/* Enough for any OpenCL device's sub-buffers. */
enum { REGION_ALIGNMENT = 4096 };

swivel_status swivel_fft_own(swivel_fft_program *program, swivel_fft_step *step,
                             swivel_status (*run)(swivel_fft_step *, void *const *, swivel_stream *),
                             void (*release)(swivel_fft_step *)) {
    *step = (swivel_fft_step){run, release, NULL};
    *(program->steps ? &program->last_step->next : &program->steps) = step;
    program->last_step = step;
    return SWIVEL_SUCCESS;
}

void swivel_fft_claim(swivel_fft_program *program, const swivel_fft_view *view) {
    program->bytes[view->array] = swivel_max(program->bytes[view->array], swivel_fft_span(view).upper);
}

swivel_arithmetic swivel_fft_scaling(const swivel_fft_program *program, swivel_fft_view *out,
                                     swivel_fft_view *in, double scale) {
    int64_t real_bytes = swivel_fft_real_bytes(&program->problem);
    if (in->element_bytes > real_bytes && program->needs & SWIVEL_FFT_UNALIGNED) {
        *out = swivel_fft_as_reals(*out);
        *in = swivel_fft_as_reals(*in);
    }
    return (swivel_arithmetic){program->problem.precision, program->problem.precision,
                               in->element_bytes > real_bytes, .alpha = {scale}};
}

swivel_fft_task swivel_fft_task_of(const swivel_fft_program *program, int pass, const swivel_fft_view *in) {
    const swivel_fft_problem *problem = &program->problem;
    const swivel_fft_store *read = &program->schedule.stores[pass];
    swivel_fft_box box = swivel_fft_has(read->axes, problem->halved)
                             ? swivel_fft_box_on_side(problem, in->box, SWIVEL_FFT_AFTER)
                             : in->box;
    return (swivel_fft_task){
        .in = *in,
        .out = swivel_fft_dense(&box, read->order, problem->element_bytes[read[1].side], SWIVEL_FFT_CHUNK_A),
        .axes = read->axes,
        .order = read->order,
        .scale = pass == program->schedule.scaled_pass ? problem->scale : 1};
}

swivel_status swivel_fft_add_task(swivel_fft_program *program, const swivel_fft_task *task) {
    if (swivel_fft_volume(&task->in.box) == 0)
        return SWIVEL_SUCCESS;
    swivel_fft_claim(program, &task->out);
    return program->problem.engine == SWIVEL_FFT_IN_CACHE ? swivel_fft_add_sweep(program, task)
                                                          : swivel_fft_add_queued(program, task);
}

static swivel_status add_local_pass(swivel_fft_program *program, int pass) {
    const swivel_fft_store *read = &program->schedule.stores[pass];
    swivel_fft_parts parts = swivel_fft_store_parts(&program->problem, read, program->group->rank);
    swivel_fft_parts written = swivel_fft_store_parts(&program->problem, read + 1, program->group->rank);
    for (int i = 0; i < 2; i++) {
        swivel_fft_task task = swivel_fft_task_of(program, pass, &parts.views[i]);
        task.out = swivel_fft_narrow(&written.views[0], &task.out.box);
        SWIVEL_TRY(swivel_fft_add_task(program, &task));
    }
    return SWIVEL_SUCCESS;
}

static swivel_status add_pass(swivel_fft_program *program, int pass) {
    if (!program->schedule.stores[pass + 1].is_exchanged)
        return swivel_agree(program->group, add_local_pass(program, pass));
    swivel_fft_parts written =
        swivel_fft_store_parts(&program->problem, &program->schedule.stores[pass + 1], program->group->rank);
    for (int i = 0; i < 2; i++)
        swivel_fft_claim(program, &written.views[i]);
    int is_relayed = program->problem.engine == SWIVEL_FFT_IN_CACHE &&
                     program->route.on_node <= SWIVEL_TRANSPORT_PIPELINED &&
                     program->route.off_node <= SWIVEL_TRANSPORT_PIPELINED &&
                     program->options.travel_precision <= program->problem.precision;
    return is_relayed ? swivel_fft_add_relay(program, pass) : swivel_fft_add_reshapes(program, pass);
}

static swivel_status make_schedule(swivel_fft_program *program, int chooses_output) {
    swivel_fft_problem *problem = &program->problem;
    swivel_fft_route route;
    if (chooses_output)
        problem->out = NULL;
    SWIVEL_TRY(swivel_fft_route_find(&route, problem, program->variant.message_cost));
    if (chooses_output) {
        SWIVEL_TRY(SWIVEL_NEW(program->chosen_output, problem->processes));
        swivel_fft_choose_output(program->chosen_output, problem, &route);
        problem->out = program->chosen_output;
    }
    program->schedule = swivel_fft_schedule_make(problem, &route, program->needs & SWIVEL_FFT_IN_PLACE);
    /* Being ready for work in place would cost a library that works only in place a second copy. */
    if (program->schedule.serves_in_place && !problem->may_overwrite &&
        problem->engine != SWIVEL_FFT_COMPLEX_ONLY)
        program->needs |= SWIVEL_FFT_IN_PLACE;
    swivel_fft_pace_reshapes(program);
    return SWIVEL_SUCCESS;
}

swivel_status swivel_fft_program_create(swivel_fft_program **program, const swivel_fft_program *model,
                                        unsigned needs) {
    swivel_fft_program *made;
    swivel_status status = SWIVEL_NEW(made, 1);
    if (status == SWIVEL_SUCCESS) {
        *made = (swivel_fft_program){model->device,
                                     model->group,
                                     model->options,
                                     model->route,
                                     model->shares_device,
                                     model->problem,
                                     .variant = model->variant,
                                     .needs = needs};
        status = make_schedule(made, model->chosen_output || !model->problem.out);
    }
    status = swivel_agree(model->group, status);
    for (int pass = 0; made && status == SWIVEL_SUCCESS && pass < made->schedule.count; pass++)
        status = add_pass(made, pass);
    if (made && status == SWIVEL_SUCCESS)
        status = swivel_agree(model->group, swivel_fft_allocate_scratch(made));
    if (status == SWIVEL_SUCCESS)
        *program = made;
    else
        swivel_fft_program_destroy(made);
    return status;
}

static void unbind(swivel_fft_program *program) {
    for (int i = SWIVEL_FFT_STORE_A; i < SWIVEL_FFT_ARRAYS; i++) {
#ifdef SWIVEL_WITH_opencl
        if (program->arrays[i] && !program->device->backend->has_addresses)
            swivel_fft_opencl_close_window(program->arrays[i]);
#endif
        program->arrays[i] = NULL;
    }
    program->workspace = NULL;
}

void swivel_fft_program_destroy(swivel_fft_program *program) {
    if (!program)
        return;
    if (program->workspace || program->arrays[SWIVEL_FFT_OUTPUT]) /* libraries free what queued work reads */
        swivel_device_sync(program->device);
    for (swivel_fft_step *step = program->steps, *next; step; step = next) {
        next = step->next;
        if (step->release)
            step->release(step);
        free(step);
    }
    unbind(program);
    swivel_free(program->device, program->scratch);
    free(program->chosen_output);
    free(program);
}

/* Where the regions before `array` end. */
static int64_t end_before(const swivel_fft_program *program, int array) {
    int64_t end = 0;
    for (int i = SWIVEL_FFT_STORE_A; i < array; i++)
        end = program->bytes[i] ? swivel_round_up(end, REGION_ALIGNMENT) + program->bytes[i] : end;
    return end;
}

size_t swivel_fft_program_workspace_bytes(const swivel_fft_program *program) {
    return (size_t)end_before(program, SWIVEL_FFT_ARRAYS);
}

static swivel_status open_region(swivel_fft_program *program, int array, void *workspace) {
    size_t offset = (size_t)swivel_round_up(end_before(program, array), REGION_ALIGNMENT);
#ifdef SWIVEL_WITH_opencl
    if (!program->device->backend->has_addresses)
        return swivel_fft_opencl_window(&program->arrays[array], workspace, offset,
                                        (size_t)program->bytes[array]);
#endif
    program->arrays[array] = (char *)workspace + offset;
    return SWIVEL_SUCCESS;
}

swivel_status swivel_fft_program_bind(swivel_fft_program *program, void *workspace) {
    if (workspace == program->workspace)
        return SWIVEL_SUCCESS;
    unbind(program);
    if (!workspace)
        return SWIVEL_SUCCESS;
    if (program->device->backend->has_addresses && (uintptr_t)workspace % SWIVEL_FFTW_ALIGNMENT)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                           "The workspace of an FFT must be aligned to %d bytes.", SWIVEL_FFTW_ALIGNMENT);
    for (int i = SWIVEL_FFT_STORE_A; i < SWIVEL_FFT_ARRAYS; i++)
        if (program->bytes[i])
            SWIVEL_TRY(open_region(program, i, workspace));
    program->workspace = workspace;
    return SWIVEL_SUCCESS;
}

/* Goes on after a failure, since the other ranks wait for the exchanges that remain. */
swivel_status swivel_fft_program_run(swivel_fft_program *program, void *out, const void *in,
                                     swivel_stream *stream) {
    program->arrays[SWIVEL_FFT_INPUT] = (void *)in;
    program->arrays[SWIVEL_FFT_OUTPUT] = out;
    swivel_status first = SWIVEL_SUCCESS;
    for (swivel_fft_step *step = program->steps; step; step = step->next) {
        swivel_status status = step->run ? step->run(step, program->arrays, stream) : SWIVEL_SUCCESS;
        first = first == SWIVEL_SUCCESS ? status : first;
    }
    return first;
}
