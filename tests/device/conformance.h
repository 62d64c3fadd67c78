/* Runs a test on every back end that is present, and on the stand-ins for CUDA and HIP. */
#ifndef TESTS_DEVICE_CONFORMANCE_H
#define TESTS_DEVICE_CONFORMANCE_H

#include "support/devices.h"
#include "support/standins.h"

#include <stdlib.h>

/* Stand-ins run no kernels, so they play a machine that has a driver, and no compiler or cache. */
#define ON_STAND_IN(suite, name, backend, apis)                \
    Test(suite, name##_on_the_stand_in_for_##backend) {        \
        const standin_controls *standins = use_standins(apis); \
        setenv("SWIVEL_NVRTC_LIBRARY", "absent", 1);           \
        setenv("SWIVEL_HIPRTC_LIBRARY", "absent", 1);          \
        setenv("SWIVEL_CACHE_MEGABYTES", "0", 1);              \
        swivel_device *device;                                 \
        OK(swivel_device_open(&device, #backend));             \
        name(device);                                          \
        swivel_device_close(device);                           \
        cr_assert_eq(standins->live_objects(), 0);             \
    }

/* Followed by a body that uses `device`. */
#define CONFORMANCE_TEST(suite, name)                                  \
    static void name(swivel_device *device);                           \
    ON_STAND_IN(suite, name, cuda, "cuda_driver cublas cusolver nvtx") \
    ON_STAND_IN(suite, name, hip, "hip hipblas hipsolver roctx")       \
    DEVICE_TEST(suite, name)

static inline swivel_device_info info_of(const swivel_device *device) {
    swivel_device_info info;
    OK(swivel_device_get_info(device, &info));
    return info;
}

static inline int runs_on(const swivel_device *device, const char *backend) {
    return strcmp(info_of(device).backend, backend) == 0;
}

static inline int is_real_gpu(const swivel_device *device) {
    swivel_device_info info = info_of(device);
    return info.is_gpu && !strstr(info.name, "Stand-in");
}

/* A second handle to the same device. */
static inline swivel_device *open_again(const swivel_device *device) {
    return open_or_skip(info_of(device).backend);
}

static inline void *allocated(swivel_device *device, size_t bytes) {
    void *memory;
    OK(swivel_alloc(device, &memory, bytes));
    return memory;
}

#endif
