/* Finds the peak by standing in for glibc's allocator, since the resident size misses memory that is reused.
 */
#include "bench/features/peak.h"

#include "device/device.h"

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>

void *real_malloc(size_t bytes) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t bytes) __asm__("__libc_calloc");
void *real_realloc(void *block, size_t bytes) __asm__("__libc_realloc");
void *real_memalign(size_t alignment, size_t bytes) __asm__("__libc_memalign");
void real_free(void *block) __asm__("__libc_free");

static _Thread_local const swivel_device *watched; /* other threads go uncounted */
static long heap, device_at_start;
static peak most;

/* The device's bytes are read here too: it records each of its allocations on the heap. */
static void *count(void *block, long sign) {
    if (!watched)
        return block;
    long device = (long)watched->allocated_bytes - device_at_start;
    heap += sign * (long)malloc_usable_size(block);
    most = (peak){heap > most.heap ? heap : most.heap, device > most.device ? device : most.device};
    return block;
}

void peak_start(const swivel_device *device) {
    heap = most.heap = most.device = 0;
    device_at_start = (long)device->allocated_bytes;
    watched = device;
}

peak peak_stop(void) {
    count(NULL, 0);
    watched = NULL;
    return most;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
SWIVEL_API void *malloc(size_t bytes) {
    return count(real_malloc(bytes), 1);
}

SWIVEL_API void *calloc(size_t items, size_t bytes) {
    return count(real_calloc(items, bytes), 1);
}

SWIVEL_API void *realloc(void *block, size_t bytes) {
    return count(real_realloc(count(block, -1), bytes), 1);
}

SWIVEL_API int posix_memalign(void **block, size_t alignment, size_t bytes) {
    return (*block = count(real_memalign(alignment, bytes), 1)) ? 0 : ENOMEM;
}

SWIVEL_API void free(void *block) {
    real_free(count(block, -1));
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
