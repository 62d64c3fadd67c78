-- Lists and text, for every template.
local text = {}

---@generic T
---@param list T[]
---@param transform fun(item: T, position: integer): any an item is left out where this gives nil
---@return any[]
function text.map(list, transform)
  local result = {}
  for position, item in ipairs(list) do
    result[#result + 1] = transform(item, position)
  end
  return result
end

---@generic T
---@param list T[]
---@param accept fun(item: T, position: integer): any
---@return T? first
---@return integer? position
function text.find(list, accept)
  for position, item in ipairs(list) do
    if accept(item, position) then
      return item, position
    end
  end
end

---@param patterns string[]
---@param name string
---@return boolean whether one of them is found in it
function text.matches(patterns, name)
  return text.find(patterns, function(pattern) return name:find(pattern) end) ~= nil
end

---@param list table[]
---@param field string
---@return any[] values that field of each item which has it
function text.pluck(list, field)
  return text.map(list, function(item) return item[field] end)
end

---Joins items with commas between a head and a tail, breaking lines to stay within a width.
---@param head string
---@param items string[]
---@param tail string
---@param layout { width: integer, indent: string, continuation: string? }
---@return string
function text.wrap(head, items, tail, layout)
  local whole = head .. table.concat(items, ", ") .. tail
  if #whole <= layout.width then
    return whole
  end
  local lines, line = {}, head
  for position, item in ipairs(items) do
    local piece = item .. (position < #items and "," or tail)
    local gap = position > 1 and " " or ""
    if #line + #gap + #piece > layout.width then
      lines[#lines + 1] = line:match("^(.-) *$") .. (layout.continuation or "")
      line, gap = layout.indent, ""
    end
    line = line .. gap .. piece
  end
  lines[#lines + 1] = #items > 0 and line or line .. tail
  return table.concat(lines, "\n")
end

---Stops generation with a message about a declaration.
---@param declaration { where: string }
---@param format string
---@param ... any
function text.fail(declaration, format, ...)
  error(declaration.where .. ": " .. format:format(...), 0)
end

return text
