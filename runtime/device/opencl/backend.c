/* The OpenCL back end's table, and its errors. */
#include "device/opencl/opencl.h"

#include "kernel_sources.h"

swivel_status swivel_opencl_checked(cl_int code, const char *call) {
    if (code == CL_SUCCESS)
        return SWIVEL_SUCCESS;
    int exhausted = code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_OUT_OF_HOST_MEMORY ||
                    code == CL_INVALID_BUFFER_SIZE;
    return swivel_fail(exhausted ? SWIVEL_ERROR_OUT_OF_MEMORY : SWIVEL_ERROR_VENDOR, "%s gave %s: %s.", call,
                       swivel_opencl_error_name(code), swivel_opencl_error_message(code));
}

const swivel_backend swivel_backend_opencl = {
    .name = "opencl",
    .count = swivel_opencl_count,
    .describe = swivel_opencl_describe,
    .open = swivel_opencl_open,
    .adopt = swivel_opencl_adopt,
    .close = swivel_opencl_close,
    .free_bytes = swivel_opencl_free_bytes,
    .alloc = swivel_opencl_alloc,
    .free = swivel_opencl_free,
    .upload = swivel_opencl_upload,
    .download = swivel_opencl_download,
    .copy = swivel_opencl_copy,
    .fill = swivel_opencl_fill,
    .create_stream = swivel_opencl_create_stream,
    .adopt_stream = swivel_opencl_adopt_stream,
    .destroy_stream = swivel_opencl_destroy_stream,
    .sync_stream = swivel_opencl_sync_stream,
    .query_stream = swivel_opencl_query_stream,
    .wait = swivel_opencl_wait,
    .destroy_event = swivel_opencl_destroy_event,
    .record = swivel_opencl_record,
    .sync_event = swivel_opencl_sync_event,
    .query_event = swivel_opencl_query_event,
    .elapsed = swivel_opencl_elapsed,
    .dialect = swivel_dialect_opencl,
    .driver_version = swivel_opencl_version,
    .compiler_version = swivel_opencl_version,
    .compile = swivel_opencl_compile,
    .load = swivel_opencl_load_binary,
    .unload = swivel_opencl_unload,
    .find_function = swivel_opencl_find_function,
    .prepare_function = swivel_opencl_prepare_function,
    .release_function = swivel_opencl_release_function,
    .launch = swivel_opencl_launch,
};
