/* What the caller's modules and functions are inside. */
#ifndef SWIVEL_JIT_MODULE_H
#define SWIVEL_JIT_MODULE_H

#include "device/device.h"

struct swivel_function {
    swivel_device *device;
    void *native;
    char *name;
    swivel_signature signature;
};

struct swivel_module {
    swivel_resource resource;
    swivel_device *device;
    void *native;
    void *functions; /* a search tree by name, under the device's lock */
};

#endif
