/* The commands and options of swivel-gen. One table of each drives the parser and the help. */
#include "command_line.h"

#include "sandbox.h"

#include <swivel/version.h>

#include <getopt.h>
#include <stddef.h>
#include <string.h>

enum { GENERATE = 1, IMPORT = 2, AUDIT = 4, ANY = GENERATE | IMPORT | AUDIT };

typedef struct {
    int bit;
    gen_command *run;
    const char *name, *operands, *summary, *details;
} command;

static const command commands[] = {
    {AUDIT, gen_audit, "audit", " FILE|FOLDER...",
     "Check hand-written Fortran bindings against the C headers",
     "Exit status: 0 if nothing is wrong, 1 if something is, 2 if the audit could not run.\n"
     "Example: swivel-gen audit -DHAVE_CUDA src\n"},
    {GENERATE, gen_generate, "generate", "", "Write bindings and kernels from specs",
     "Only files that change are written, and none if a spec or template has a mistake.\n"
     "Example: swivel-gen generate --specs gpu/specs --out gpu/generated\n"},
    {IMPORT, gen_import, "import", " [API...]", "Write each API's imported.lua from its C headers",
     "An API is a folder of the specs, with an overlay.lua that names its headers.\n"
     "Example: swivel-gen import -I/usr/local/cuda/include cufft\n"},
};

typedef enum { TEXT, LIST, COMPILER_FLAG } option_form;

typedef struct {
    int commands;
    option_form form;
    size_t field;
    const char *name, *value, *summary;
} known_option;

#define FIELD(name) offsetof(gen_options, name)
static const known_option known[] = {
    {ANY, TEXT, FIELD(specs), "--specs", "DIR", "the specs (default: specs; for audit, Swivel's own)"},
    {ANY, TEXT, FIELD(templates), "--templates", "DIR", "the templates (default: Swivel's own)"},
    {GENERATE, TEXT, FIELD(out), "--out", "DIR", "the output folder (default: out)"},
    {GENERATE, TEXT, FIELD(backend), "--backend", "NAME", "only what cpu, cuda, hip or opencl needs"},
    {GENERATE, TEXT, FIELD(outputs), "--outputs", "NAME", "another list of outputs: abi or reference"},
    {IMPORT | AUDIT, COMPILER_FLAG, 0, "-D", "NAME[=VALUE]", "define a preprocessor macro"},
    {IMPORT | AUDIT, COMPILER_FLAG, 0, "-I", "DIR", "also look here for included files and modules"},
    {AUDIT, LIST, FIELD(headers), "--header", "FILE",
     "compare with this C header too; it overrides the specs"},
    {AUDIT, LIST, FIELD(ignored), "--ignore", "NAME", "accept the findings under this C name"},
    {AUDIT, TEXT, FIELD(format), "--format", "text|tsv", "tsv has the columns file, line, name and fault"},
    {AUDIT, TEXT, FIELD(write_spec), "--write-spec", "DIR",
     "write the subset spec of the calls that were seen"},
    {AUDIT, TEXT, FIELD(compiler), "--compiler", "COMMAND", "the gfortran to use, with any flags"},
};
enum { COMMAND_COUNT = sizeof commands / sizeof *commands, OPTION_COUNT = sizeof known / sizeof *known };

static void print_commands(const gen_options *options) {
    puts("usage: swivel-gen COMMAND [OPTION...]\n");
    for (int i = 0; i < COMMAND_COUNT; i++)
        printf("  %-10s %s\n", commands[i].name, commands[i].summary);
    printf("\n`swivel-gen COMMAND --help` lists a command's options, and `--version` prints the version.\n"
           "Swivel's own specs and templates are in %s.\n",
           options->home);
}

static void print_options(const command *chosen) {
    printf("usage: swivel-gen %s [OPTION...]%s\n%s.\n\n", chosen->name, chosen->operands, chosen->summary);
    for (const known_option *option = known; option < known + OPTION_COUNT; option++)
        if (option->commands & chosen->bit)
            printf("  %s %-*s %s\n", option->name, 19 - (int)strlen(option->name), option->value,
                   option->summary);
    printf("\n%s", chosen->details);
}

static const command *find_command(lua_State *lua, const char *name) {
    for (int i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    sandbox_fail(lua, "swivel-gen: there is no command '%s'; try `swivel-gen --help`", name);
}

static const char **push_room(lua_State *lua, int count) {
    return lua_newuserdatauv(lua, (size_t)count * sizeof(char *), 0);
}

static void store(lua_State *lua, gen_options *options, const known_option *option, int argc) {
    void *field = (char *)options + option->field;
    if (!*optarg)
        sandbox_fail(lua, "swivel-gen: the value of %s is empty", option->name);
    if (option->form == TEXT) {
        *(const char **)field = optarg;
    } else if (option->form == LIST) {
        gen_list *list = field;
        list->items = list->items ? list->items : push_room(lua, argc);
        list->items[list->count++] = optarg;
    } else {
        options->compiler_flags[options->compiler_flag_count++] = option->name;
        options->compiler_flags[options->compiler_flag_count++] = optarg;
    }
}

/* getopt_long gives a short option's letter, and for a long one its position in `known`, from 1. */
static const known_option *find_option(int code) {
    for (int i = 0; i < OPTION_COUNT; i++)
        if (code == (known[i].name[1] == '-' ? i + 1 : known[i].name[1]))
            return &known[i];
    return NULL;
}

/* Returns 0 if the help was asked for. argv[0] is the command's name. */
static int read_options(lua_State *lua, gen_options *options, const command *chosen, int argc, char **argv) {
    struct option longs[OPTION_COUNT + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0, count = 1; i < OPTION_COUNT; i++)
        if (known[i].name[1] == '-')
            longs[count++] = (struct option){known[i].name + 2, required_argument, NULL, i + 1};
    options->compiler_flags = push_room(lua, 2 * argc);
    for (int code; (code = getopt_long(argc, argv, ":hI:D:", longs, NULL)) != -1;) {
        const known_option *option = find_option(code);
        if (code == 'h')
            return 0;
        if (code == ':')
            sandbox_fail(lua, "swivel-gen: %s needs a value", argv[optind - 1]);
        if (!option || !(option->commands & chosen->bit))
            sandbox_fail(lua, "swivel-gen: %s has no option %s; try `swivel-gen %s --help`", chosen->name,
                         option   ? option->name
                         : optopt ? lua_pushfstring(lua, "-%c", optopt)
                                  : argv[optind - 1],
                         chosen->name);
        store(lua, options, option, argc);
    }
    options->operands = argv + optind;
    options->operand_count = argc - optind;
    return 1;
}

gen_command *command_line_read(lua_State *lua, gen_options *options, int argc, char **argv) {
    if (argc < 2 || strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0) {
        print_commands(options);
        return NULL;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("swivel-gen " SWIVEL_VERSION);
        return NULL;
    }
    const command *chosen = find_command(lua, argv[1]);
    options->specs = chosen->bit == AUDIT ? lua_pushfstring(lua, "%s/specs", options->home) : "specs";
    options->templates = lua_pushfstring(lua, "%s/templates", options->home);
    options->out = "out";
    options->outputs = "outputs";
    options->format = "text";
    options->compiler = "gfortran";
    if (read_options(lua, options, chosen, argc - 1, argv + 1))
        return chosen->run;
    print_options(chosen);
    return NULL;
}
