/* What the command line asked of swivel-gen. */
#ifndef GEN_OPTIONS_H
#define GEN_OPTIONS_H

#include <lua.h>

/* The values of an option that may be given many times. */
typedef struct {
    const char **items;
    int count;
} gen_list;

typedef struct {
    const char *home;                    /* holds Swivel's own specs/, templates/ and audit/ */
    const char *specs, *templates, *out; /* folders */
    const char *outputs;                 /* the folder of the templates whose scripts emit the files */
    const char *backend;                 /* null: every back end */
    const char **compiler_flags;         /* pairs of "-I" or "-D" and a value */
    int compiler_flag_count;
    char *const *operands;
    int operand_count;
    const char *format, *compiler, *write_spec; /* of audit */
    gen_list headers, ignored;
} gen_options;

/* A subcommand returns its exit status, or raises a Lua error that names the cause. */
int gen_generate(lua_State *lua, const gen_options *options);
int gen_import(lua_State *lua, const gen_options *options);
int gen_audit(lua_State *lua, const gen_options *options);

/* What gen_import does, without printing. Pushes the specs, and returns how many files changed. */
int import_write(lua_State *lua, const gen_options *options);

#endif
