/* Local transforms by VkFFT, which is a header and so is compiled in where it is present. */
#include "fft/gpu/library.h"

#if __has_include(<vkFFT.h>)

#include "base/memory.h"
#include "device/opencl/opencl.h"
#include "jit/jit.h"

#include <locale.h>

/* Of the plan that this thread is making. */
static _Thread_local struct {
    swivel_device *device;
    swivel_status status;
} planning;

static cl_program build_through_cache(const char *source, cl_int *code) {
    void *program = NULL;
    planning.status = swivel_jit_module(planning.device, "", source, "", &program);
    *code = planning.status == SWIVEL_SUCCESS ? CL_SUCCESS : CL_BUILD_PROGRAM_FAILURE;
    return program;
}

/* VkFFT would compile its kernels in every plan, and print if that fails. */
#undef clCreateProgramWithSource
#undef clBuildProgram
#define clCreateProgramWithSource(context, count, sources, lengths, code) \
    ((void)(lengths), build_through_cache(*(sources), code))
#define clBuildProgram(...) CL_SUCCESS

/* It would also set the locale of the whole process, and then restore it from a name that is freed by then.
 */
#define setlocale(category, name) NULL

/* VkFFT calls OpenCL through Swivel's bindings, which take the place of <CL/cl.h>. */
#define __OPENCL_CL_H /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): that header's \
                         guard */
#define VKFFT_BACKEND 3
#include <vkFFT.h>

/* VkFFT keeps pointers to all of these. */
typedef struct {
    VkFFTApplication application;
    int is_initialised, direction;
    cl_device_id device;
    cl_context context;
    cl_mem buffer;
    uint64_t bytes;
} vkfft_plan;

static swivel_status checked(VkFFTResult result, const char *call) {
    return result == VKFFT_SUCCESS
               ? SWIVEL_SUCCESS
               : swivel_fail(SWIVEL_ERROR_VENDOR, "%s gave VkFFT's error %d.", call, (int)result);
}

static swivel_status load(void) {
    return SWIVEL_SUCCESS;
}

static int accepts(const swivel_fft_shape *shape) {
    int64_t dense = 1;
    for (int i = 0; i < shape->rank; dense *= shape->axes[i++].extent)
        if (shape->axes[i].in != dense)
            return 0;
    return shape->batch.in == dense;
}

/* Kernels are written with printf, so they need the decimal point of the C locale. */
static swivel_status initialise(vkfft_plan *plan, swivel_device *device, VkFFTConfiguration configuration) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        return swivel_host_exhausted();
    locale_t callers = uselocale(plain);
    planning.device = device;
    planning.status = SWIVEL_SUCCESS;
    VkFFTResult result = initializeVkFFT(&plan->application, configuration);
    uselocale(callers);
    freelocale(plain);
    plan->is_initialised = result == VKFFT_SUCCESS;
    SWIVEL_TRY(planning.status);
    return checked(result, "initializeVkFFT");
}

static swivel_status create(void **plan, int64_t *work_bytes, swivel_device *device,
                            const swivel_fft_shape *shape) {
    vkfft_plan *made;
    SWIVEL_TRY(SWIVEL_NEW(made, 1));
    *plan = made;
    *work_bytes = 0;
    int is_backward = shape->core == SWIVEL_FFT_CORE_BACKWARD, is_double = shape->precision == SWIVEL_DOUBLE;
    made->direction = is_backward ? 1 : -1;
    made->device = device->id;
    made->context = device->context;
    made->bytes = (uint64_t)(shape->batch.extent * shape->batch.in) * (is_double ? 16 : 8);
    VkFFTConfiguration configuration = {.FFTdim = (uint64_t)shape->rank,
                                        .numberBatches = (uint64_t)shape->batch.extent,
                                        .device = &made->device,
                                        .context = &made->context,
                                        .bufferSize = &made->bytes,
                                        .doublePrecision = (uint64_t)is_double,
                                        .useLUT = 1,
                                        .makeForwardPlanOnly = !is_backward,
                                        .makeInversePlanOnly = (uint64_t)is_backward};
    for (int i = 0; i < shape->rank; i++)
        configuration.size[i] = (uint64_t)shape->axes[i].extent;
    return initialise(made, device, configuration);
}

static swivel_status run(void *plan, swivel_fft_place out, swivel_fft_place in, void *work,
                         swivel_stream *stream) {
    (void)in;
    (void)work;
    vkfft_plan *own = plan;
    cl_command_queue queue = stream->native;
    own->buffer = out.memory;
    VkFFTLaunchParams launch = {.commandQueue = &queue, .buffer = &own->buffer};
    return swivel_opencl_queued(
        stream, checked(VkFFTAppend(&own->application, own->direction, &launch), "VkFFTAppend"));
}

static void destroy(void *plan) {
    vkfft_plan *own = plan;
    if (own->is_initialised)
        deleteVkFFT(&own->application);
    free(own);
}

const swivel_fft_library swivel_fft_library_opencl = {.is_in_place_only = 1,
                                                      .load = load,
                                                      .accepts = accepts,
                                                      .create = create,
                                                      .run = run,
                                                      .destroy = destroy};

#endif
