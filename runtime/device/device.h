/* What devices, streams and events are inside. */
#ifndef SWIVEL_DEVICE_DEVICE_H
#define SWIVEL_DEVICE_DEVICE_H

#include "device/backend.h"
#include "device/resource.h"
#include "failure.h"

#include <stdatomic.h>

struct swivel_stream {
    swivel_resource resource;
    swivel_device *device;
    void *native;      /* CUstream, hipStream_t or cl_command_queue */
    int is_borrowed;   /* someone else destroys `native` */
    int is_ready_made; /* the device destroys the stream */
    int acc_queue;     /* 0 until OpenACC has it */
    void *_Atomic handles[SWIVEL_HANDLE_KINDS];

    /* OpenCL cannot ask a queue whether it is idle, only an event. These count calls: all that queued work,
     * those that the last wait covered, and those that `marker` follows. */
    atomic_ulong queued, finished;
    unsigned long marked;
    void *marker;
};

struct swivel_event {
    swivel_resource resource;
    swivel_device *device;
    void *native; /* CUevent, hipEvent_t or cl_event; null while there is nothing to wait for */
    int is_timed, was_recorded;
    double seconds; /* on the CPU, when it was recorded */
};

enum { SWIVEL_STREAM_ROLES = SWIVEL_STREAM_PROFILING + 1 };

struct swivel_device {
    const swivel_backend *backend;
    int ordinal;
    void *context;       /* CUcontext or cl_context */
    void *id;            /* cl_device_id */
    int is_borrowed;     /* closing leaves the context alone */
    int has_acc_streams; /* OpenACC shares the device, and takes its streams */
    swivel_stream default_stream;

    /* As in swivel_device_info. */
    char name[SWIVEL_NAME_BYTES], target[SWIVEL_NAME_BYTES], identity[SWIVEL_IDENTITY_BYTES];
    int is_gpu, units, max_threads, shared_bytes;
    size_t memory_bytes;
    int unit_shared_bytes, unit_bytes_a_microsecond; /* a unit's share of the memory's peak; 0 if unknown */
    int nvidia_arch;                                 /* such as 900, under CUDA and OpenCL; otherwise 0 */

    pthread_mutex_t launch_lock; /* an OpenCL kernel's arguments are state of the kernel, not of the launch */
    swivel_resources streams;    /* all but the main one */
    swivel_resources resources;  /* events and modules */
    swivel_stream *_Atomic ready_made[SWIVEL_STREAM_ROLES];

    /* Addresses that were found to be on the device, by a hash. Freeing any memory forgets them. */
    const void *_Atomic reached[32];

    pthread_mutex_t lock; /* guards what follows */
    void *allocations;    /* a search tree of swivel_allocation */
    size_t allocated_bytes;
    void *kernels; /* the jit layer's search tree */
};

/* Turns a null stream into the main one, and refuses another device's. */
static inline swivel_status swivel_stream_resolve(swivel_device *device, swivel_stream **stream) {
    if (!*stream)
        *stream = &device->default_stream;
    if ((*stream)->device != device)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The stream belongs to another device.");
    return SWIVEL_SUCCESS;
}

/* Makes an event that another process can import, or imports one. Both are untimed, and need a back end that
 * has `export_event`. A wait sees the latest record that was called before it, in whichever process. */
swivel_status swivel_event_export(swivel_device *device, swivel_event **event, swivel_ipc_event *shared);
swivel_status swivel_event_import(swivel_device *device, swivel_event **event,
                                  const swivel_ipc_event *shared);

#endif
