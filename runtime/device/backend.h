/* The table of functions that makes a back end. */
#ifndef SWIVEL_DEVICE_BACKEND_H
#define SWIVEL_DEVICE_BACKEND_H

#include "base/cache.h"

#include <swivel/kernel.h>
#include <swivel/memory.h>

typedef enum {
    SWIVEL_MEMORY_DEVICE,
    SWIVEL_MEMORY_PINNED,
    SWIVEL_MEMORY_MANAGED,
    SWIVEL_MEMORY_ARRAY /* device memory with addresses that are its own, though OpenCL's only stand for it */
} swivel_memory_kind;

typedef struct {
    swivel_memory_kind kind;
    size_t bytes;
    void *address; /* what the caller is given */
    void *buffer;  /* on OpenCL, the cl_mem behind it */
} swivel_allocation;

typedef swivel_status swivel_transfer(swivel_stream *stream, void *to, size_t to_offset, const void *from,
                                      size_t from_offset, size_t bytes);

/* What a driver tells of a kernel's parameters. */
typedef struct {
    int count;                            /* negative if it is not known */
    unsigned bytes[SWIVEL_MAX_ARGUMENTS]; /* 0 if it is not known */
} swivel_signature;

/* On OpenCL, `shared_bytes` above 0 becomes one more argument, a __local pointer. */
typedef struct {
    void *function;
    unsigned grid[3], block[3]; /* blocks, and threads in a block */
    size_t shared_bytes;
    const swivel_launch_argument *arguments;
    int argument_count;  /* at most SWIVEL_MAX_ARGUMENTS */
    int may_start_early; /* the kernel calls sw_await_earlier_kernels() before it touches memory */
} swivel_launch_request;

typedef enum { SWIVEL_HANDLE_BLAS, SWIVEL_HANDLE_SOLVER, SWIVEL_HANDLE_KINDS } swivel_handle_kind;

/* Plain data, to be sent to another process of the node. */
typedef struct {
    char handle[64]; /* of the whole allocation, and equal for all pointers into it */
    uint64_t offset; /* of the pointer in the allocation */
    uint64_t bytes;  /* of the allocation */
} swivel_ipc_memory;

typedef struct {
    char handle[64];
} swivel_ipc_event;

/* Callers have checked the arguments: no pointer is null and no size is 0. What fails holds nothing. */
typedef struct {
    const char *name;
    int has_addresses; /* device memory is a pointer, not a handle */

    swivel_status (*count)(int *count);
    swivel_status (*current)(int *ordinal); /* null where threads have no current device */
    /* Fills in the description of a device that is not open, from its `ordinal`. */
    swivel_status (*describe)(swivel_device *device);
    /* Sets the context and the main stream of a described device. */
    swivel_status (*open)(swivel_device *device);
    /* Describes and opens the caller's device. The main stream's `native` is set. */
    swivel_status (*adopt)(swivel_device *device);
    void (*close)(swivel_device *device);                 /* may be null */
    swivel_status (*sync)(swivel_device *device);         /* null: wait for each stream */
    swivel_status (*make_current)(swivel_device *device); /* may be null */
    swivel_status (*free_bytes)(swivel_device *device, size_t *bytes);

    /* Given the kind and the size, or a `buffer` of the caller's to hold on to. */
    swivel_status (*alloc)(swivel_device *device, swivel_allocation *allocation);
    swivel_status (*free)(swivel_device *device, const swivel_allocation *allocation);
    int (*reaches)(swivel_device *device, const void *address); /* null if any address may do */
    swivel_transfer *upload, *download, *copy;                  /* all are queued */
    swivel_status (*fill)(swivel_stream *stream, void *memory, size_t offset, size_t bytes,
                          const void *pattern, size_t pattern_bytes);

    /* From here on, null on the CPU: its work is never queued, and its kernels are part of the library. */
    swivel_status (*create_stream)(swivel_stream *stream, swivel_priority priority);
    swivel_status (*adopt_stream)(swivel_stream *stream); /* checks `native` */
    swivel_status (*destroy_stream)(swivel_stream *stream);
    swivel_status (*sync_stream)(swivel_stream *stream);
    swivel_status (*query_stream)(swivel_stream *stream, int *is_done);
    swivel_status (*wait)(swivel_stream *stream, swivel_event *event);

    swivel_status (*create_event)(swivel_event *event); /* null if recording makes it */
    swivel_status (*destroy_event)(swivel_event *event);
    swivel_status (*record)(swivel_event *event, swivel_stream *stream);
    swivel_status (*sync_event)(swivel_event *event);
    swivel_status (*query_event)(swivel_event *event, int *is_done);
    swivel_status (*elapsed)(swivel_event *start, swivel_event *stop, double *seconds);

    const char *dialect; /* the text that goes before every kernel's source */
    swivel_status (*driver_version)(swivel_device *device, int *version);
    swivel_status (*compiler_version)(swivel_device *device, int *version); /* loads the compiler */
    /* `options` are the compiler's, separated by spaces. */
    swivel_status (*compile)(swivel_device *device, const char *source, const char *options,
                             swivel_blob *binary);
    swivel_status (*load)(swivel_device *device, const swivel_blob *binary, void **module);
    swivel_status (*unload)(swivel_device *device, void *module);
    swivel_status (*find_function)(swivel_device *device, void *module, const char *name, void **function);
    /* For a caller's kernel: allows it all the shared memory there is, and fills in what is known. */
    swivel_status (*prepare_function)(swivel_device *device, void *function, swivel_signature *signature);
    void (*release_function)(void *function); /* null if unloading the module is enough */
    swivel_status (*launch)(swivel_stream *stream, const swivel_launch_request *request);

    /* From here on, CUDA and HIP only. Destroying a stream destroys its handles. */
    swivel_status (*create_handle)(swivel_stream *stream, swivel_handle_kind kind, void **handle);
    swivel_status (*destroy_handle)(swivel_device *device, swivel_handle_kind kind, void *handle);
    swivel_status (*query_capture)(swivel_stream *stream, int *is_capturing); /* its work, in a graph */
    void (*mark_range)(const char *name); /* null ends the innermost range */

    /* Between the processes of a node. `pointer` is anywhere in an allocation, and the
     * peer finds it at `base` plus the offset. A process cannot open what it exported itself. */
    swivel_status (*export_memory)(swivel_device *device, const void *pointer, swivel_ipc_memory *shared);
    /* Cheap, and never the same for two allocations of a process, even at one address. */
    swivel_status (*allocation_id)(swivel_device *device, const void *pointer, uint64_t *id);
    swivel_status (*open_memory)(swivel_device *device, const swivel_ipc_memory *shared, void **base);
    swivel_status (*close_memory)(swivel_device *device, void *base);
    /* Both set `native`. Call them through swivel_event_export and swivel_event_import. */
    swivel_status (*export_event)(swivel_event *event, swivel_ipc_event *shared);
    swivel_status (*open_event)(swivel_event *event, const swivel_ipc_event *shared);
} swivel_backend;

extern const swivel_backend swivel_backend_cpu, swivel_backend_cuda, swivel_backend_hip,
    swivel_backend_opencl;

#endif
