/* The most memory that a stretch of the program takes, beyond what it started with. */
#ifndef TESTS_BENCH_PEAK_H
#define TESTS_BENCH_PEAK_H

#include <swivel/device.h>

/* In bytes. The heap includes the driver's share, and on the CPU the device's. */
typedef struct {
    long heap, device;
} peak;

void peak_start(const swivel_device *device);
peak peak_stop(void);

#endif
