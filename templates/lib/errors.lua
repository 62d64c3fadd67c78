-- The rows of an API's error table.
local text = use "lib/text"
local errors = {}

---The words of an error's name, less the API's prefix: "out of memory".
---@param name string
---@param prefixes string[]
---@return string
local function words(name, prefixes)
  for _, prefix in ipairs(prefixes) do
    if name:sub(1, #prefix) == prefix then
      name = name:sub(#prefix + 1)
      break
    end
  end
  return (name:gsub("(%l)(%u)", "%1 %2"):gsub("_", " "):lower())
end

---The enumerators of the status type, or else the constants whose names match the pattern.
---@param spec table
---@param declared table
---@return table[]
local function codes(spec, declared)
  local declaration = declared.type.declaration
  while declaration and declaration.kind == "typedef" do
    declaration = declaration.type.declaration
  end
  if declaration and declaration.kind == "enum" then
    return declaration.values
  end
  return text.map(spec.all.constant, function(constant)
    local is_error = constant.value < 0 and constant.name:match(declared.pattern or "")
    return (is_error or constant.name == declared.success) and constant or nil
  end)
end

---One row a value, the first name winning.
---@param spec table
---@return { name: string, value: integer, message: string }[]
function errors.rows(spec)
  local declared = spec.all.errors[1]
  local messages, seen = {}, {}
  for _, name in pairs { declared.success, declared.unavailable, declared.invalid, declared.unknown } do
    if not spec.constants[name] then
      text.fail(declared, "'%s' is not declared", name)
    end
  end
  for _, message in ipairs(declared.messages) do
    if not spec.constants[message.name] then
      text.fail(message, "there is no error '%s'", message.name)
    end
    messages[message.name] = message.text
  end
  return text.map(codes(spec, declared), function(code)
    if not seen[code.value] then
      seen[code.value] = true
      local message = messages[code.name] or words(code.name, declared.prefix or {})
      return { name = code.name, value = code.value, message = message }
    end
  end)
end

return errors
