/* Makes a CUDA device current between enter() and leave(), and then the caller's again. */
#ifndef SWIVEL_DEVICE_CUDA_SCOPE_H
#define SWIVEL_DEVICE_CUDA_SCOPE_H

#include "device/device.h"

#include <swivel/cuda_driver.h>

#define SCOPE CUcontext

static inline swivel_status enter(swivel_device *device, CUcontext *previous) {
    *previous = NULL;
    cuCtxGetCurrent(previous);
    return *previous == device->context ? SWIVEL_SUCCESS : device->backend->make_current(device);
}

/* A thread that had no context keeps this one, which spares its later calls the switch. */
static inline void leave(const swivel_device *device, CUcontext previous) {
    if (previous && previous != device->context)
        cuCtxSetCurrent(previous);
}

#endif
