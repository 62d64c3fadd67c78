-- Follows an address back through the statements before it, to the string that it was looked up by.
local text = use "lib/text"
local catalog = part "catalog"
local digest = part "digest"
local outline = part "outline"
local project = part "project"
local statements = part "statements"
local tracing = {}

local MOST_STEPS, FURTHEST_GUARD = 64, 8
local UNKNOWN, NO_SUBSCRIPT = "?", math.mininteger

---By scope, then by name.
local constants, declarations = {}, {}

---@class Trail
---@field steps integer
---@field is_versioned boolean? the driver chose the version

---Where some code stands, and which part of it is asked for.
---@class Place
---@field trail Trail
---@field scope Scope
---@field position integer among the scope's statements
---@field counter integer? the value of each subscript that is not a constant
---@field element integer? the subscript that is wanted of an array

local evaluate

---@param place Place
---@param element integer?
---@return Place
local function for_element(place, element)
  return { trail = place.trail, scope = place.scope, position = place.position, counter = place.counter,
    element = element }
end

---@param scope Scope
---@param name string
---@return integer?
local function constant_in(scope, name)
  if not constants[scope] then
    local value = -1
    constants[scope] = {}
    for _, statement in ipairs(scope.statements) do
      value = statement.flat:find("^enum,") and -1 or value
      for _, item in ipairs(digest.is_constant(statement) and statements.items(statement) or {}) do
        local given = item:match("=(.*)")
        value = given and (math.tointeger(tonumber(given)) or NO_SUBSCRIPT) or value + 1
        constants[scope][item:match("^[%w_]*")] = value
      end
    end
  end
  return constants[scope][name]
end

---@param code string?
---@param place Place
---@return integer?
local function constant(code, place)
  return math.tointeger(tonumber(code or "")) or code and project.find(place.scope, code, constant_in) or nil
end

---@param scope Scope
---@param name string
---@return Statement?
local function declaration_in(scope, name)
  if not declarations[scope] then
    declarations[scope] = {}
    for _, statement in ipairs(scope.statements) do
      for declared in pairs(digest.is_declaration(statement) and statements.declared(statement) or {}) do
        declarations[scope][declared] = statement
      end
    end
  end
  return declarations[scope][name]
end

---@param scope Scope
---@param name string
---@return Scope?
local function declarer(scope, name)
  return declaration_in(scope, name) and scope
end

---@param place Place
---@param name string
---@return integer
local function lower_bound(place, name)
  local key = (project.find(place.scope, name, declaration_in) or { key = "" }).key
  return constant(key:match("%f[%w_]" .. name .. "%(([%w_-]+):") or key:match(",dimension%(([%w_-]+):"), place) or 1
end

---What some arguments give: a vendor's symbol if one does, else the last that could be a symbol.
---@param arguments string[]
---@param place Place
---@return string?
local function best_of(arguments, place)
  local best
  for position = #arguments, 1, -1 do
    local value = evaluate(arguments[position]:gsub("^[%w_]+=", ""), place)
    if value and catalog.resembles(value) then
      return value
    end
    best = best or value and value:match("^[%w_?]+$")
  end
  return best
end

---The last component of a variable and the last subscript on its way, or a function and its arguments.
---@param code string
---@return string? name, string group in parentheses, or empty
local function designated(code)
  local name, group = nil, ""
  for _, piece in ipairs(statements.split(code, "%")) do
    name, group = piece:match("^%a[%w_]*"), piece:match("^[%w_]+(%b())") or group
  end
  return name, group
end

---The code that a statement assigns to a variable, and the subscript that it does so at.
---@param statement Statement
---@param name string
---@return string?, string?
local function assigned_in(statement, name)
  local data = statement.key:match("^data" .. name .. "/(.*)/$")
  if data then
    return "[" .. data .. "]"
  elseif digest.is_constant(statement) or digest.is_declaration(statement) then
    local item = text.find(statements.items(statement), function(it) return it:match("^[%w_]*") == name end)
    return item and statements.split(item, "=")[2]
  end
  local target, value = table.unpack(statements.split(statement.key:gsub("^if%b()", ""), "="))
  local assigned, group = designated(target)
  return assigned == name and value or nil, group:match("^%(([^:]+)%)$")
end

---The other arguments of a call that a variable is passed to, and the variable's subscript there.
---@param statement Statement
---@param name string
---@return string[]?, string?
local function passed_with(statement, name)
  local key = statement.key:gsub("^if%b()", "")
  local list = key:match("^call[%w_%%]+(%b())$") or key:match("^[%w_%%]+=[%w_%%]+(%b())$")
  local arguments = statements.split((list or "()"):sub(2, -2), ",")
  for position, argument in ipairs(arguments) do
    local passed, group = designated(argument:gsub("^[%w_]+=", ""))
    if passed == name then
      table.remove(arguments, position)
      return arguments, group:match("^%(([^:]+)%)$")
    end
  end
