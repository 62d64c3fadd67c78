/* Runs the spec files and collects their declarations. */
#include "spec.h"

#include "c_type.h"
#include "files.h"
#include "sandbox.h"
#include "schema.h"
#include "tables.h"

#include <string.h>

/* The function behind `func { ... }` and every other kind. Upvalues: the schema, the spec, the kind. */
static int declare(lua_State *lua) {
    int spec = lua_upvalueindex(2);
    const char *kind = lua_tostring(lua, lua_upvalueindex(3));
    lua_settop(lua, 1);
    lua_Debug caller;
    lua_getstack(lua, 1, &caller);
    lua_getinfo(lua, "Sl", &caller);
    const char *where = lua_pushfstring(lua, "%s:%d", caller.source + 1, caller.currentline);
    lua_getfield(lua, spec, "ctypes");
    int ctypes = lua_gettop(lua);
    lua_pushvalue(lua, 1);
    schema_check(lua, lua_upvalueindex(1), kind, where, ctypes);
    int declaration = lua_gettop(lua);

    lua_getfield(lua, spec, "declarations");
    lua_pushvalue(lua, declaration);
    table_append(lua, -2);
    lua_getfield(lua, spec, "all");
    lua_getfield(lua, -1, kind);
    lua_pushvalue(lua, declaration);
    table_append(lua, -2);
    table_set_string(lua, declaration, "spec", table_string(lua, spec, "name"));
    if (strcmp(kind, "api") == 0) {
        if (table_has(lua, spec, "api"))
            sandbox_fail(lua, "%s: a folder declares one api", where);
        lua_pushvalue(lua, declaration);
        lua_setfield(lua, spec, "api");
    }
    return 0;
}

/* Pushes the spec of a folder, empty on first use. */
static void push_spec(lua_State *lua, int specs, int schema, const char *name) {
    if (luaL_getsubtable(lua, specs, name))
        return;
    int spec = lua_gettop(lua);
    table_set_string(lua, spec, "name", name);
    luaL_getsubtable(lua, spec, "declarations");
    luaL_getsubtable(lua, spec, "ctypes");
    luaL_getsubtable(lua, spec, "all");
    for (lua_pushnil(lua); lua_next(lua, schema); lua_pop(lua, 1)) {
        lua_newtable(lua);
        lua_setfield(lua, -4, lua_tostring(lua, -3));
    }
    lua_settop(lua, spec);
}

static void run_spec_file(lua_State *lua, int schema, int spec, const char *path) {
    sandbox_push_environment(lua);
    int environment = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, schema); lua_pop(lua, 1)) {
        lua_pushvalue(lua, schema);
        lua_pushvalue(lua, spec);
        lua_pushvalue(lua, -4);
        lua_pushcclosure(lua, declare, 3);
        lua_setfield(lua, environment, lua_tostring(lua, -3));
    }
    sandbox_run_file(lua, path, environment);
}

/* The ints are Lua stack indices. `files` is the pattern for the files of one spec's folder. */
typedef struct {
    lua_State *lua;
    const gen_options *options;
    const char *files;
    int specs, schema;
} spec_reader;

/* Runs the files that match in a folder, and returns how many matched. Borrowing adds to no API that was
 * there before, but a folder that only holds a subset may have the name of one. */
static int read_folders(const spec_reader *reader, const char *root, const char *folders, int is_borrowed) {
    lua_State *lua = reader->lua;
    int earlier = lua_gettop(lua) + 1;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, reader->specs); lua_pop(lua, 1))
        if (table_has(lua, -1, "api"))
            table_set_true(lua, earlier, lua_tostring(lua, -2));
    files_push_matches(lua, root, lua_pushfstring(lua, "%s/%s", folders, reader->files));
    int count = (int)lua_rawlen(lua, -1);
    FOR_EACH_ITEM(lua, -1) {
        const char *file = lua_tostring(lua, -1), *path = lua_pushfstring(lua, "%s/%s", root, file);
        const char *name = lua_pushlstring(lua, file, strcspn(file, "/"));
        if (!ctype_is_identifier(name))
            sandbox_fail(lua, "%s: the folder's name goes into generated code, so it must be an identifier",
                         path);
        if (table_has(lua, earlier, name))
            continue;
        push_spec(lua, reader->specs, reader->schema, name);
        if (is_borrowed)
            table_set_true(lua, -1, "is_borrowed");
        run_spec_file(lua, reader->schema, lua_gettop(lua), path);
    }
    lua_settop(lua, earlier - 1);
    return count;
}

/* Adds those of Swivel's own specs that lib/needs.lua asks for, until it asks for no more. */
static void borrow_needed(const spec_reader *reader) {
    lua_State *lua = reader->lua;
    const char *own = lua_pushfstring(lua, "%s/specs", reader->options->home);
    const char *path = lua_pushfstring(lua, "%s/lib/needs.lua", reader->options->templates);
    sandbox_push_environment(lua);
    sandbox_run_file(lua, path, -1);
    for (int needs = lua_gettop(lua), is_done = 0; !is_done; lua_settop(lua, needs)) {
        lua_pushvalue(lua, needs);
        lua_pushvalue(lua, reader->specs);
        lua_call(lua, 1, 1);
        is_done = !lua_rawlen(lua, -1);
        FOR_EACH_ITEM(lua, -1) {
            read_folders(reader, own, lua_tostring(lua, -1), 1);
        }
    }
}

static void push_specs(lua_State *lua, const gen_options *options, const char *files) {
    lua_newtable(lua);
    const spec_reader reader = {lua, options, files, lua_gettop(lua), lua_gettop(lua) + 1};
    schema_push(lua, options->templates);
    if (!read_folders(&reader, options->specs, "*", 0))
        sandbox_fail(lua, "%s: no */%s here; --specs names a folder that has a folder for each spec",
                     options->specs, files);
    if (table_has(lua, reader.schema, "api"))
        borrow_needed(&reader);
    lua_settop(lua, reader.specs);
}

void spec_push_overlays(lua_State *lua, const gen_options *options) {
    push_specs(lua, options, "overlay.lua");
}

void spec_push_all(lua_State *lua, const gen_options *options) {
    push_specs(lua, options, "*.lua");
    int specs = lua_gettop(lua);
    sandbox_push_environment(lua);
    sandbox_run_file(lua, lua_pushfstring(lua, "%s/lib/builtins.lua", options->templates), specs + 1);
    spec_link(lua, specs, lua_gettop(lua));
    lua_settop(lua, specs);
}
