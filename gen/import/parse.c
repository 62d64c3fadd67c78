/* Parses the headers that an overlay names. */
#include "importer.h"

#include "sandbox.h"
#include "tables.h"

#include <fnmatch.h>
#include <string.h>

const char *import_push_string(lua_State *lua, CXString string) {
    const char *text = clang_getCString(string);
    text = lua_pushstring(lua, text ? text : "");
    clang_disposeString(string);
    return text;
}

int import_is_own(const importer *import, CXCursor cursor) {
    lua_State *lua = import->lua;
    CXFile file;
    clang_getExpansionLocation(clang_getCursorLocation(cursor), &file, NULL, NULL, NULL);
    int top = lua_gettop(lua), own = 0;
    const char *path = import_push_string(lua, clang_getFileName(file));
    if (lua_getfield(lua, import->api, "owns") == LUA_TNIL)
        lua_getfield(lua, import->api, "headers");
    FOR_EACH_ITEM(lua, -1) {
        const char *pattern = lua_tostring(lua, -1);
        own |= fnmatch(*pattern == '/' ? pattern : lua_pushfstring(lua, "*/%s", pattern), path, 0) == 0;
    }
    lua_settop(lua, top);
    return own;
}

static const char *push_source(const importer *import, const char *extra) {
    lua_State *lua = import->lua;
    lua_pushliteral(lua, "");
    int source = lua_gettop(lua);
    static const char *const lists[][2] = {{"defines", "%s#define %s\n"}, {"headers", "%s#include <%s>\n"}};
    for (int i = 0; i < 2; i++) {
        lua_getfield(lua, import->api, lists[i][0]);
        FOR_EACH_ITEM(lua, -1) {
            lua_pushfstring(lua, lists[i][1], lua_tostring(lua, source), lua_tostring(lua, -1));
            lua_replace(lua, source);
        }
    }
    return lua_pushfstring(lua, "%s%s", lua_tostring(lua, source), extra);
}

static void refuse_errors(const importer *import, CXTranslationUnit unit) {
    for (unsigned i = 0; i < clang_getNumDiagnostics(unit); i++) {
        CXDiagnostic diagnostic = clang_getDiagnostic(unit, i);
        int failed = clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error;
        unsigned style = clang_Location_isFromMainFile(clang_getDiagnosticLocation(diagnostic))
                             ? 0
                             : CXDiagnostic_DisplaySourceLocation;
        const char *message = import_push_string(import->lua, clang_formatDiagnostic(diagnostic, style));
        clang_disposeDiagnostic(diagnostic);
        if (failed)
            sandbox_fail(
                import->lua, "%s: %s\n%s", table_string(import->lua, import->api, "where"), message,
                strstr(message, "file not found")
                    ? "Name the header's folder with -I."
                    : "Headers are read as C, with the macros of -D: C++ needs `#ifdef __cplusplus`.");
        lua_pop(import->lua, 1);
    }
}

/* The command line's flags, after the API's own `folder` below each of its include paths. */
static const char **push_flags(const importer *import, int *count) {
    lua_State *lua = import->lua;
    const char *const *given = import->options->compiler_flags;
    const char *folder = table_string(lua, import->api, "folder");
    int given_count = import->options->compiler_flag_count;
    const char **flags = lua_newuserdatauv(lua, (2 * (size_t)given_count + 2) * sizeof *flags, 0);
    luaL_checkstack(lua, given_count + LUA_MINSTACK, NULL);
    *count = 0;
    for (int i = 0; folder && i < given_count; i += 2)
        if (strcmp(given[i], "-I") == 0)
            flags[(*count)++] = lua_pushfstring(lua, "-I%s/%s", given[i + 1], folder);
    for (int i = 0; i < given_count; i++)
        flags[(*count)++] = given[i];
    flags[(*count)++] = "-ferror-limit=0";
    flags[(*count)++] = "-w";
    return flags;
}

CXTranslationUnit import_parse(const importer *import, CXIndex index, const char *extra) {
    lua_State *lua = import->lua;
    int top = lua_gettop(lua), count;
    const char **flags = push_flags(import, &count);
    const char *source = push_source(import, extra);
    struct CXUnsavedFile file = {"import.c", source, strlen(source)};
    CXTranslationUnit unit = clang_parseTranslationUnit(index, file.Filename, flags, count, &file, 1,
                                                        CXTranslationUnit_DetailedPreprocessingRecord);
    if (!unit)
        sandbox_fail(lua, "%s: libclang could not start", table_string(lua, import->api, "where"));
    if (!*extra)
        refuse_errors(import, unit);
    lua_settop(lua, top);
    return unit;
}
