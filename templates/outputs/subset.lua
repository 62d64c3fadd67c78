-- A consumer's bindings, joined into a few files: C for each API and for what they share, and one file of modules.
local files = use "lib/binding_files"
local apis = not files.is_tree and use "lib/subset" or {}

local needed, header, shared, modules = {}, {}, {}, {}
for _, spec in ipairs(apis) do
  needed.loader = needed.loader or spec.is_chosen and not spec.api.direct
  needed.glue = needed.glue or spec.has_glue
  needed.c = needed.c or spec.has_c
end

local PARTS = { header = header, library = shared, glue = shared, module = modules }
for _, file in ipairs(files.common) do
  if file.path:find("^include/") and needed.c then
    emit("common/" .. file.path, file.template, {})
  elseif PARTS[file.part] and needed[file.needs or "c"] then
    table.insert(PARTS[file.part], render(file.template, {}))
  end
end
shared[#shared + 1] = needed.loader and render("bindings/errors.c", { spec = specs.swivel }) or nil

for _, spec in ipairs(apis) do
  local sources, calls = {}, nil
  for _, file in ipairs(files.of(spec)) do
    if file.part == "header" then
      emit("common/" .. file.path, file.template, { spec = spec })
    elseif file.part == "include" then
      calls = render(file.template, { spec = spec })
    elseif file.part == "module" and (spec.is_chosen or file.template ~= "fortran/module.f90") then
      table.insert(modules, render(file.template, { spec = spec }))
    elseif (file.part == "library" or file.part == "glue") and spec.is_chosen then
      table.insert(sources, render(file.template, { spec = spec }))
    end
  end
  if sources[1] then
    emit(("common/swivel_%s.c"):format(spec.name), "bindings/joined.c",
      { calls = calls, parts = sources, is_header = false })
  end
end

if needed.c then
  emit("common/swivel_bindings.h", "bindings/joined.c", { calls = false, parts = header, is_header = true })
  emit("common/swivel_bindings.c", "bindings/joined.c", { calls = false, parts = shared, is_header = false })
end
if modules[1] then
  emit("common/swivel_bindings.F90", "fortran/joined.f90", { parts = modules })
end
