/* From the arguments of swivel_plan_fft to a problem. */
#include "fft/request.h"

#include "base/integers.h"
#include "base/memory.h"
#include "fft/cpu/fftw.h"
#include "fft/gpu/library.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const char *name;
    const swivel_box *box;
    swivel_fft_side side;
    int64_t offset, batch_stride;
} given_array;

/* The caller's box in the problem's axes, with the batch. `row` has been checked. */
static swivel_status add_batch(int64_t *batched, const swivel_fft_program *model, const given_array *array,
                               const int64_t *row) {
    const swivel_fft_problem *problem = &model->problem;
    int rank = problem->rank - 1;
    int64_t *lower = batched, *upper = lower + SWIVEL_FFT_AXES, *strides = upper + SWIVEL_FFT_AXES, field = 1;
    swivel_box box = swivel_row_box(row, rank);
    for (int axis = 0; axis < SWIVEL_FFT_AXES; axis++) {
        int i = swivel_fft_axis(rank, model->options.order, axis);
        lower[axis] = axis < rank ? box.lower[i] : 0;
        upper[axis] = axis < rank ? box.upper[i] : problem->lengths[axis];
        strides[axis] = axis < rank ? box.strides[i] : 0;
        if (axis >= rank)
            continue;
        if (lower[axis] < 0 || upper[axis] > problem->extents[array->side][axis])
            return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                               "The %s box reaches outside the grid, which has %" PRId64
                               " points along its %s axis.",
                               array->name, problem->extents[array->side][axis], swivel_fft_axis_name(i));
        int64_t stride = array->box->strides ? array->box->strides[i] : strides[axis], reach;
        if (!__builtin_mul_overflow(stride, upper[axis] - lower[axis], &reach))
            field = swivel_max(field, reach < 0 ? -(reach + 1) + 1 : reach);
    }
    strides[rank] = array->batch_stride ? array->batch_stride : field;
    return SWIVEL_SUCCESS;
}

static swivel_status describe_array(swivel_fft_view *view, const swivel_fft_program *model,
                                    const given_array *array) {
    int is_output = array->side == SWIVEL_FFT_AFTER;
    int64_t bytes = model->problem.element_bytes[array->side], row[SWIVEL_MAX_ROW], batched[SWIVEL_MAX_ROW];
    swivel_storage storage = {
        array->name, bytes, array->offset, model->options.order, is_output || model->options.overwrite_input,
        NULL};
    swivel_span span;
    SWIVEL_TRY(swivel_box_describe(row, &span, model->problem.rank - 1, array->box, &storage));
    SWIVEL_TRY(add_batch(batched, model, array, row));
    swivel_box box = swivel_row_box(batched, SWIVEL_FFT_AXES);
    storage.order = SWIVEL_COLUMN_MAJOR;
    storage.extra = ", and the batch stride is one of them";
    SWIVEL_TRY(swivel_box_describe(row, &span, SWIVEL_FFT_AXES, &box, &storage));
    if (span.lower < 0 && !model->device->backend->has_addresses)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                           "The %s box reaches before the start of its buffer.", array->name);
    box = swivel_row_box(row, SWIVEL_FFT_AXES);
    *view = (swivel_fft_view){.offset = swivel_row_offset(row, SWIVEL_FFT_AXES) * bytes,
                              .element_bytes = bytes,
                              .array = is_output ? SWIVEL_FFT_OUTPUT : SWIVEL_FFT_INPUT};
    for (int i = 0; i < SWIVEL_FFT_AXES; i++) {
        view->box.lower[i] = box.lower[i];
        view->box.upper[i] = box.upper[i];
        view->strides[i] = box.strides[i] * bytes;
    }
    return SWIVEL_SUCCESS;
}

static swivel_status find_engine(swivel_fft_engine *engine, const swivel_device *device) {
    const swivel_fft_library *library;
    *engine = SWIVEL_FFT_IN_CACHE;
    if (swivel_is_host(device))
        return swivel_fftw_require();
    SWIVEL_TRY(swivel_fft_library_of(&library, device));
    *engine = library->has_reals ? SWIVEL_FFT_WITH_REALS : SWIVEL_FFT_COMPLEX_ONLY;
    return library->load();
}

static swivel_status describe(swivel_fft_program *model, swivel_fft_view own[2],
                              const swivel_fft_request *request) {
    swivel_fft_problem *problem = &model->problem;
    swivel_options *options = &model->options;
    swivel_device *device = model->device = request->device;
    SWIVEL_REQUIRE(device);
    SWIVEL_TRY(swivel_options_resolve(options, request->options));
    SWIVEL_TRY(swivel_route_read(options));
    if ((unsigned)request->kind > SWIVEL_FFT_REAL_BACKWARD)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "There is no kind of FFT with the value %d.",
                           (int)request->kind);
    swivel_fft_grid grid = {request->rank, request->extents, request->kind >= SWIVEL_FFT_REAL_FORWARD,
                            request->kind == SWIVEL_FFT_BACKWARD || request->kind == SWIVEL_FFT_REAL_BACKWARD,
                            request->precision};
    SWIVEL_TRY(swivel_fft_problem_define(problem, &grid, options));
    options->transforms = NULL;
    problem->processes = model->group->size;
    problem->may_overwrite = options->overwrite_input != 0;
    SWIVEL_TRY(describe_array(&own[0], model,
                              &(given_array){"input", request->in, SWIVEL_FFT_BEFORE, options->in_offset,
                                             options->in_batch_stride}));
    if (request->out)
        SWIVEL_TRY(describe_array(&own[1], model,
                                  &(given_array){"output", request->out, SWIVEL_FFT_AFTER,
                                                 options->out_offset, options->out_batch_stride}));
    else if (options->out_offset || options->out_batch_stride)
        return swivel_fail(
            SWIVEL_ERROR_INVALID_ARGUMENT,
            "The plan is to choose the output's layout, so it takes no offset or batch stride.");
    SWIVEL_TRY(find_engine(&problem->engine, device));
    return SWIVEL_NEW(problem->in, 2 * (size_t)problem->processes);
}