end

---The place that a variable's element gets its value from, or nil if a statement sets another element.
---@param place Place
---@param position integer of the statement
---@param subscript string? that the statement has
---@return Place?
local function source_place(place, position, subscript)
  local fixed, source = constant(subscript, place), for_element(place, not subscript and place.element or nil)
  source.position, source.counter = position, subscript and place.element or place.counter
  return (not fixed or fixed == place.element) and source or nil
end

---An assignment says more than a call, which may only check the variable. Of the calls, the first sets it.
---@param name string
---@param place Place
---@return string?
local function search(name, place)
  local by_call
  for position = place.position - 1, 1, -1 do
    local statement = place.scope.statements[position]
    if statement.key:find(name, 1, true) then
      local code, assigned_at = assigned_in(statement, name)
      local others, passed_at = passed_with(statement, name)
      local source = (code or others) and source_place(place, position, code and assigned_at or passed_at)
      if source and code then
        local is_list = source.element and code:find("^%(?[/[]")
        source.element = is_list and source.element - lower_bound(place, name) + 1 or source.element
        return evaluate(code, source) or by_call
      elseif source and by_call and statement.key:find("c_f_procpointer", 1, true) then
        break
      elseif source and others then
        local value = best_of(others, source)
        place.trail.is_versioned = place.trail.is_versioned or value and catalog.chooses_version(statement.key)
        by_call = value and catalog.resembles(value) and value or by_call
      end
    end
  end
  return by_call
end

---A module's variable may be set in another of its procedures.
---@param name string
---@param place Place
---@return string?
local function follow(name, place)
  local value = search(name, place)
  local home = not value and project.find(place.scope, name, declarer)
  for _, scope in ipairs(home and home ~= place.scope and outline.scopes { home } or {}) do
    if scope ~= place.scope and (scope == home or not declarer(scope, name)) then
      local its_end = { trail = place.trail, scope = scope, position = #scope.statements + 1, element = place.element }
      local other = search(name, its_end)
      if value and other and other ~= value then
        return nil
      end
      value = value or other
    end
  end
  return value
end

---@param parts string[]
---@param place Place
---@return string
local function concatenate(parts, place)
  return table.concat(text.map(parts, function(code)
    local is_terminator = code:find("^[%w_]*nul[%w_]*$") or code:find("^a?char%(0[,)]")
    return is_terminator and "" or evaluate(code, place) or UNKNOWN
  end))
end

---The string that an expression is, or that the address which it gives was found by.
---@param code string
---@param place Place
---@return string?
function evaluate(code, place)
  local parts, list = statements.split(code, "//"), code:match("^%[(.*)%]$") or code:match("^%(/(.*)/%)$")
  local literal = code:match("^[%w_]*['\"] *(.*)['\"]$")
  local name, group = designated(code)
  place.trail.steps = place.trail.steps + 1
  if place.trail.steps > MOST_STEPS then
    return nil
  elseif #parts > 1 then
    return concatenate(parts, place)
  elseif literal then
    return literal:match("^[^ \\]*")
  elseif list then
    local items = statements.split(list:gsub("^[^'\"]*::", ""), ",")
    return items[place.element] and evaluate(items[place.element], for_element(place, nil))
  elseif not name then
    return nil
  elseif group == "" then
    return follow(name, place)
  end
  local inner = group:sub(2, -2)
  if project.find(place.scope, name, declarer) and not inner:find("['\"]") then
    local element = constant(inner, place) or place.counter
    return element and follow(name, for_element(place, element))
  end
  place.trail.is_versioned = place.trail.is_versioned or catalog.chooses_version(name)
  return best_of(statements.split(inner, ","), place)
end

---What the `case` or the `if` just above a statement compares with.
---@param scope Scope
---@param position integer
---@return string?
local function guard_of(scope, position)
  for above = position, math.max(position - FURTHEST_GUARD, 1), -1 do
    local key = scope.statements[above].key
    local condition = (above == position or key:find("then$")) and key:gsub("^else", ""):match("^if(%b())") or ""
    local compared = key:match("^case%((.*)%)$") or condition:match("==(.*)%)$") or condition:match("%.eq%.(.*)%)$")
    if compared or (above < position and (key:find("^end") or key:find("^else") or key:find("^case"))) then
      return compared
    end
  end
end

---The symbol that some arguments of a statement stand for.
---@param scope Scope
---@param position integer of the statement
---@param arguments string[]
---@return string? symbol with a question mark for each part that is unknown
---@return boolean? is_versioned whether the driver picks the symbol's version
function tracing.symbol(scope, position, arguments)
  local place, guard = { trail = { steps = 0 }, scope = scope, position = position }, guard_of(scope, position)
  place.counter = constant(guard, place)
  local symbol = best_of(arguments, place)
  place.trail.steps = 0
  return symbol or guard and best_of({ guard }, place), place.trail.is_versioned
end

return tracing
