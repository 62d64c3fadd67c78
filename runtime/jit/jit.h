/* Kernels compiled at run time, cached in memory and on disk. */
#ifndef SWIVEL_JIT_JIT_H
#define SWIVEL_JIT_JIT_H

#include "device/device.h"

/* Compiles the device's dialect, `defines` and `source`, in that order, or takes the result from the disk
 * cache. The caller unloads the module. */
swivel_status swivel_jit_module(swivel_device *device, const char *defines, const char *source,
                                const char *options, void **module);

/* The same for one of Swivel's own kernels: `source` is static text whose one kernel is `name`. The device
 * keeps the function until it closes, and a second request only looks it up. */
swivel_status swivel_jit_function(swivel_device *device, const char *defines, const char *source,
                                  const char *name, void **function);

#endif
