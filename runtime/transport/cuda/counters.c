/* Counters through CUDA's stream memory operations. */
#include "transport/counters.h"

#include "device/cuda/names.h"

#include "device/driver/call.h"

static swivel_status register_memory(void *memory, size_t bytes, uint64_t *address) {
    CUdeviceptr mapped = 0;
    SWIVEL_TRY(CALL(cuMemHostRegister, memory, bytes, CU_MEMHOSTREGISTER_DEVICEMAP));
    swivel_status status = CALL(cuMemHostGetDevicePointer, &mapped, memory, 0);
    if (status != SWIVEL_SUCCESS)
        cuMemHostUnregister(memory);
    *address = mapped;
    return status;
}

static swivel_status map(swivel_device *device, void *memory, size_t bytes, uint64_t *address) {
    RETURN_WITHIN(device, register_memory(memory, bytes, address));
}

static swivel_status unmap(swivel_device *device, void *memory) {
    RETURN_WITHIN(device, CALL(cuMemHostUnregister, memory));
}

static swivel_status set(swivel_stream *stream, uint64_t address, unsigned value) {
    RETURN_WITHIN(stream->device,
                  CALL(cuStreamWriteValue32, stream->native, address, value, CU_STREAM_WRITE_VALUE_DEFAULT));
}

static swivel_status await(swivel_stream *stream, uint64_t address, unsigned value) {
    RETURN_WITHIN(stream->device,
                  CALL(cuStreamWaitValue32, stream->native, address, value, CU_STREAM_WAIT_VALUE_GEQ));
}

const swivel_counters swivel_cuda_counters = {map, unmap, set, await};
