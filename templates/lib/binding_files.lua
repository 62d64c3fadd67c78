-- The files that make up the bindings: those that all APIs share, and those of one.
local names = use "lib/fortran_names"
local files = {}

---@class File
---@field path string below the folder of a back end, or of what is common
---@field template string
---@field part "header"|"library"|"include"|"glue"|"module"|"standin"
---@field needs "loader"|"glue"|nil

---@param rows string[][]
---@return File[]
local function listed(rows)
  return use("lib/text").map(rows, function(row)
    return { path = row[1], template = row[2], part = row[3], needs = row[4] }
  end)
end

---In the order in which they can be joined.
files.common = listed {
  { "include/swivel/status.h", "common/status.h", "header" },
  { "call.h", "loader/call.h", "header" },
  { "failure.h", "common/failure.h", "header", "loader" },
  { "convert.h", "loader/convert.h", "header", "loader" },
  { "library.h", "loader/library.h", "header", "loader" },
  { "loader.h", "loader/loader.h", "header", "loader" },
  { "fortran/descriptor.h", "fortran/descriptor.h", "header", "glue" },
  { "fortran/glue.h", "fortran/glue.h", "header", "glue" },
  { "library.c", "loader/library.c", "library", "loader" },
  { "call.c", "loader/call.c", "library" },
  { "failure.c", "common/failure.c", "library", "loader" },
  { "convert.c", "loader/convert.c", "library", "loader" },
  { "loader.c", "loader/loader.c", "library", "loader" },
  { "fortran/descriptor.c", "fortran/descriptor.c", "glue", "glue" },
  { "fortran/gfortran.c", "fortran/gfortran.c", "glue", "glue" },
  { "fortran/glue.c", "fortran/glue.c", "glue", "glue" },
  { "fortran/swivel_interop.f90", "fortran/interop.f90", "module", "glue" },
  { "standin/standin.h", "standin/standin.h", "standin" },
  { "standin/standin.c", "standin/standin.c", "standin" },
}

---Whether these are Swivel's own specs, whose output is a tree, rather than a consumer's, whose output is joined.
files.is_tree = specs.swivel ~= nil and specs.swivel.api ~= nil and not specs.swivel.is_borrowed

---@param spec table
---@return File[]
function files.of(spec)
  local name, rows = spec.name, {}
  ---@param wanted any
  ---@param ... string
  local function add(wanted, ...)
    rows[#rows + 1] = wanted and { ... } or nil
  end
  local has_loader, has_c = not spec.api.direct, spec.has_c
  add(has_c, ("include/swivel/%s.h"):format(name), "bindings/api.h", "header")
  add(has_c, name .. "_calls.inc", "bindings/calls.inc", "include")
  add(has_c and spec.all.errors[1], name .. "_errors.c", "bindings/errors.c", "library")
  add(has_loader, name .. ".c", "bindings/api.c", "library")
  add(has_loader, ("standin/%s.c"):format(name), "standin/api.c", "standin")
  add(spec.has_glue, ("fortran/%s_glue.c"):format(name), "fortran/api_glue.c", "glue")
  add(spec.has_glue, ("fortran/swivel_%s_types.f90"):format(name), "fortran/types_module.f90", "module")
  add(spec.has_glue, ("fortran/swivel_%s.F90"):format(name), "fortran/module.f90", "module")
  add(not spec.has_glue, ("fortran/%s.f90"):format(names.module_of(spec)), "fortran/plain_module.f90", "module")
  return listed(rows)
end

return files
