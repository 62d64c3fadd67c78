/* Makes a HIP device current between enter() and leave(), and then the caller's again. */
#ifndef SWIVEL_DEVICE_HIP_SCOPE_H
#define SWIVEL_DEVICE_HIP_SCOPE_H

#include "device/device.h"

#include <swivel/hip.h>

#define SCOPE int

static inline swivel_status enter(swivel_device *device, int *previous) {
    SWIVEL_TRY(device->backend->current(previous));
    return *previous == device->ordinal ? SWIVEL_SUCCESS : device->backend->make_current(device);
}

static inline void leave(const swivel_device *device, int previous) {
    if (previous != device->ordinal)
        hipSetDevice(previous);
}

#endif
