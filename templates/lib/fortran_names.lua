-- Gives declarations names that Fortran accepts: at most 63 characters, and distinct whatever their case.
local text = use "lib/text"
local builtins = use "lib/builtins"
local types = use "lib/types"
local names = {}

local LONGEST = 63
local INTRINSIC_TYPES = " character complex doublecomplex doubleprecision integer logical real "
-- What a module gets from iso_c_binding besides the kinds of lib/builtins, and what its constants need.
local PREDEFINED = [[c_alert c_associated c_backspace c_carriage_return c_f_pointer c_f_procpointer c_form_feed c_funloc
  c_funptr c_horizontal_tab c_intmax_t c_loc c_long_double_complex c_new_line c_null_char c_null_funptr c_null_ptr c_ptr
  c_sizeof c_vertical_tab ibset iso_c_binding]]
-- What a module with glue has. A dash stands for its own name.
local HELPERS = [[-_types -_check -_library -_message -_status_name swivel_any swivel_bind swivel_byte_count
  swivel_hold swivel_interop swivel_stop_with swivel_to_c_ptr swivel_to_integer swivel_to_string]]

---@type table<string, table> the spec of each module so far
local modules = {}

---@param spec table
---@return string
function names.module_of(spec)
  return spec.name == "swivel" and "swivel_c" or "swivel_" .. spec.name
end

---@param name string
---@return string
local function stem_of(name)
  return (name:find("^%a") and name or name:gsub("^_+", ""):gsub("^%d", "n%0")):sub(1, LONGEST)
end

---A name that is new in a scope.
---@param scope table the names so far in lower case, as keys and as a list
---@param name string
---@return string
function names.claim(scope, name)
  local stem = stem_of(name)
  local chosen, count = stem ~= "" and stem or "n", 1
  while scope[chosen:lower()] do
    count = count + 1
    chosen = stem:sub(1, LONGEST - 1 - #tostring(count)) .. "_" .. count
  end
  local folded = chosen:lower()
  scope[folded], scope[#scope + 1] = true, folded
  return chosen
end

---@param scope table
---@param name string
---@return string
local function claim_type(scope, name)
  return names.claim(scope, INTRINSIC_TYPES:find(" " .. stem_of(name):lower() .. " ", 1, true) and name .. "_2" or name)
end

---The struct, union or handle that a typedef is another name for.
---@param typedef table
---@return table?
local function tag_of(typedef)
  local resolved = types.resolve(typedef.type)
  return types.is_handle(typedef) and typedef
    or resolved.pointers <= 0 and #resolved.extents == 0 and (resolved.handle or resolved.record) or nil
end

---A derived type has the name of its first typedef.
---@param spec table
---@param scope table<string, boolean>
local function name_derived_types(spec, scope)
  for _, typedef in ipairs(spec.all.typedef) do
    local tag = tag_of(typedef)
    if tag and not tag.fortran_name then
      tag.fortran_name = claim_type(scope, typedef.name)
    end
  end
  spec.derived_types = {}
  for _, it in ipairs(spec.declarations) do
    if it.kind == "struct" or it.kind == "union" or it.kind == "typedef" and types.is_handle(it) then
      it.fortran_name = it.fortran_name or claim_type(scope, it.name)
      table.insert(spec.derived_types, it)
    end
  end
end

---A symbol that a macro stands for, and each later typedef, is a second name. These give way to every other name.
---@param spec table
---@param scope table<string, boolean>
local function name_synonyms(spec, scope)
  for _, func in ipairs(spec.all.func) do
    func.second_fortran_name = func.second_name and names.claim(scope, func.second_name)
  end
  for _, typedef in ipairs(spec.all.typedef) do
    local resolved, tag = types.resolve(typedef.type), tag_of(typedef)
    local is_free = not scope[stem_of(typedef.name):lower()]
    if is_free and tag then
      table.insert(spec.type_aliases, { name = claim_type(scope, typedef.name), of = tag.fortran_name, tag = tag })
    elseif is_free and resolved.pointers == 0 and #resolved.extents == 0 and resolved.builtin
      and resolved.builtin.kind then
      typedef.fortran_name = names.claim(scope, typedef.name)
      table.insert(spec.kinds, typedef)
    end
  end
end

---Without bind(C), an interface's name is also its symbol. So it has a prefix, which keeps it apart from the
---program's own procedures, and the function's name is a generic for it.
---@param spec table
---@param scope table<string, boolean>
local function name_interfaces(spec, scope)
  for _, func in ipairs(spec.all.func) do
    func.interface_name = func.has_descriptors and names.claim(scope, spec.prefix .. "f_" .. func.name)
      or func.fortran_name
  end
end

---A module cannot give way, as programs use it by its name. Nor can a C symbol, which shares the modules' scope.
---@param spec table
local function require_free_modules(spec)
  local own = names.module_of(spec):lower()
  if #own + (spec.has_glue and #(spec.all.errors[1] and "_status_name" or "_library") or 0) > LONGEST then
    text.fail(spec.api, "names that start with %s are too long for Fortran; shorten the folder's name", own)
  end
  for _, name in ipairs { own, spec.has_glue and own .. "_types" or nil } do
    modules[name] = modules[name] and text.fail(spec.api, "%s has the module %s too; rename a folder",
      modules[name].name, name) or spec
  end
  for _, func in ipairs(spec.all.func) do
    if modules[func.c_symbol:lower()] then
      text.fail(func, "the symbol %s is the name of a Fortran module; rename the folder %s", func.c_symbol,
        modules[func.c_symbol:lower()].name)
    end
  end
end

---Claims the names that a module has whatever its API declares.
---@param spec table
---@param scope table
local function reserve(spec, scope)
  local has_address = text.find(spec.all.constant, function(constant) return constant.type.pointers > 0 end)
  local words = { PREDEFINED, "-", spec.has_glue and HELPERS or "", has_address and "transfer" or "" }
  for _, builtin in pairs(builtins) do
    words[#words + 1] = builtin.kind
  end
  for name in table.concat(words, " "):gsub("%-", names.module_of(spec)):lower():gmatch("%S+") do
    scope[name], scope[#scope + 1] = true, name
  end
end

---Sets `fortran_name` throughout an API, whose used APIs are named already. Functions choose first.
---@param spec table
function names.name_all(spec)
  local scope = {}
  spec.kinds, spec.type_aliases, spec.claimed = {}, {}, scope
  require_free_modules(spec)
  reserve(spec, scope)
  for _, used in ipairs(spec.api.uses or {}) do
    local other = specs[used]
    table.move(other.type_aliases, 1, #other.type_aliases, #spec.type_aliases + 1, spec.type_aliases)
    table.move(other.claimed, 1, #other.claimed, #scope + 1, scope)
    for _, name in ipairs(other.claimed) do
      scope[name] = true
    end
  end
  for _, func in ipairs(spec.all.func) do
    func.fortran_name = names.claim(scope, func.name)
  end
  name_derived_types(spec, scope)
  for _, it in ipairs(spec.declarations) do
    for _, item in ipairs(it.kind == "enum" and it.values or { it.kind == "constant" and it or nil }) do
      item.fortran_name = names.claim(scope, item.name)
    end
  end
  for _, callback in ipairs(spec.all.callback) do
    callback.fortran_name = claim_type(scope, callback.name)
  end
  if spec.has_glue then
    name_synonyms(spec, scope)
    name_interfaces(spec, scope)
  end
end

return names
