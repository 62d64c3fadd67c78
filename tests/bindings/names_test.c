/* A consumer's names cannot clash with those of the generated code, whatever they are. */
#include "bindings/consumer.h"

#include <stdio.h>

#define LOADED "libraries = { 'libown.so' }"
#define DIRECT "direct = true, glue = true"
#define COMPILE                                                       \
    " && cc -w -fsyntax-only -Iout/common/include out/common/*.c && " \
    "gfortran -w -fsyntax-only out/common/*.F90"

TestSuite(names, .init = consumer_start, .fini = scratch_remove);

static void write_api(const char *folder, const char *linking, const char *declarations) {
    char path[128];
    snprintf(path, sizeof path, "specs/%s/api.lua", folder);
    scratch_write(path, "api { 'Own', backend = 'common', headers = {}, %s }\n%s", linking, declarations);
}

/* Declares, in the place of each &, every word of some generated bindings that C and its library lack. Those
 * that start with swivel_ or end in an underscore are Swivel's, but for the modules' names. */
static void expect_any_name(const char *linking, const char *declaration) {
    write_api("own", linking,
              "enum { 'q_e', { 'Q_GOOD', 0 }, { 'Q_BAD', 1 } } struct { 'q_s', { 'q_m', 'int' } }\n"
              "errors { 'enum q_e', success = 'Q_GOOD', unavailable = 'Q_BAD' }\n"
              "constant { 'Q_ADDRESS', 1, 'void *' } constant { 'Q_LEAST', -1 << 31, 'int' }\n"
              "func { 'q_text', returns = 'const char *', { 'q_a', 'const char **' } }\n"
              "func { 'q_data', returns = 'struct q_s', { 'q_a', 'void *' } }\n"
              "func { 'q_status', returns = 'enum q_e' }\n");
    scratch_write("library.c",
                  "#define _GNU_SOURCE\n#include <ISO_Fortran_binding.h>\n#include <stdatomic.h>\n"
                  "#include <stdint.h>\n#include <stdio.h>\n"
                  "break case continue default defined do else for if inline return static switch while\n");
    scratch_write("words.sh", "grep -oE '\\b[A-Za-z]\\w*' | sort -u");
    expect_command(GENERATE
                   " && cc -E -dD -P library.c | sh words.sh >taken && cat out/common/*.* | sh words.sh | "
                   "grep -vxFf taken | grep -viE '^swivel_|_$|q_' >names && grep -x c_int names",
                   0, "c_int");
    expect_outcome(
        run_command(IN_SCRATCH
                    "echo 'swivel_own\nSwivel_Own_Types\nswivel_own_check' | "
                    "grep -v '%s' | cat - names | sed \"s/.*/%s/\" >specs/own/names.lua && " SWIVEL_GEN
                    " generate" COMPILE,
                    strcmp(linking, DIRECT) == 0 ? "." : "^$", declaration),
        0, "written");
}

Test(names, a_function_may_have_any) {
    expect_any_name(LOADED, "func { '&', returns = 'enum q_e', { 'q_a', 'void *' } }");
}

Test(names, a_function_that_is_linked_directly_may_have_any) {
    expect_any_name(DIRECT, "func { '&', returns = 'int' }");
}

Test(names, a_type_may_have_any) {
    expect_any_name(LOADED, "callback { '&', returns = 'int' } struct { '&', { 'q_m', 'int' } }");
}

Test(names, a_constant_may_have_any) {
    expect_any_name(LOADED, "constant { '&', 1, 'int' }");
}

Test(names, a_parameter_may_have_that_of_a_local_variable) {
    write_api("own", LOADED,
              "func { 'f', returns = 'const char *', { 'values_', 'void *' }, { 'result_', 'int' }, "
              "{ 'swivel_to_string', 'int' } }");
    expect_command(GENERATE COMPILE, 0, "written");
}

Test(names, a_folder_may_have_that_of_a_part_of_swivel) {
    static const char *const folders[] = {"api", "call", "glue", "kernels", "library", "loader"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        write_api(folders[i], LOADED,
                  "enum { 'e', { 'GOOD', 0 } } errors { 'enum e', success = 'GOOD', unavailable = 'GOOD' }\n"
                  "func { 'glue', returns = 'enum e' }");
    scratch_write("specs/kernels/own.lua", "kernel { 'idle', body = '' }");
    expect_command(
        GENERATE
        " && rm out/common/kernels_kernels.c && cc -shared -fPIC -Iout/common/include out/common/*.c && "
        "gfortran -fsyntax-only out/common/*.F90",
        0, "written");
}

Test(names, those_that_cannot_give_way_are_refused) {
    static const char *const cases[][3] = {
        {"own", "func { 'swivel_OWN', returns = 'int' }",
         "api.lua:2: the symbol swivel_OWN is the name of a Fortran module"},
        {"first_types", "", "first has the module swivel_first_types too"},
        {"bindings", "", "the name 'bindings' is that of a file which all APIs share"},
        {"a_name_that_leaves_no_room_for_the_module_s_endings", "", "too long for Fortran"},
    };
    write_api("first", DIRECT, "");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_api(cases[i][0], DIRECT, cases[i][1]);
        expect_command(GENERATE, 2, cases[i][2]);
        expect_outcome(run_command(IN_SCRATCH "rm -r specs/%s", cases[i][0]), 0, "");
    }
}