static swivel_status agree_on_request(const swivel_fft_program *model, const swivel_fft_request *request) {
    const swivel_options *options = &model->options;
    swivel_setting settings[SWIVEL_MAX_SETTINGS] = {
        {"the rank of the FFT", request->rank},
        {"the kind of FFT", request->kind},
        {"the precision", request->precision},
        {"whether the plan is to choose the output boxes", !request->out},
        swivel_backend_setting(model->device),
        {"the option 'effort'", options->effort},
        {"the option 'order'", options->order},
        {"the option 'in_place'", options->in_place != 0},
        {"the option 'transport'", options->transport},
        {"the option 'off_node_transport'", options->off_node_transport},
        {"the option 'travel_precision'", options->travel_precision},
        {"the option 'unchecked'", options->unchecked != 0},
        {"the option 'scaling'", options->scaling},
        {"the option 'overwrite_input'", options->overwrite_input != 0},
        {"the option 'batch'", model->problem.lengths[request->rank]}};
    int count = 0;
    while (settings[count].name)
        count++;
    for (int i = 0; i < SWIVEL_FFT_AXES; i++) {
        settings[count++] = (swivel_setting){"the extents", model->problem.lengths[i]};
        settings[count++] = (swivel_setting){"the option 'transforms'", model->problem.transforms[i]};
    }
    return swivel_agree_on(model->group, settings, count);
}

/* Boxes that lie in the grid and are apart cover it if their volumes add up to its own. */
static swivel_status check_cover(const swivel_fft_problem *problem, int rank) {
    int64_t missing = 1;
    for (int i = 0; i < SWIVEL_FFT_AXES; i++)
        missing *= problem->extents[SWIVEL_FFT_BEFORE][i];
    for (int other = 0; other < problem->processes; other++) {
        swivel_fft_box common;
        if (other != rank && swivel_fft_overlap(&common, &problem->in[rank].box, &problem->in[other].box))
            return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The input boxes of ranks %d and %d overlap.",
                               rank, other);
        missing = swivel_max(missing - swivel_fft_volume(&problem->in[other].box), 0);
    }
    return missing ? swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                                 "The input boxes leave %" PRId64 " points of the grid to no rank.", missing)
                   : SWIVEL_SUCCESS;
}

static swivel_status settle_route(swivel_fft_program *model) {
    model->route = (swivel_route){model->options.transport, model->options.off_node_transport};
    if (model->route.on_node == SWIVEL_TRANSPORT_CUFFTMP || model->route.off_node == SWIVEL_TRANSPORT_CUFFTMP)
        return swivel_fail(SWIVEL_ERROR_UNSUPPORTED,
                           "An FFT sends its data in parts, which the transport cufftmp cannot do.");
    return swivel_route_settle(&model->route, model->group, model->device);
}

static swivel_status find_sharing(swivel_fft_program *model) {
    swivel_group *group = model->group;
    char(*identities)[SWIVEL_IDENTITY_BYTES];
    swivel_status status = swivel_agree(group, SWIVEL_NEW(identities, group->node_size));
    if (status == SWIVEL_SUCCESS)
        status = swivel_allgather(group->node, identities, model->device->identity, sizeof *identities);
    int is_alone = 1;
    for (int i = 0; i < group->node_rank && identities && status == SWIVEL_SUCCESS; i++)
        is_alone &= strcmp(identities[i], model->device->identity) != 0;
    free(identities);
    SWIVEL_TRY(status);
    model->shares_device = !swivel_holds_everywhere(group, is_alone);
    return SWIVEL_SUCCESS;
}

swivel_status swivel_fft_request_share(swivel_fft_program *model, const swivel_fft_request *request,
                                       swivel_status status) {
    swivel_group *group = model->group;
    swivel_fft_problem *problem = &model->problem;
    swivel_fft_view own[2] = {0};
    SWIVEL_TRY(swivel_agree(group, status == SWIVEL_SUCCESS ? describe(model, own, request) : status));
    SWIVEL_TRY(agree_on_request(model, request));
    SWIVEL_TRY(settle_route(model));
    if (problem->engine != SWIVEL_FFT_IN_CACHE)
        SWIVEL_TRY(find_sharing(model));
    SWIVEL_TRY(swivel_allgather(group->comm, problem->in, &own[0], sizeof *own));
    if (request->out) {
        problem->out = problem->in + problem->processes;
        SWIVEL_TRY(swivel_allgather(group->comm, problem->out, &own[1], sizeof *own));
    }
    MPI_Request pending;
    SWIVEL_TRY(SWIVEL_MPI_WAIT(pending, MPI_Iallreduce, &group->threads, &problem->threads, 1, MPI_INT,
                               MPI_MIN, group->comm));
    return swivel_agree(group, check_cover(problem, group->rank));
}
