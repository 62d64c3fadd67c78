/* What the files of the OpenCL back end share. Most functions are the entry of swivel_backend with their
 * name. */
#ifndef SWIVEL_DEVICE_OPENCL_H
#define SWIVEL_DEVICE_OPENCL_H

#include "device/device.h"

#include <swivel/opencl.h>

swivel_status swivel_opencl_checked(cl_int code, const char *call);
#define CL_CALL(function, ...) swivel_opencl_checked(function(__VA_ARGS__), #function)

/* For a call that queues work, and takes the queue first. */
#define CL_QUEUE(function, stream, ...) \
    swivel_opencl_queued(stream, swivel_opencl_checked(function((stream)->native, __VA_ARGS__), #function))

static inline swivel_status swivel_opencl_queued(swivel_stream *stream, swivel_status status) {
    stream->queued++;
    return status;
}

/* NVIDIA's build log ignores #line. This makes it count from the source's "#line 1". */
void swivel_opencl_renumber(char *log, const char *source);

swivel_status swivel_opencl_count(int *count);
swivel_status swivel_opencl_describe(swivel_device *device);
swivel_status swivel_opencl_open(swivel_device *device);
swivel_status swivel_opencl_adopt(swivel_device *device);
void swivel_opencl_close(swivel_device *device);

swivel_status swivel_opencl_free_bytes(swivel_device *device, size_t *bytes);
swivel_status swivel_opencl_alloc(swivel_device *device, swivel_allocation *allocation);
swivel_status swivel_opencl_free(swivel_device *device, const swivel_allocation *allocation);
swivel_transfer swivel_opencl_upload, swivel_opencl_download, swivel_opencl_copy;
swivel_status swivel_opencl_fill(swivel_stream *stream, void *memory, size_t offset, size_t bytes,
                                 const void *pattern, size_t pattern_bytes);

swivel_status swivel_opencl_create_stream(swivel_stream *stream, swivel_priority priority);
swivel_status swivel_opencl_adopt_stream(swivel_stream *stream);
swivel_status swivel_opencl_destroy_stream(swivel_stream *stream);
swivel_status swivel_opencl_sync_stream(swivel_stream *stream);
swivel_status swivel_opencl_query_stream(swivel_stream *stream, int *is_done);
swivel_status swivel_opencl_wait(swivel_stream *stream, swivel_event *event);
swivel_status swivel_opencl_destroy_event(swivel_event *event);
swivel_status swivel_opencl_record(swivel_event *event, swivel_stream *stream);
swivel_status swivel_opencl_sync_event(swivel_event *event);
swivel_status swivel_opencl_query_event(swivel_event *event, int *is_done);
swivel_status swivel_opencl_elapsed(swivel_event *start, swivel_event *stop, double *seconds);

swivel_status swivel_opencl_version(swivel_device *device, int *version);
swivel_status swivel_opencl_compile(swivel_device *device, const char *source, const char *options,
                                    swivel_blob *binary);
swivel_status swivel_opencl_load_binary(swivel_device *device, const swivel_blob *binary, void **module);
swivel_status swivel_opencl_unload(swivel_device *device, void *module);
swivel_status swivel_opencl_find_function(swivel_device *device, void *module, const char *name,
                                          void **function);
swivel_status swivel_opencl_prepare_function(swivel_device *device, void *function,
                                             swivel_signature *signature);
void swivel_opencl_release_function(void *function);
swivel_status swivel_opencl_launch(swivel_stream *stream, const swivel_launch_request *request);

#endif
