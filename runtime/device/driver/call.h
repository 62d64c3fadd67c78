/* The logic of CUDA and of HIP is written once, in this folder. This file is how it calls the vendor.
 *
 * The including file gives the vendor's names: API(x) for calls that differ by prefix alone, RTC(x) for the
 * compiler's, and the rest in capitals, with its scope.h. After this file it defines the functions
 * that table.inc lists and this folder lacks. */
#include "device/device.h"
#include "device/pattern.h"

#include "base/memory.h"
#include "kernel_sources.h"

#include <stdio.h>

__attribute__((cold)) static swivel_status report(RESULT result, const char *call) {
    static const char prefix[] = "swivel_"; /* of the name that a binding's macro gives */
    if (strncmp(call, prefix, sizeof prefix - 1) == 0)
        call += sizeof prefix - 1;
    return swivel_fail(result == OUT_OF_MEMORY ? SWIVEL_ERROR_OUT_OF_MEMORY : SWIVEL_ERROR_VENDOR,
                       "%s gave %s: %s.", call, ERROR_NAME(result), ERROR_MESSAGE(result));
}

static inline swivel_status checked(RESULT result, const char *call) {
    return result == 0 ? SWIVEL_SUCCESS : report(result, call);
}

#define NAME_OF(function) #function
#define CALL(function, ...) checked(function(__VA_ARGS__), NAME_OF(function))

/* Runs a vendor call with the device current, and leaves the caller's choice of device as it was. */
#define RETURN_WITHIN(device, call)         \
    do {                                    \
        SCOPE scope_;                       \
        SWIVEL_TRY(enter(device, &scope_)); \
        swivel_status status_ = (call);     \
        leave(device, scope_);              \
        return status_;                     \
    } while (0)
