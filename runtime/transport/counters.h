/* Counters in host memory that processes share, which their streams set and wait for. Between processes on
 * one GPU they take fewer context switches than interprocess events do. */
#ifndef SWIVEL_TRANSPORT_COUNTERS_H
#define SWIVEL_TRANSPORT_COUNTERS_H

#include "device/device.h"

typedef struct {
    /* Gives the device's address of the memory. Unmap it if this succeeds. */
    swivel_status (*map)(swivel_device *device, void *memory, size_t bytes, uint64_t *address);
    swivel_status (*unmap)(swivel_device *device, void *memory);
    /* What is queued before is visible to whoever sees the value. */
    swivel_status (*set)(swivel_stream *stream, uint64_t address, unsigned value);
    /* Until the counter has reached the value, modulo 2^32. */
    swivel_status (*await)(swivel_stream *stream, uint64_t address, unsigned value);
} swivel_counters;

extern const swivel_counters swivel_cuda_counters;

#endif
