/* The behaviour of the stand-in for OpenCL: a platform with a CPU, then one with GPUs. Work happens at once.
 */
#include <swivel/opencl.h>

#define STATUS cl_int
#define INVALID CL_INVALID_VALUE
#define NO_MEMORY CL_MEM_OBJECT_ALLOCATION_FAILURE

#include "behaviour.h"

static char platforms[2], cpu, gpus[64];

#define ANSWER(type, ...) move_bytes(value, &(type){__VA_ARGS__}, sizeof(type))

static void *created(size_t bytes, cl_int *status) {
    void *object;
    *status = make_object((void *)&object, bytes);
    return object;
}

#define CREATES(type, function, bytes, ...)      \
    type function(__VA_ARGS__, cl_int *status) { \
        return created(bytes, status);           \
    }

ANSWERS(clGetPlatformIDs, (cl_uint room, cl_platform_id *found, cl_uint *count), *count = 2,
        found[0] = (cl_platform_id)&platforms[0], found[1] = (cl_platform_id)&platforms[1])

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id *found,
                      cl_uint *count) {
    int has_gpus = platform == (cl_platform_id)&platforms[1];
    *count = type & (has_gpus ? CL_DEVICE_TYPE_GPU : CL_DEVICE_TYPE_CPU)
                 ? (cl_uint)(has_gpus ? standin_device_count() : 1)
                 : 0;
    for (cl_uint i = 0; i < *count && i < room; i++)
        found[i] = (cl_device_id)(has_gpus ? &gpus[i] : &cpu);
    return *count ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info query, size_t room, void *value, size_t *bytes) {
    switch (query) {
    case CL_DEVICE_NAME:
    case CL_DRIVER_VERSION:
        return move_bytes(value, STANDIN_DEVICE_NAME, sizeof STANDIN_DEVICE_NAME);
    case CL_DEVICE_TYPE:
        return ANSWER(cl_device_type, device == (cl_device_id)&cpu ? CL_DEVICE_TYPE_CPU : CL_DEVICE_TYPE_GPU);
    case CL_DEVICE_MAX_COMPUTE_UNITS:
        return ANSWER(cl_uint, STANDIN_UNITS);
    case CL_DEVICE_MAX_WORK_GROUP_SIZE:
        return ANSWER(size_t, STANDIN_THREADS);
    case CL_DEVICE_LOCAL_MEM_SIZE:
        return ANSWER(cl_ulong, STANDIN_SHARED_BYTES);
    case CL_DEVICE_GLOBAL_MEM_SIZE:
        return ANSWER(cl_ulong, STANDIN_DEVICE_BYTES);
    default:
        return INVALID;
    }
}

typedef void (*context_callback)(const char *, const void *, size_t, void *);
#define WAITS cl_uint wait_count, const cl_event *waits, cl_event *event

CREATES(cl_context, clCreateContext, 1, const cl_context_properties *properties, cl_uint count,
        const cl_device_id *devices, context_callback notify, void *data)
CREATES(cl_command_queue, clCreateCommandQueue, 1, cl_context context, cl_device_id device,
        cl_command_queue_properties properties)
CREATES(cl_mem, clCreateBuffer, bytes, cl_context context, cl_mem_flags flags, size_t bytes, void *host)
CREATES(cl_program, clCreateProgramWithSource, 1, cl_context context, cl_uint count, const char **texts,
        const size_t *lengths)
CREATES(cl_program, clCreateProgramWithBinary, 1, cl_context context, cl_uint count,
        const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries, cl_int *outcomes)
CREATES(cl_kernel, clCreateKernel, 1, cl_program program, const char *name)
GIVES(clEnqueueMarkerWithWaitList, (cl_command_queue queue, WAITS), make_object((void *)event, 1))
DELETES(clReleaseContext, cl_context)
DELETES(clReleaseCommandQueue, cl_command_queue)
DELETES(clReleaseMemObject, cl_mem)
DELETES(clReleaseProgram, cl_program)
DELETES(clReleaseKernel, cl_kernel)
DELETES(clReleaseEvent, cl_event)

GIVES(clGetProgramInfo, (cl_program program, cl_program_info query, size_t room, void *value, size_t *bytes),
      query == CL_PROGRAM_BINARY_SIZES ? ANSWER(size_t, 1) : CL_SUCCESS)
GIVES(clGetEventInfo, (cl_event event, cl_event_info query, size_t room, void *value, size_t *bytes),
      ANSWER(cl_int, CL_COMPLETE))
GIVES(clGetEventProfilingInfo,
      (cl_event event, cl_profiling_info query, size_t room, void *value, size_t *bytes), ANSWER(cl_ulong, 0))

GIVES(clEnqueueWriteBuffer,
      (cl_command_queue queue, cl_mem to, cl_bool blocks, size_t offset, size_t bytes, const void *from,
       WAITS),
      move_bytes((char *)to + offset, from, bytes))
GIVES(clEnqueueReadBuffer,
      (cl_command_queue queue, cl_mem from, cl_bool blocks, size_t offset, size_t bytes, void *to, WAITS),
      move_bytes(to, (char *)from + offset, bytes))
GIVES(clEnqueueCopyBuffer,
      (cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes,
       WAITS),
      move_bytes((char *)to + to_offset, (char *)from + from_offset, bytes))

void *clEnqueueMapBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, cl_map_flags flags,
                         size_t offset, size_t bytes, WAITS, cl_int *status) {
    *status = CL_SUCCESS;
    return (char *)buffer + offset;
}
