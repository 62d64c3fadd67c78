-- The parts of a C function's Fortran interface: plain, or through the glue that reads descriptors.
local text = use "lib/text"
local types = use "lib/types"
local builtins = use "lib/builtins"
local fortran = use "lib/fortran"
local names = use "lib/fortran_names"
local CODE = use("lib/passing").CODE
local interfaces = {}

---@class Interface
---@field keyword string
---@field heading string
---@field declarations string[]
---@field symbol string?
---@field has_descriptors boolean?

---@alias Dummy fun(param: table): string, string the attributes, and the shape

---A dummy argument that C receives as it is. A pointer argument that is left out passes null.
---@type Dummy
local function plain_dummy(param)
  local resolved = types.resolve(param.type)
  local is_void = resolved.builtin and resolved.builtin.size == 0
  local pointers = resolved.pointers + (#resolved.extents > 0 and resolved.pointers == 0 and 1 or 0)
  if pointers == 0 or (is_void and pointers == 1 and not param.array) then
    return fortran.value_type(param.type) .. ", value", ""
  end
  local is_array = param.array or #resolved.extents > 0 or (resolved.builtin == builtins.char and pointers == 1)
  local target = pointers > 1 and "type(c_ptr)" or is_void and "type(*)" or fortran.base_type(resolved)
  return target .. (resolved.const and pointers == 1 and ", intent(in)" or "") .. ", optional", is_array and "(*)" or ""
end

---`target` tells the compiler that the library may keep the address, as asynchronous copies do.
---@type Dummy
local function glued_dummy(param)
  if not param.code.by_descriptor then
    return plain_dummy(param)
  end
  local resolved = types.resolve(param.type)
  local is_typed = param.code == CODE.ARRAY or param.code == CODE.RECORDS
  local intent = resolved.const and ", intent(in)" or ""
  return (is_typed and fortran.base_type(resolved) or "SWIVEL_ANY") .. intent .. ", optional, target", "(..)"
end

---Names for a function's parameters, none of which hides a type or a kind that the interface needs.
---@param func table
---@param own_name string
---@return string[]
---@return table<string, boolean> scope
local function dummy_names(func, own_name)
  local scope = { [own_name:lower()] = true, c_ptr = true, c_funptr = true, c_null_ptr = true,
    swivel_hold = true, swivel_to_string = true }
  for position = 0, #func.params do
    local resolved = types.resolve(position > 0 and func.params[position].type or func.returns)
    local tag = resolved.handle or resolved.record
    scope[tag and tag.fortran_name:lower() or resolved.builtin and resolved.builtin.kind or ""] = true
  end
  return text.map(func.params, function(param) return names.claim(scope, param.name) end), scope
end

---One declaration for each set of dummies with the same attributes.
---@param func table
---@param dummies string[]
---@param dummy Dummy
---@param indent string
---@return string[]
local function declarations_of(func, dummies, dummy, indent)
  local groups, order = {}, {}
  for position, param in ipairs(func.params) do
    local attributes, shape = dummy(param)
    if not groups[attributes] then
      groups[attributes], order[#order + 1] = {}, attributes
    end
    table.insert(groups[attributes], dummies[position] .. shape)
  end
  return text.map(order, function(it) return text.wrap(indent .. it .. " :: ", groups[it], "", fortran.LAYOUT) end)
end

---@param func table
---@param name string
---@param dummy Dummy
---@param symbol string?
---@return Interface
local function interface_of(func, name, dummy, symbol)
  local dummies, is_void = dummy_names(func, name), types.is_void(func.returns)
  local keyword = is_void and "subroutine" or "function"
  local declarations = declarations_of(func, dummies, dummy, "      ")
  local result = not is_void and fortran.value_type(func.returns) or nil
  local has_descriptors = dummy == glued_dummy and func.has_descriptors
  if has_descriptors and result and result:find("^character") then
    result = "integer(c_signed_char)" -- without bind(C), a character would come back through hidden arguments
  end
  declarations[#declarations + 1] = result and text.wrap("      " .. result .. " :: ", { name }, "",
    fortran.LAYOUT) or nil
  return { keyword = keyword, declarations = declarations, symbol = symbol, has_descriptors = has_descriptors,
    heading = text.wrap("    " .. keyword .. " " .. name .. "(", dummies, ")", fortran.LAYOUT) }
end

---@param func table a function, or a callback
---@return Interface
function interfaces.plain(func)
  return interface_of(func, func.fortran_name, plain_dummy, func.c_symbol)
end

---@param func table
---@param name string?
---@return Interface
function interfaces.glued(func, name)
  local symbol = func.glue == "SAME" and func.c_symbol or func.glue_symbol
  return interface_of(func, name or func.interface_name, glued_dummy, symbol)
end

---Some compilers accept assumed rank only in interfaces, so a wrapper takes strings and addresses.
---@type Dummy
local function wrapper_dummy(param)
  if param.code == CODE.STRING_POINTER then
    return "character(len=:), allocatable, intent(out)", ""
  elseif param.code.by_descriptor then
    return param.code == CODE.STRING and "character(len=*), intent(in)" or "type(c_ptr), intent(in)", ""
  end
  return plain_dummy(param)
end

---@class Wrapper: Interface
---@field bound Interface what it calls
---@field call string
---@field outputs table[] its arguments that receive text

---@param func table one that gives text
---@return Wrapper
function interfaces.wrapper(func)
  local dummies, scope = dummy_names(func, func.fortran_name)
  local bound = func.has_descriptors and func.interface_name or names.claim(scope, "bound")
  local outputs, is_text = {}, func.code == CODE.STRING
  local declarations = declarations_of(func, dummies, wrapper_dummy, "    ")
  local actuals = text.map(func.params, function(param, position)
    if param.code == CODE.STRING then
      local copy = names.claim(scope, "copy")
      declarations[#declarations + 1] = "    character(len=:), allocatable, target :: " .. copy
      return ("swivel_hold(%s, %s)"):format(dummies[position], copy)
    elseif param.code ~= CODE.STRING_POINTER then
      return dummies[position]
    end
    outputs[#outputs + 1] = { name = dummies[position], pointer = names.claim(scope, "address") }
    declarations[#declarations + 1] = "    type(c_ptr) :: " .. outputs[#outputs].pointer
    return outputs[#outputs].pointer
  end)
  local interface, head = interfaces.glued(func, bound), "call "
  if func.code ~= CODE.VOID then
    local result = is_text and "character(len=:), allocatable" or fortran.value_type(func.returns)
    declarations[#declarations + 1] = ("    %s :: %s"):format(result, func.fortran_name)
    head = func.fortran_name .. (is_text and " = swivel_to_string(" or " = ")
  end
  return { keyword = interface.keyword, declarations = declarations, bound = interface, outputs = outputs,
    heading = text.wrap(("  %s %s("):format(interface.keyword, func.fortran_name), dummies, ")", fortran.LAYOUT),
    call = text.wrap(("    %s%s("):format(head, bound), actuals, is_text and "))" or ")", fortran.LAYOUT) }
end

return interfaces
