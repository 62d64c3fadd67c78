/* The import command: writes each API's imported.lua from its headers. */
#include "importer.h"

#include "files.h"
#include "sandbox.h"
#include "spec.h"
#include "tables.h"
#include "template.h"

#include <string.h>

enum { DEEPEST_USE = 16 };

/* The ints are Lua stack indices. */
typedef struct {
    lua_State *lua;
    const gen_options *options;
    int specs, builtins;
} import_run;

static void declare_function(const importer *import, CXCursor cursor) {
    lua_State *lua = import->lua;
    const char *declared = import_push_string(lua, clang_getCursorSpelling(cursor));
    const char *alias = table_string(lua, import->aliases, declared), *name = alias ? alias : declared;
    /* A macro of the same name hides this declaration from every C caller. */
    int hidden = !alias && table_has(lua, import->macros, declared);
    if (hidden || table_has(lua, import->names, name))
        return;
    table_set_true(lua, import->names, name);
    if (clang_getCursorLinkage(cursor) != CXLinkage_External || clang_Cursor_isFunctionInlined(cursor)) {
        import_leave_unbound(import, name, "inline");
    } else if (clang_Cursor_isVariadic(cursor) && clang_getCursorType(cursor).kind == CXType_FunctionProto) {
        import_leave_unbound(import, name, "variadic");
    } else if (import_is_foreign(import, clang_getCursorType(cursor))) {
        import_leave_unbound(import, name, "type");
    } else {
        import_push_declaration(import, "func", name);
        import_push_string(lua, clang_Cursor_getMangling(cursor));
        lua_setfield(lua, -2, "symbol");
        import_signature(import, clang_getCursorType(cursor), cursor, name);
        table_append(lua, import->declarations);
    }
}

static enum CXChildVisitResult visit_macro(CXCursor cursor, CXCursor parent, CXClientData import) {
    (void)parent;
    if (cursor.kind == CXCursor_MacroDefinition && import_is_own(import, cursor))
        import_note_macro(import, cursor);
    return CXChildVisit_Continue;
}

static enum CXChildVisitResult visit_declaration(CXCursor cursor, CXCursor parent, CXClientData data) {
    (void)parent;
    const importer *import = data;
    int top = lua_gettop(import->lua);
    if (!clang_isDeclaration(cursor.kind) || !import_is_own(import, cursor))
        return CXChildVisit_Continue;
    if (cursor.kind == CXCursor_FunctionDecl)
        declare_function(import, cursor);
    else if (cursor.kind == CXCursor_VarDecl)
        import_leave_unbound(import, import_push_string(import->lua, clang_getCursorSpelling(cursor)),
                             "variable");
    else if (cursor.kind == CXCursor_TypedefDecl || cursor.kind == CXCursor_EnumDecl ||
             cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_UnionDecl)
        import_declare_type(import, cursor);
    lua_settop(import->lua, top);
    return CXChildVisit_Continue;
}

static void read_headers(importer *import) {
    CXIndex index = clang_createIndex(0, 0);
    CXTranslationUnit unit = import_parse(import, index, "");
    CXCursor root = clang_getTranslationUnitCursor(unit);
    clang_visitChildren(root, visit_macro, import);
    CXTranslationUnit probes = import_probe_macros(import, index);
    import_function_aliases(import, probes);
    clang_visitChildren(root, visit_declaration, import);
    import_macro_meanings(import, probes);
    clang_disposeTranslationUnit(probes);
    clang_disposeTranslationUnit(unit);
    clang_disposeIndex(index);
}

static void push_imported(const import_run *run, const char *name, int depth);

/* Types that the used APIs or the overlay declare are not declared again. */
static void skip_known_types(const import_run *run, const importer *import, int depth) {
    lua_State *lua = run->lua;
    lua_getfield(lua, import->api, "predeclared");
    FOR_EACH_ITEM(lua, -1) {
        import_skip_type(import, lua_tostring(lua, -1));
    }
    lua_getfield(lua, import->api, "uses");
    FOR_EACH_ITEM(lua, -1) {
        push_imported(run, lua_tostring(lua, -1), depth + 1);
        lua_getfield(lua, -1, "names");
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
            if (lua_type(lua, -1) == LUA_TSTRING)
                table_set_string(lua, import->names, lua_tostring(lua, -2), lua_tostring(lua, -1));
    }
}

