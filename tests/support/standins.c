/* Names the stand-ins in the loader's variables. */
#include "support/standins.h"

#include <criterion/criterion.h>
#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

static const char *built(const char *name, int length) {
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/standins/%.*s.so", getenv("SWIVEL_BUILD"), length, name);
    cr_assert(access(path, R_OK) == 0, "%s is not built: run `make standins`", path);
    return path;
}

const standin_controls *use_standins(const char *apis) {
    for (int length; (length = (int)strcspn(apis += strspn(apis, " "), " ")); apis += length) {
        char variable[64];
        snprintf(variable, sizeof variable, "SWIVEL_%.*s_LIBRARY", length, apis);
        for (char *letter = variable; *letter; letter++)
            *letter = (char)toupper(*letter);
        setenv(variable, built(apis, length), 1);
    }
    static standin_controls controls;
    cr_assert(find_standin_controls(&controls), "%s", dlerror());
    return &controls;
}
