/* Builds, loads and launches OpenCL programs. */
#include "device/opencl/opencl.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

/* The compiler is part of the driver, which the device's target names. */
swivel_status swivel_opencl_version(swivel_device *device, int *version) {
    (void)device;
    *version = 0;
    return SWIVEL_SUCCESS;
}

void swivel_opencl_renumber(char *log, const char *source) {
    static const char place[] = "<kernel>:";
    const char *start = strstr(source, "#line 1\n");
    long skipped = start != NULL;
    for (; start && source < start; source++)
        skipped += *source == '\n';
    for (char *rest, digits[24]; (log = strstr(log, place));) {
        log += sizeof place - 1;
        long line = strtol(log, &rest, 10);
        if (line <= skipped)
            continue;
        int length = snprintf(digits, sizeof digits, "%ld", line - skipped);
        memmove(mempcpy(log, digits, (size_t)length), rest, strlen(rest) + 1);
    }
}

/* `source` is empty for a binary. */
static swivel_status build(const swivel_device *device, cl_program program, const char *source,
                           const char *options) {
    char arch[32] = "", *all_options;
    if (device->nvidia_arch)
        snprintf(arch, sizeof arch, " -DSW_NVIDIA_ARCH=%d", device->nvidia_arch);
    SWIVEL_TRY(swivel_format(&all_options, "-w%s %s", arch, options));
    cl_int code = clBuildProgram(program, 1, (const cl_device_id *)&device->id, all_options, NULL, NULL);
    free(all_options);
    if (code != CL_BUILD_PROGRAM_FAILURE)
        return swivel_opencl_checked(code, "clBuildProgram");
    size_t bytes = 0;
    char *log;
    clGetProgramBuildInfo(program, device->id, CL_PROGRAM_BUILD_LOG, 0, NULL, &bytes);
    SWIVEL_TRY(SWIVEL_NEW(log, bytes + 1));
    clGetProgramBuildInfo(program, device->id, CL_PROGRAM_BUILD_LOG, bytes, log, NULL);
    if (device->nvidia_arch)
        swivel_opencl_renumber(log, source);
    swivel_set_last_error("A kernel did not compile:\n%s", log);
    free(log);
    return SWIVEL_ERROR_COMPILATION;
}

static swivel_status extract_binary(cl_program program, swivel_blob *binary) {
    SWIVEL_TRY(CL_CALL(clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES, sizeof binary->bytes,
                       &binary->bytes, NULL));
    SWIVEL_TRY(SWIVEL_NEW(binary->data, binary->bytes));
    swivel_status status =
        CL_CALL(clGetProgramInfo, program, CL_PROGRAM_BINARIES, sizeof binary->data, &binary->data, NULL);
    if (status != SWIVEL_SUCCESS)
        free(binary->data);
    return status;
}

swivel_status swivel_opencl_compile(swivel_device *device, const char *source, const char *options,
                                    swivel_blob *binary) {
    cl_int code;
    cl_program program = clCreateProgramWithSource(device->context, 1, &source, NULL, &code);
    SWIVEL_TRY(swivel_opencl_checked(code, "clCreateProgramWithSource"));
    swivel_status status = build(device, program, source, options);
    if (status == SWIVEL_SUCCESS)
        status = extract_binary(program, binary);
    clReleaseProgram(program);
    return status;
}

swivel_status swivel_opencl_load_binary(swivel_device *device, const swivel_blob *binary, void **module) {
    const unsigned char *data = (const unsigned char *)binary->data;
    cl_int code;
    cl_program program = clCreateProgramWithBinary(device->context, 1, (cl_device_id *)&device->id,
                                                   &binary->bytes, &data, NULL, &code);
    SWIVEL_TRY(swivel_opencl_checked(code, "clCreateProgramWithBinary"));
    swivel_status status = build(device, program, "", "");
    if (status == SWIVEL_SUCCESS)
        *module = program;
    else
        clReleaseProgram(program);
    return status;
}

swivel_status swivel_opencl_unload(swivel_device *device, void *module) {
    (void)device;
    return CL_CALL(clReleaseProgram, module);
}

swivel_status swivel_opencl_find_function(swivel_device *device, void *module, const char *name,
                                          void **function) {
    (void)device;
    cl_int code;
    *function = clCreateKernel(module, name, &code);
    return swivel_opencl_checked(code, "clCreateKernel");
}

/* The driver checks each argument's size itself. */
swivel_status swivel_opencl_prepare_function(swivel_device *device, void *function,
                                             swivel_signature *signature) {
    (void)device;
    return CL_CALL(clGetKernelInfo, function, CL_KERNEL_NUM_ARGS, sizeof signature->count, &signature->count,
                   NULL);
}

void swivel_opencl_release_function(void *function) {
    clReleaseKernel(function);
}

static swivel_status enqueue(swivel_stream *stream, const swivel_launch_request *request) {
    cl_uint count = (cl_uint)request->argument_count;
    for (cl_uint i = 0; i < count; i++) {
        const swivel_launch_argument *argument = &request->arguments[i];
        swivel_status status =
            CL_CALL(clSetKernelArg, request->function, i, argument->bytes, argument->value);
        if (status != SWIVEL_SUCCESS)
            return swivel_fail(status, "Argument %u of %u has %zu bytes. %s", i + 1, count, argument->bytes,
                               swivel_last_error());
    }
    if (request->shared_bytes)
        SWIVEL_TRY(CL_CALL(clSetKernelArg, request->function, count, request->shared_bytes, NULL));
    size_t block[3], threads[3];
    for (int i = 0; i < 3; i++) {
        block[i] = request->block[i];
        threads[i] = block[i] * request->grid[i];
    }
    return CL_QUEUE(clEnqueueNDRangeKernel, stream, request->function, 3, NULL, threads, block, 0, NULL,
                    NULL);
}

swivel_status swivel_opencl_launch(swivel_stream *stream, const swivel_launch_request *request) {
    pthread_mutex_lock(&stream->device->launch_lock);
    swivel_status status = enqueue(stream, request);
    pthread_mutex_unlock(&stream->device->launch_lock);
    return status;
}
