/* Puts the generated stand-in libraries in the vendors' place, for this test and its programs. */
#ifndef TESTS_SUPPORT_STANDINS_H
#define TESTS_SUPPORT_STANDINS_H

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

/* out/common/standin/standin.h and tests/standins/machine/machine.h describe these. */
typedef struct {
    void (*fail)(const char *name, long nth);
    long (*calls)(const char *name);
    const char *(*failed)(void);
    int (*live_objects)(void);
} standin_controls;

/* For a test, or for a program that it runs. Returns whether all were found. */
static inline int find_standin_controls(standin_controls *controls) {
    char path[4096];
    snprintf(path, sizeof path, "%s/standins/libswivel_standin.so", getenv("SWIVEL_BUILD"));
    void *core = dlopen(path, RTLD_NOW);
    return core && (*(void **)&controls->fail = dlsym(core, "swivel_standin_fail")) &&
           (*(void **)&controls->calls = dlsym(core, "swivel_standin_calls")) &&
           (*(void **)&controls->failed = dlsym(core, "swivel_standin_failed")) &&
           (*(void **)&controls->live_objects = dlsym(core, "standin_live_objects"));
}

/* `apis` is a list such as "hip hiprtc". Call this before the first call to any of them. */
const standin_controls *use_standins(const char *apis);

#endif
