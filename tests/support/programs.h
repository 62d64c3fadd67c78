/* Runs other programs from a test. */
#ifndef TESTS_SUPPORT_PROGRAMS_H
#define TESTS_SUPPORT_PROGRAMS_H

typedef struct {
    int status;         /* the exit status, or 128 plus the signal */
    char output[65536]; /* the start of standard output and standard error together */
} program_result;

/* Runs a shell command in the repository's root, where $SWIVEL_BUILD is the build folder. The result lasts
 * until the next call. */
__attribute__((format(printf, 1, 2))) const program_result *run_command(const char *format, ...);

/* Expects an exit status, and some words in the output. The test goes on after a failure. */
void expect_outcome(const program_result *result, int status, const char *words);

/* Runs a shell command, and expects an exit status and some words in its output. */
void expect_command(const char *command, int status, const char *words);

/* Skips the test if a command is not on the PATH. */
void require_command(const char *name);

/* Skips the test if a program below the build folder was not built, as happens without its compiler. */
void require_built(const char *path);

#endif
