/* What is HIP's own in its back end: the current device, the description, and launches. */
#include "device/hip/names.h"

#include "device/driver/call.h"

static swivel_status current_device(int *ordinal) {
    return CALL(hipGetDevice, ordinal);
}

static swivel_status make_current(swivel_device *device) {
    return CALL(hipSetDevice, device->ordinal);
}

static swivel_status count_devices(int *count) {
    SWIVEL_TRY(swivel_hip_load_rocm());
    return CALL(hipGetDeviceCount, count);
}

static swivel_status describe(swivel_device *device) {
    hipDeviceProp_t properties;
    SWIVEL_TRY(CALL(hipGetDeviceProperties, &properties, device->ordinal));
    snprintf(device->name, sizeof device->name, "%s", properties.name);
    snprintf(device->target, sizeof device->target, "%s", properties.gcnArchName);
    device->is_gpu = 1;
    device->units = properties.multiProcessorCount;
    device->max_threads = properties.maxThreadsPerBlock;
    device->shared_bytes = (int)properties.sharedMemPerBlock;
    device->memory_bytes = properties.totalGlobalMem;
    return CALL(hipDeviceGetPCIBusId, device->identity, sizeof device->identity, device->ordinal);
}

/* HIP has no contexts to hold or give back, and before ROCm 6 cannot say whose a stream is. */
static swivel_status open_device(swivel_device *device) {
    (void)device;
    return SWIVEL_SUCCESS;
}

static void close_device(swivel_device *device) {
    (void)device;
}

static swivel_status adopt_stream(swivel_stream *stream) {
    (void)stream;
    return SWIVEL_SUCCESS;
}

static swivel_status adopt_device(swivel_device *device) {
    SWIVEL_TRY(current_device(&device->ordinal));
    return describe(device);
}

static swivel_status prepare_function(swivel_device *device, void *function, swivel_signature *signature) {
    (void)device, (void)function, (void)signature;
    return SWIVEL_SUCCESS;
}

static inline swivel_status launch_values(const swivel_stream *stream, const swivel_launch_request *request,
                                          void **values) {
    const unsigned *grid = request->grid, *block = request->block;
    return CALL(hipModuleLaunchKernel, request->function, grid[0], grid[1], grid[2], block[0], block[1],
                block[2], (unsigned)request->shared_bytes, stream->native, values, NULL);
}

#include "device/driver/table.inc"
