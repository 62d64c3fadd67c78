/* Tells the types that a spec cannot hold, and those that belong to the C library. */
#include "importer.h"

#include "tables.h"

#include <string.h>

typedef struct {
    const importer *import;
    int is_foreign;
} member_search;

static enum CXVisitorResult check_member(CXCursor field, CXClientData data) {
    member_search *search = data;
    search->is_foreign = import_is_foreign(search->import, clang_getCursorType(field));
    return search->is_foreign ? CXVisit_Break : CXVisit_Continue;
}

static int has_foreign_signature(const importer *import, CXType function) {
    for (int i = 0; i < clang_getNumArgTypes(function); i++)
        if (import_is_foreign(import, clang_getArgType(function, (unsigned)i)))
            return 1;
    return import_is_foreign(import, clang_getResultType(function));
}

int import_is_foreign(const importer *import, CXType type) {
    lua_State *lua = import->lua;
    CXType plain = clang_getUnqualifiedType(clang_getCanonicalType(type));
    member_search search = {import, 0};
    if (plain.kind == CXType_FunctionProto || plain.kind == CXType_FunctionNoProto)
        return has_foreign_signature(import, type);
    if (clang_getArrayElementType(plain).kind != CXType_Invalid)
        return import_is_foreign(import, clang_getArrayElementType(plain));
    if (plain.kind == CXType_Pointer)
        return 0;
    if (plain.kind == CXType_Enum)
        return clang_Type_getSizeOf(plain) != sizeof(int);
    const char *spelling = import_push_string(lua, clang_getTypeSpelling(plain));
    int is_foreign = plain.kind == CXType_Record ? strstr(spelling, "__va_list") != NULL
                                                 : !table_has(lua, import->builtins, spelling);
    lua_pop(lua, 1);
    if (plain.kind == CXType_Record)
        clang_Type_visitFields(plain, check_member, &search);
    return is_foreign || search.is_foreign;
}

int import_is_of_c_library(const importer *import, CXCursor declaration) {
    CXSourceLocation place = clang_getCursorLocation(declaration);
    CXFile file;
    clang_getExpansionLocation(place, &file, NULL, NULL, NULL);
    const char *path = import_push_string(import->lua, clang_getFileName(file));
    int is_inside = strstr(path, "/bits/") || strstr(path, "/sys/") || strstr(path, "/stdio.h");
    lua_pop(import->lua, 1);
    return is_inside && clang_Location_isInSystemHeader(place) && !import_is_own(import, declaration);
}
