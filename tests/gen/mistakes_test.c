/* A mistake in a spec or a template gives file, line and cause, and leaves the output alone. */
#include "gen/toy.h"

#include <stdio.h>

TestSuite(mistakes, .init = toy_start, .fini = scratch_remove);

typedef struct {
    const char *text, *message;
} mistake;

/* Each mistake follows a line that would change the output. */
static void expect_refused(const char *path, const char *first_line, const mistake *mistakes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char message[256];
        snprintf(message, sizeof message, "%s:2: %s", path, mistakes[i].message);
        scratch_write(path, "%s\n%s", first_line, mistakes[i].text);
        expect_toy_refused(message);
    }
}

Test(mistakes, in_a_spec) {
    static const mistake mistakes[] = {
        {"item { 'a' 'int' }", "'}' expected"},
        {"itme { 'a', 'int' }", "'itme' is not defined"},
        {"item { 'a' }", "item 'a': type is missing"},
        {"item { 'a b', 'int' }", "item 'a b': name should be of type identifier, but is 'a b'"},
        {"item { 'a', 'int (' }", "item 'a': type should be of type ctype"},
        {"item { 'a', 'widget *' }", "the type 'widget' is not declared"},
        {"item { 'a', 'int', 4 }", "item 'a' takes 2 values by position, but has 3"},
        {"item { 'a', 'int', sise = 4 }", "item 'a' has no field 'sise'"},
        {"item { 'a', 'int', size = 0.5 }", "item 'a': size should be of type integer"},
        {"item { 'a', 'int', tags = { 'x', {} } }",
         "item 'a': tags 2 should be of type string, but is a table"},
        {"item { 'a', 'int', tags = { 'x', nil, 'y' } }", "item 'a': tags 2 is missing"},
        {"item { 'a', 'int', tags = { colour = 'x' } }",
         "item 'a': tags is a list, and has no field 'colour'"},
        {"item { 'a', 'int', [7] = 'x' }", "item 'a' has no field '7'"},
        {"item 'a'", "item should be of type item, but is 'a'"},
    };
    expect_refused(TOY_SPEC, "item { 'other', 'int' }", mistakes, sizeof mistakes / sizeof *mistakes);
}

Test(mistakes, in_an_api) {
    static const char *const cases[][2] = {
        {"typedef { 'a', 'b *' } typedef { 'b', 'a' }", "the type 'a' contains itself"},
        {"struct { 's', { 'x', 't[2]' } } typedef { 't', 'struct s' }", "the type 's' contains itself"},
        {"struct { 's', { 'x', 'void' } }", "'s' holds or passes a 'void', which has no size"},
        {"struct { 's' } func { 'f', returns = 'struct s' }", "'f' holds or passes a 'struct s'"},
        {"struct { 's', align = 0, { 'x', 'int' } }", "'s' needs an alignment that is a power of two"},
        {"struct { 's', { 'x', 'int', -4 } }", "the member 'x' lies outside 's'"},
        {"struct { 's', { 'x', 'int[9999999][9999999]' } }",
         "the array 'int[9999999][9999999]' in 's' is too large"},
        {"constant { 'C', 0.5, 'int' }", "the value of 'C' is not an integer"},
        {"enum { 'e', { 'A', 0 } } errors { 'enum e', success = 'A', unavailable = 'A', unknown = 'B' }",
         "'B' is not declared"},
        {"subset { 'hip', 'hip[]' }", "subset 'hip': names 1 should be of type pattern"},
        {"subset { 'hip', 'hip(.*' }", "subset 'hip': names 1 should be of type pattern"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char message[256];
        snprintf(message, sizeof message, "own/api/spec.lua:2: %s", cases[i][1]);
        scratch_write("own/api/spec.lua",
                      "api { 'T', backend = 'cpu', headers = {}, direct = true, glue = true }\n%s",
                      cases[i][0]);
        expect_outcome(run_command(IN_SCRATCH SWIVEL_GEN " generate --specs own"), 2, message);
    }
}

Test(mistakes, in_a_template) {
    static const mistake mistakes[] = {
        {"${1 + ", "this ${ has no closing brace"},
        {"${1 +}", "unexpected symbol"},
        {"${nothing}", "'nothing' is not defined"},
        {"${1} ${specs.toy.nothing}", "expression 2 of this line gives nil"},
        {"% else", "<eof> expected near 'else'"},
        {"${render('absent', {})}", "templates/absent.in: No such file"},
        {"${use('absent')}", "templates/absent.lua: No such file"},
    };
    expect_refused(TOY_TEMPLATE, "other", mistakes, sizeof mistakes / sizeof *mistakes);
}

Test(mistakes, in_a_list_of_outputs) {
    static const mistake mistakes[] = {
        {"emit('common/new.txt', 'list', {})", "'common/new.txt' is emitted twice"},
        {"emit('common/other.txt', 'list')", "bad argument #3"},
    };
    expect_refused(TOY_OUTPUTS, "emit('common/new.txt', 'list', {})", mistakes,
                   sizeof mistakes / sizeof *mistakes);
}

Test(mistakes, keep_the_whole_of_a_long_path) {
    const char *path = "specs/toy/a_name_so_long_that_lua_would_keep_only_its_last_sixty_letters.lua";
    scratch_write(path, "local a = {} + 1");
    expect_toy_refused(path);
}

Test(mistakes, a_file_that_cannot_be_written_leaves_the_others_alone) {
    scratch_write(TOY_SPEC, "item { 'other', 'int' }");
    expect_outcome(run_command(IN_SCRATCH "for d in out before; do rm $d/common/second.txt; "
                                          "mkdir $d/common/second.txt; done"),
                   0, "");
    expect_toy_refused("out/common/second.txt: Is a directory");
}
