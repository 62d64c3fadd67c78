/* Runs other programs from a test. */
#include "support/programs.h"

#include <criterion/criterion.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

const program_result *run_command(const char *format, ...) {
    static program_result result;
    char command[8192] = "exec 2>&1; ";
    const size_t start = sizeof "exec 2>&1; " - 1;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(command + start, sizeof command - start, format, arguments);
    va_end(arguments);
    cr_assert_lt((size_t)length, sizeof command - start);
    FILE *pipe = popen(command, "r");
    cr_assert_not_null(pipe);
    result.output[fread(result.output, 1, sizeof result.output - 1, pipe)] = '\0';
    while (getc(pipe) != EOF)
        continue;
    int status = pclose(pipe);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return &result;
}

void expect_outcome(const program_result *result, int status, const char *words) {
    cr_expect(result->status == status && strstr(result->output, words),
              "wanted status %d and \"%s\", but got %d and:\n%.2000s", status, words, result->status,
              result->output);
}

void expect_command(const char *command, int status, const char *words) {
    const program_result *result = run_command("%s", command);
    cr_assert(result->status == status && strstr(result->output, words), "%s gave %d, and not '%s':\n%s",
              command, result->status, words, result->output);
}

void require_command(const char *name) {
    if (run_command("command -v %s", name)->status != 0)
        cr_skip_test("%s is absent.", name);
}

void require_built(const char *path) {
    if (run_command("test -e \"$SWIVEL_BUILD/%s\"", path)->status != 0)
        cr_skip_test("%s was not built: its compiler or library is absent.", path);
}
