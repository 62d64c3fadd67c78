/* What is CUDA's own in its back end: contexts, the description, and launches. */
#include "device/cuda/names.h"

#include "device/driver/call.h"
#include "device/identity.h"

static swivel_status make_current(swivel_device *device) {
    return CALL(cuCtxSetCurrent, device->context);
}

static swivel_status count_devices(int *count) {
    SWIVEL_TRY(swivel_cuda_driver_load());
    SWIVEL_TRY(CALL(cuInit, 0));
    return CALL(cuDeviceGetCount, count);
}

/* Here and below, a CUdevice is taken to be its ordinal, as CUDA's runtime API takes it. */
static swivel_status current_device(int *ordinal) {
    CUcontext context;
    *ordinal = 0;
    SWIVEL_TRY(CALL(cuCtxGetCurrent, &context));
    return context ? CALL(cuCtxGetDevice, ordinal) : SWIVEL_SUCCESS;
}

static swivel_status describe(swivel_device *device) {
    int major = 0, minor = 0, kilohertz = 0, bus_bits = 0;
    const struct {
        int *value;
        CUdevice_attribute attribute;
    } wanted[] = {
        {&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR},
        {&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR},
        {&device->units, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT},
        {&device->max_threads, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK},
        {&device->shared_bytes, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK},
        {&device->unit_shared_bytes, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR},
        {&kilohertz, CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE},
        {&bus_bits, CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH},
    };
    for (int i = 0; i < SWIVEL_COUNT(wanted); i++)
        SWIVEL_TRY(CALL(cuDeviceGetAttribute, wanted[i].value, wanted[i].attribute, device->ordinal));
    snprintf(device->target, sizeof device->target, "sm_%d%d", major, minor);
    device->nvidia_arch = 100 * major + 10 * minor;
    device->is_gpu = 1;
    device->unit_bytes_a_microsecond = 2 * (kilohertz / 1000) * (bus_bits / 8) / device->units;
    CUuuid uuid; /* tells the slices of a partitioned GPU apart, which its bus address does not */
    SWIVEL_TRY(CALL(cuDeviceGetUuid, &uuid, device->ordinal));
    swivel_identity_from_uuid(device->identity, &uuid);
    SWIVEL_TRY(CALL(cuDeviceTotalMem, &device->memory_bytes, device->ordinal));
    return CALL(cuDeviceGetName, device->name, sizeof device->name, device->ordinal);
}

/* The primary context is the one that CUDA's runtime API uses, and so the caller's code. */
static swivel_status open_device(swivel_device *device) {
    return CALL(cuDevicePrimaryCtxRetain, (CUcontext *)&device->context, device->ordinal);
}

static void close_device(swivel_device *device) {
    if (!device->is_borrowed)
        cuDevicePrimaryCtxRelease(device->ordinal);
}

static swivel_status context_of(swivel_stream *stream, CUcontext *context) {
    RETURN_WITHIN(stream->device, CALL(cuStreamGetCtx, stream->native, context));
}

static swivel_status adopt_stream(swivel_stream *stream) {
    CUcontext context;
    SWIVEL_TRY(context_of(stream, &context));
    if (context != stream->device->context)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The stream belongs to another context.");
    return SWIVEL_SUCCESS;
}

static swivel_status adopt_device(swivel_device *device) {
    SWIVEL_TRY(CALL(cuCtxGetCurrent, (CUcontext *)&device->context));
    if (!device->context)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The calling thread has no CUDA context to adopt.");
    SWIVEL_TRY(current_device(&device->ordinal));
    SWIVEL_TRY(describe(device));
    return adopt_stream(&device->default_stream);
}

static int reaches(swivel_device *device, const void *address) {
    unsigned type;
    int reads_any_memory = 0;
    if (cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, (CUdeviceptr)address) !=
        CUDA_ERROR_INVALID_VALUE)
        return 1;
    cuDeviceGetAttribute(&reads_any_memory, CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS, device->ordinal);
    return reads_any_memory;
}

static swivel_status allow_all_shared_memory(const swivel_device *device, CUfunction function) {
    int most = 0, fixed = 0;
    SWIVEL_TRY(CALL(cuDeviceGetAttribute, &most, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN,
                    device->ordinal));
    SWIVEL_TRY(CALL(cuFuncGetAttribute, &fixed, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function));
    if (most <= device->shared_bytes)
        return SWIVEL_SUCCESS;
    return CALL(cuFuncSetAttribute, function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, most - fixed);
}

/* The driver ends the list with "invalid value". Before 12.4 it lacks the call, and the count stays unknown.
 */
static swivel_status inspect(const swivel_device *device, CUfunction function, swivel_signature *signature) {
    int count = 0;
    size_t offset, bytes = 0;
    CUresult result;
    while ((result = cuFuncGetParamInfo(function, (size_t)count, &offset, &bytes)) == CUDA_SUCCESS &&
           count < SWIVEL_MAX_ARGUMENTS)
        signature->bytes[count++] = (unsigned)bytes;
    if (result == CUDA_ERROR_INVALID_VALUE)
        signature->count = count;
    return allow_all_shared_memory(device, function);
}

static swivel_status prepare_function(swivel_device *device, void *function, swivel_signature *signature) {
    RETURN_WITHIN(device, inspect(device, function, signature));
}

static inline swivel_status launch_values(const swivel_stream *stream, const swivel_launch_request *request,
                                          void **values) {
    const unsigned *grid = request->grid, *block = request->block;
    unsigned shared_bytes = (unsigned)request->shared_bytes;
    if (!request->may_start_early || stream->device->nvidia_arch < 900)
        return CALL(cuLaunchKernel, request->function, grid[0], grid[1], grid[2], block[0], block[1],
                    block[2], shared_bytes, stream->native, values, NULL);
    CUlaunchAttribute early = {.id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
                               .value.programmaticStreamSerializationAllowed = 1};
    CUlaunchConfig config = {grid[0],  grid[1],      grid[2],        block[0], block[1],
                             block[2], shared_bytes, stream->native, &early,   1};
    return CALL(cuLaunchKernelEx, &config, request->function, values, NULL);
}

#include "device/driver/table.inc"