/* Pushes an API's spec, with the `imported` declarations and their `names`. Reads its headers once. */
static void push_imported(const import_run *run, const char *name, int depth) {
    lua_State *lua = run->lua;
    luaL_checkstack(lua, 2 * LUA_MINSTACK, NULL);
    int spec = lua_gettop(lua) + 1, api = spec + 1;
    if (lua_getfield(lua, run->specs, name) == LUA_TNIL || lua_getfield(lua, spec, "api") == LUA_TNIL)
        sandbox_fail(lua, "%s/%s/overlay.lua: no api is declared there", run->options->specs, name);
    if (depth > DEEPEST_USE)
        sandbox_fail(lua, "%s: this API uses itself", table_string(lua, api, "where"));
    if (!table_has(lua, spec, "imported")) {
        importer import = {lua, run->options, api, run->builtins, api + 1, api + 2, api + 3, api + 4};
        while (lua_gettop(lua) < import.macros)
            lua_newtable(lua);
        skip_known_types(run, &import, depth);
        read_headers(&import);
        lua_settop(lua, import.names);
        lua_setfield(lua, spec, "names");
        lua_setfield(lua, spec, "imported");
    }
    lua_settop(lua, spec);
}

/* Pushes the text of an API's imported.lua. That of an earlier release holds only the calls that differ. */
static void push_text(const import_run *run, const char *name) {
    lua_State *lua = run->lua;
    lua_newtable(lua);
    int values = lua_gettop(lua);
    push_imported(run, name, 0);
    lua_getfield(lua, -1, "api");
    const char *current = table_string(lua, -1, "release_of");
    lua_pop(lua, 1);
    lua_setfield(lua, values, "spec");
    if (current)
        push_imported(run, current, 0);
    else
        lua_pushboolean(lua, 0);
    lua_setfield(lua, values, "current");
    template_render(lua, "bindings/imported.lua", values);
}

/* Pushes the list of the APIs named on the command line, or else of all. */
static void push_chosen(const import_run *run) {
    lua_State *lua = run->lua;
    lua_newtable(lua);
    int chosen = lua_gettop(lua);
    for (int i = 0; i < run->options->operand_count; i++) {
        lua_pushstring(lua, run->options->operands[i]);
        table_append(lua, chosen);
    }
    sandbox_push_sorted_keys(lua, run->specs);
    FOR_EACH_ITEM(lua, -1) {
        lua_getfield(lua, run->specs, lua_tostring(lua, -1));
        if (!run->options->operand_count && table_has(lua, -1, "api") && !table_has(lua, -1, "is_borrowed")) {
            lua_pop(lua, 1);
            table_append(lua, chosen);
        }
    }
    lua_settop(lua, chosen);
}

int import_write(lua_State *lua, const gen_options *options) {
    spec_push_overlays(lua, options);
    import_run run = {lua, options, lua_gettop(lua), lua_gettop(lua) + 1};
    template_open(lua, options->templates);
    lua_getglobal(lua, "use");
    lua_pushliteral(lua, "lib/builtins");
    lua_call(lua, 1, 1);
    lua_newtable(lua);
    int outputs = lua_gettop(lua);
    push_chosen(&run);
    FOR_EACH_ITEM(lua, -1) {
        const char *name = lua_tostring(lua, -1), *path = lua_pushfstring(lua, "%s/imported.lua", name);
        if (lua_getfield(lua, run.specs, name) != LUA_TNIL && table_has(lua, -1, "is_borrowed"))
            sandbox_fail(lua, "%s/%s/overlay.lua: no api is declared there", options->specs, name);
        push_text(&run, name);
        lua_setfield(lua, outputs, path);
    }
    int changed = files_write_all(lua, options->specs, outputs);
    lua_settop(lua, run.specs);
    return changed;
}

static int has_function(lua_State *lua, int declarations) {
    int found = 0;
    FOR_EACH_ITEM(lua, declarations) {
        found |= strcmp(table_string(lua, -1, "kind"), "func") == 0;
    }
    return found;
}

int gen_import(lua_State *lua, const gen_options *options) {
    printf("%s: %d written\n", options->specs, import_write(lua, options));
    int specs = lua_gettop(lua);
    sandbox_push_sorted_keys(lua, specs);
    FOR_EACH_ITEM(lua, -1) {
        const char *name = lua_tostring(lua, -1);
        lua_getfield(lua, specs, name);
        if (lua_getfield(lua, -1, "imported") != LUA_TNIL && !has_function(lua, -1))
            printf("%s has no function. If its headers include others that declare them, list those in "
                   "`owns`.\n",
                   name);
    }
    return 0;
}
