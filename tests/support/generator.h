/* Runs swivel-gen from a test. */
#ifndef TESTS_SUPPORT_GENERATOR_H
#define TESTS_SUPPORT_GENERATOR_H

#include "support/programs.h"
#include "support/scratch.h"

#include <criterion/criterion.h>

#define SWIVEL_GEN "\"$SWIVEL_BUILD/bin/swivel-gen\""
#define IN_SCRATCH "cd \"$SCRATCH\" && "

/* A suite's .init, with scratch_remove as its .fini. */
static inline void generator_start(void) {
    scratch_create();
    int status = run_command(SWIVEL_GEN " --help")->status;
    if (status == 127)
        cr_skip_test("swivel-gen was not built, or Lua or libclang is absent.");
    cr_assert_eq(status, 0);
}

#endif
