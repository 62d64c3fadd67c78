/* Fills device memory with a pattern: by the back end, or by a kernel where its vendor has no such call. */
#include "device/allocation.h"
#include "device/pattern.h"
#include "jit/jit.h"
#include "kernel_sources.h"

#include <string.h>

enum { THREADS = 256, STRETCH = 4 * THREADS };

/* Up to here, CUDA queues an upload at once and ends it sooner than a kernel. */
enum { SMALL_BYTES = 16384 };

/* CUDA and HIP fill with 4 bytes at most. Null elsewhere, and on a machine that has no compiler. */
static void *kernel_for(swivel_device *device, const void *start) {
    void *function;
    if (!device->backend->has_addresses || !device->backend->launch || (uintptr_t)start % sizeof(uint64_t))
        return NULL;
    return swivel_jit_function(device, "", swivel_fill_source, "swivel_fill", &function) ? NULL : function;
}

static swivel_status launch(swivel_stream *stream, void *function, void *start, size_t bytes,
                            const void *pattern, size_t pattern_bytes) {
    uint64_t words[2];
    int64_t count = (int64_t)(bytes / sizeof *words), stretch = STRETCH;
    swivel_repeat((char *)words, sizeof words, pattern, pattern_bytes);
    const swivel_launch_argument arguments[] = {SWIVEL_ARGUMENT(start), SWIVEL_ARGUMENT(count),
                                                SWIVEL_ARGUMENT(stretch), SWIVEL_ARGUMENT(words[0]),
                                                SWIVEL_ARGUMENT(words[1])};
    int64_t blocks = swivel_divide_up(count, stretch);
    swivel_launch_request request = {.function = function,
                                     .grid = {(unsigned)swivel_min(blocks, INT32_MAX / THREADS), 1, 1},
                                     .block = {THREADS, 1, 1},
                                     .arguments = arguments,
                                     .argument_count = SWIVEL_COUNT(arguments)};
    return stream->device->backend->launch(stream, &request);
}

/* A graph would read an upload's source when it is gone. */
static int is_better_uploaded(swivel_stream *stream, size_t bytes) {
    int is_capturing = 0;
    return bytes <= SMALL_BYTES && stream->device->nvidia_arch &&
           stream->device->backend->query_capture(stream, &is_capturing) == SWIVEL_SUCCESS && !is_capturing;
}

swivel_status swivel_fill(swivel_device *device, void *memory, size_t offset, size_t bytes,
                          const void *pattern, size_t pattern_bytes, swivel_stream *stream) {
    SWIVEL_REQUIRE(device);
    SWIVEL_REQUIRE(pattern);
    SWIVEL_TRY(swivel_stream_resolve(device, &stream));
    if (pattern_bytes > SWIVEL_MAX_PATTERN_BYTES || __builtin_popcountll(pattern_bytes) != 1)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "A pattern has 1, 2, 4, 8 or 16 bytes, not %zu.",
                           pattern_bytes);
    if ((offset | bytes) % pattern_bytes)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                           "A pattern of %zu bytes does not divide %zu bytes at offset %zu.", pattern_bytes,
                           bytes, offset);
    if (bytes == 0)
        return SWIVEL_SUCCESS;
    SWIVEL_TRY(swivel_check_range(device, "memory", memory, offset, bytes));
    /* Back ends are fastest with short patterns, and zero is the usual one. */
    while (pattern_bytes > 1 &&
           memcmp(pattern, (const char *)pattern + pattern_bytes / 2, pattern_bytes / 2) == 0)
        pattern_bytes /= 2;
    void *function = pattern_bytes > sizeof(uint32_t) ? kernel_for(device, (char *)memory + offset) : NULL;
    if (function && !is_better_uploaded(stream, bytes))
        return launch(stream, function, (char *)memory + offset, bytes, pattern, pattern_bytes);
    return device->backend->fill(stream, memory, offset, bytes, pattern, pattern_bytes);
}
