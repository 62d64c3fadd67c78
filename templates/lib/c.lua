-- Spells declarations and values in C.
local text = use "lib/text"
local types = use "lib/types"
local c = {}

local LAYOUT = { width = 118, indent = "        " }
local SUFFIX = {
  ["unsigned int"] = "u", ["long"] = "l", ["unsigned long"] = "ul", ["long long"] = "ll",
  ["unsigned long long"] = "ull", ["float"] = "f",
}

---A string literal that holds exactly this text.
---@param value string
---@return string
function c.string(value)
  local escapes = { ["\n"] = "\\n", ['"'] = '\\"', ["\\"] = "\\\\" }
  local escaped = value:gsub('[%c"\\\128-\255]', function(letter)
    return escapes[letter] or ("\\%03o"):format(letter:byte())
  end)
  return '"' .. escaped:gsub("%?%?", "?\\?") .. '"'
end

---Text that cannot end the comment it stands in.
---@param value string
---@return string
function c.comment(value)
  return (value:gsub("[%c\\]", " "):gsub("%*/", "* /"):gsub("/%*", "/ *"))
end

---@param ctype table
---@param name string
---@return string
function c.declarator(ctype, name)
  ctype.lead = ctype.lead or ctype.prefix .. (ctype.prefix:match("[*%s]$") and "" or " ")
  return ctype.lead .. name .. ctype.suffix
end

---A parameter that the function may assign to: only what it points to stays constant.
---@param param table
---@return string
function c.variable(param)
  local ctype = param.type
  if not ctype.variable then
    local is_value = ctype.pointers == 0 and not types.resolve(ctype).extents[1]
    local prefix = is_value and ctype.prefix:gsub("^const ", "") or ctype.prefix:gsub("const%s*$", "")
    ctype.variable = { prefix = prefix, suffix = ctype.suffix }
  end
  return c.declarator(ctype.variable, param.name)
end

---C's enumerators are ints, so larger values keep only their bits.
---@param value integer
---@return string
function c.enumerator(value)
  return value >= 1 << 31 and ("(int)0x%xu"):format(value) or tostring(value)
end

---@param head string
---@param items string[]
---@param tail string
---@return string
function c.wrap(head, items, tail)
  return text.wrap(head, items, tail, LAYOUT)
end

---The definition of an array.
---@param declaration string
---@param items string[]
---@param last string? what ends the list
---@return string
function c.array(declaration, items, last)
  return c.wrap(declaration .. " = {", items, (last and ", " .. last or "") .. "};")
end

---A prototype of a function or callback, under any declarator name.
---@param func table
---@param name string
---@param head string? what stands before it on its line
---@return string
function c.prototype(func, name, head)
  local params = text.map(func.params, function(param) return c.declarator(param.type, param.name) end)
  params[#params + 1] = func.variadic and "..." or #params == 0 and "void" or nil
  return c.wrap((head or "") .. c.declarator(func.returns, name) .. "(", params, ")")
end

---@param constant table
---@return string
function c.constant(constant)
  local value, base = constant.value, constant.type.base
  local suffix = SUFFIX[base] or ""
  if constant.type.pointers > 0 or base:find("short$") or base:find("char$") then
    return ("((%s)%d)"):format(constant.type.text, value)
  elseif math.type(value) == "float" then
    return ("(%a%s)"):format(value, suffix)
  elseif base:match("^unsigned") and value < 0 then
    return ("0x%x%s"):format(value, suffix)
  elseif value == math.mininteger or (base == "int" and value == -1 << 31) then
    return ("(%d%s - 1)"):format(value + 1, suffix)
  end
  return (value < 0 and "(%d%s)" or "%d%s"):format(value, suffix)
end

return c
