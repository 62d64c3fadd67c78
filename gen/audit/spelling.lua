-- Spells what the header has, and the Fortran that would match it, with nothing but iso_c_binding.
local builtins = use "lib/builtins"
local c = use "lib/c"
local fortran = use "lib/fortran"
local text = use "lib/text"
local shapes = part "shapes"
local spelling = {}

local REALS = { [4] = "c_float", [8] = "c_double", [16] = "c_long_double" }

---@param shape Shape
---@return boolean
local function is_complex(shape)
  local parts = shape.members or { shape, shape }
  local first = shape.members and parts[1].shape or shape.element
  return #parts == 2 and first ~= nil and first.class == "real" and shape.size == 2 * first.size
end

---The Fortran type of one element of a C type.
---@param shape Shape
---@return string
function spelling.type(shape)
  local builtin = builtins[shape.name or ""]
  if is_complex(shape) then
    return ("complex(%s_complex)"):format(REALS[shape.size // 2])
  elseif shape.class == "array" then
    return spelling.type(shape.element)
  elseif shape.class == "pointer" then
    return shape.target().class == "function" and "type(c_funptr)" or "type(c_ptr)"
  elseif shape.class == "record" or not builtin then
    return ("type(%s)"):format((shape.name or ""):gsub("^_+", ""))
  end
  return fortran.builtin_type(builtin)
end

---@param param table
---@param name string
---@param is_array boolean?
---@return string
function spelling.dummy(param, name, is_array)
  local shape = shapes.of_parameter(param.type)
  local target = shape.target and shape.target()
  if not target or target.size == 0 then
    return ("%s, value :: %s"):format(spelling.type(shape), name)
  end
  is_array = is_array or param.array or target.name == "char" or (target.class == "array" and not is_complex(target))
  return ("%s :: %s%s"):format(spelling.type(target), name, is_array and "(*)" or "")
end

---@param symbol string?
---@return string
local function bind(symbol)
  return symbol and ('bind(C, name="%s")'):format(symbol) or "bind(C)"
end

---@param func table
---@param name string
---@param arguments string[]
---@return string
function spelling.heading(func, name, arguments)
  local result = shapes.of_c(func.returns)
  local head = result.class == "void" and "subroutine" or spelling.type(result) .. " function"
  return ("%s %s(%s) %s"):format(head, name, table.concat(arguments, ", "), bind(func.symbol))
end

---The user's own heading, bound to a function.
---@param body Scope
---@param func table
---@return string
function spelling.bound_heading(body, func)
  local unbound = body.heading.statement.text:gsub(" ?%f[%w_][bB][iI][nN][dD] ?%b()", "")
  return unbound .. " " .. bind(not body.is_abstract and func.symbol or nil)
end

---A whole interface body, but for its end.
---@param func table
---@param name string
---@return string
function spelling.interface(func, name)
  local names = text.map(func.params, function(param) return (param.name:gsub("^_+", "")) end)
  local lines = text.map(func.params, function(param, position) return spelling.dummy(param, names[position]) end)
  return table.concat({ spelling.heading(func, name, names), "import", table.unpack(lines) }, "\n  ")
end

---@param member table
---@return string
local function component(member)
  local shape, extents = member.shape, {}
  while shape.class == "array" and not is_complex(shape) do
    table.insert(extents, 1, shape.count)
    shape = shape.element
  end
  local bounds = #extents > 0 and "(" .. table.concat(extents, ", ") .. ")" or ""
  return ("%s :: %s%s"):format(spelling.type(shape), member.name:gsub("^_+", ""), bounds)
end

---@param shape Shape
---@param name string
---@return string
function spelling.derived_type(shape, name)
  local lines = { "type, bind(C) :: " .. name }
  for _, member in ipairs(shape.members or { { name = "handle", shape = shape } }) do
    if member.is_loose then
      lines = { lines[1], fortran.storage(shape) }
      break
    end
    table.insert(lines, component(member))
  end
  return table.concat(lines, "\n  ")
end

---@param api table
---@return string
function spelling.release(api)
  return api.title .. (api.version and " " .. api.version or "")
end

---@param declaration table
---@param spelled string
---@return string
function spelling.from(declaration, spelled)
  return ("%s  [%s]"):format(spelled, spelling.release(declaration.api))
end

---@param func table
---@return string
function spelling.prototype(func)
  local params = text.map(func.params, function(param) return c.declarator(param.type, param.name) end)
  return spelling.from(func, ("%s(%s)"):format(c.declarator(func.returns, func.name), table.concat(params, ", ")))
end

---@param declaration table a typedef, a struct or a union
---@param shape Shape
---@return string
function spelling.c_type(declaration, shape)
  local record = shape.declaration
  if not record then
    local name = declaration.type and c.declarator(declaration.type, declaration.name) or declaration.name
    return spelling.from(declaration, declaration.kind .. " " .. name)
  end
  local members = text.map(record.members, function(member) return c.declarator(member.type, member.name) .. ";" end)
  return spelling.from(declaration, ("%s %s { %s }"):format(record.kind, declaration.name, table.concat(members, " ")))
end

return spelling
