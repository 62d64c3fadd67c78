/* Headers as consumers write them: each gives bindings that compile, or a message that says what to do. */
#include "bindings/consumer.h"

TestSuite(headers, .init = consumer_start, .fini = scratch_remove);

#define IMPORT IN_SCRATCH SWIVEL_GEN " import -I."

static void write_header(const char *header) {
    scratch_write("own.h", "%s", header);
    scratch_write("specs/own/overlay.lua",
                  "api { 'Own', backend = 'common', headers = { 'own.h' }, libraries = { 'libown.so' } }");
}

static void expect_bound(const char *header) {
    write_header(header);
    expect_command(IMPORT " && " SWIVEL_GEN " generate && " STRICT_C
                          " -fsyntax-only out/common/swivel_own.c && " STRICT_FORTRAN
                          " -fsyntax-only out/common/*.F90",
                   0, "written");
}

Test(headers, what_fortran_cannot_pass_is_listed_and_the_rest_is_bound) {
    expect_bound("#include <stdarg.h>\n"
                 "typedef float four __attribute__((vector_size(16)));\n"
                 "typedef enum __attribute__((packed)) { ONE } narrow;\n"
                 "typedef struct { _Atomic int count; } counter;\n"
                 "typedef void (*logger)(const char *, va_list);\n"
                 "void by_list(va_list list); four by_vector(void); void by_enum(narrow value);\n"
                 "void by_struct(counter value); void by_wide(__int128 value);\n"
                 "void pointers(counter *c, const four *v, logger log);\n");
    expect_command(IN_SCRATCH "grep -c '^unbound { \"by_.*\"type\"' specs/own/imported.lua", 0, "5\n");
    expect_command(IN_SCRATCH "cat out/common/include/swivel/own.h", 0,
                   "void pointers(counter *c, const void *v, logger log);");
}

Test(headers, the_structs_of_the_c_library_are_not_defined_again) {
    expect_bound("#include <locale.h>\n#include <pthread.h>\n#include <stdio.h>\n#include <time.h>\n"
                 "typedef struct { pthread_mutex_t lock; struct timespec since; } timer;\n"
                 "time_t own_start(timer *t, struct tm *date, locale_t locale, fpos_t *place);\n");
    expect_command(IN_SCRATCH "cat out/common/*.F90", 0, "type(own_timespec) :: since");
}

Test(headers, names_that_c_allows_do_not_clash) {
    expect_bound(
        "#include <stdbool.h>\ntypedef struct grid grid; typedef struct { double re, im; } complex;\n"
        "grid *grid_clone(grid *grid); bool amplify(double *x, complex amplify);\n");
    require_command("c++");
    expect_command(IN_SCRATCH "c++ -fsyntax-only -Iout/common/include -xc++ out/common/include/swivel/own.h",
                   0, "");
}

Test(headers, a_constant_array_behind_a_typedef_stays_constant) {
    expect_bound("typedef unsigned char id[16];\nint compare(const id left, const id right);\n");
}

Test(headers, one_may_be_named_by_its_whole_path) {
    write_header("int only(void);\n");
    expect_command(IN_SCRATCH "sed -i \"s|own.h|$PWD/own.h|\" specs/own/overlay.lua && " IMPORT
                              " && cat specs/own/imported.lua",
                   0, "func { \"only\"");
}

Test(headers, one_that_was_not_imported_or_gave_no_function_gets_advice) {
    write_header("#include \"inner.h\"\n");
    scratch_write("inner.h", "int inner(void);\n");
    expect_command(GENERATE, 2,
                   "overlay.lua:1: own declares nothing yet; `swivel-gen import` reads its headers");
    expect_command(IMPORT, 0, "list those in `owns`");
}

Test(headers, one_that_cannot_be_read_gets_advice) {
    write_header("extern \"C\" { void f(void); }\n");
    expect_command(IMPORT, 2, "C++ needs `#ifdef __cplusplus`");
    expect_command(IN_SCRATCH SWIVEL_GEN " import", 2, "folder with -I");
}
