-- Applies each API's overlay to its imported declarations. Returns the APIs, each after those that it uses.
local text = use "lib/text"
local layout = use "lib/layout"
local passing = use "lib/passing"
local check_soundness = use "lib/soundness"
local name_symbols = use "lib/symbols"

local DECLARING = { callback = true, constant = true, enum = true, func = true, struct = true, typedef = true,
  unbound = true, union = true }

---@param spec table
---@param declaration table whose `name` is a pattern for whole function names
---@param visit fun(func: table): boolean? returns whether the declaration applied to the function
---@return boolean applied
local function for_each_match(spec, declaration, visit)
  local exact, applied = spec.functions[declaration.name], false
  local pattern = "^" .. declaration.name .. "$"
  for _, func in ipairs(exact and { exact } or spec.all.func) do
    applied = func.name:match(pattern) and visit(func) or applied
  end
  return applied
end

---Sets a flag on the parameters that declarations of one kind name.
---@param spec table
---@param kind string
---@param flag string
local function mark_parameters(spec, kind, flag)
  for _, declaration in ipairs(spec.all[kind]) do
    local unseen, named = {}, {}
    for _, name in ipairs(declaration.params) do
      unseen[name], named[name] = true, true
    end
    for_each_match(spec, declaration, function(func)
      for _, param in ipairs(func.params) do
        if named[param.name] then
          param[flag], unseen[param.name] = true, nil
        end
      end
    end)
    for name in pairs(unseen) do
      text.fail(declaration, "no function '%s' has a parameter '%s'", declaration.name, name)
    end
  end
end

---@param spec table
---@param field "functions"|"types"
---@param declaration table
---@param name string
---@return table
local function lookup(spec, field, declaration, name)
  return spec[field][name] or text.fail(declaration, "%s has no '%s' among its %s", spec.name, name, field)
end

---@param spec table
local function mark_functions(spec)
  for _, alias in ipairs(spec.all.alias) do
    local func = lookup(spec, "functions", alias, alias.target)
    func.name, func.symbol = alias.name, func.symbol or func.name
    spec.functions[alias.target], spec.functions[alias.name] = nil, func
  end
  spec.second_names = {}
  for _, func in ipairs(spec.all.func) do
    if func.symbol and func.symbol:find("^%a") and not spec.functions[func.symbol] then
      func.second_name, spec.second_names[func.symbol] = func.symbol, func
    end
  end
  for _, older in ipairs(spec.all.older_symbol) do
    lookup(spec, "functions", older, older.name).older_symbol = older.symbol
  end
  for _, kind in ipairs { "unpaired", "unexported" } do
    for _, it in ipairs(spec.all[kind]) do
      if not for_each_match(spec, it, function(func) func[kind] = it.reason or true return true end) then
        text.fail(it, "there is no function '%s'", it.name)
      end
    end
  end
  local flags = { arrays = "array", scalars = "scalar", inputs = "input", outputs = "output", only_null = "only_null" }
  for kind, flag in pairs(flags) do
    mark_parameters(spec, kind, flag)
  end
end

---Fortran does not widen an argument, so a constant must have the kind of the parameters that it is for.
---@param spec table
local function mark_flags(spec)
  for _, flags in ipairs(spec.all.flags) do
    for _, pattern in ipairs(flags.patterns) do
      local matches = text.map(spec.all.constant, function(it) return it.name:match("^" .. pattern .. "$") and it end)
      for _, constant in ipairs(matches[1] and matches or text.fail(flags, "there is no constant '%s'", pattern)) do
        constant.fortran_type = flags.type
      end
    end
  end
end

---@param scopes table[]
---@param name string
---@return table?
local function find_declarer(scopes, name)
  return text.find(scopes, function(spec) return spec.functions[name] or spec.constants[name] or spec.types[name] end)
end

---@param spec table
local function link_pairs(spec)
  local theirs = {}
  for _, over in ipairs(spec.all.over) do
    over.target = specs[over.name] or text.fail(over, "there is no API '%s'", over.name)
    table.move(over.target.scopes, 1, #over.target.scopes, #theirs + 1, theirs)
  end
  for _, pair in ipairs(spec.all.pair) do
    for name, scopes in pairs { [pair.name] = spec.scopes, [pair.other] = theirs } do
      if not pair.is_member and not find_declarer(scopes, name) then
        text.fail(pair, "%s cannot be paired with %s: %s does not exist", pair.name, pair.other, name)
      end
    end
  end
end

local linking = {}
for _, spec in pairs(specs) do
  for _, it in ipairs(spec.all.linking) do
    linking = linking.where and text.fail(it, "linking is already declared at %s", linking.where) or it
  end
end

---An API's own `direct` and `glue` go before those of the `linking` declaration.
---@param spec table
local function choose_linking(spec)
  local api = spec.api
  if api.direct == nil and api.glue == nil then
    api.direct, api.glue = linking.direct, linking.glue
  end
  spec.has_glue = api.glue or api.glue == nil and not api.direct
  spec.has_c = spec.has_glue or not api.direct
  for _, used in ipairs(api.uses or {}) do
    if spec.has_c and not specs[used].has_c or spec.has_glue and not specs[used].has_glue then
      text.fail(api, "%s uses %s, which must then have glue too", spec.name, used)
    end
  end
end

---@param spec table
local function apply_overlay(spec)
  local is_empty = not text.find(spec.declarations, function(it) return DECLARING[it.kind] end)
  if is_empty and spec.api.headers[1] then
    text.fail(spec.api, "%s declares nothing yet; `swivel-gen import` reads its headers", spec.name)
  end
  for _, address in ipairs(spec.all.address) do
    lookup(spec, "types", address, address.name).is_address = true
  end
  check_soundness(spec)
  for _, it in ipairs(spec.declarations) do
    if it.members and it.members[1] then
      layout.of(it)
    end
  end
  if spec.api.release_of then
    local current = specs[spec.api.release_of] or text.fail(spec.api, "there is no API '%s'", spec.api.release_of)
    current.releases = current.releases or {}
    table.insert(current.releases, spec)
    return
  end
  choose_linking(spec)
  mark_functions(spec)
  mark_flags(spec)
  link_pairs(spec)
  name_symbols(spec)
  for _, func in ipairs(spec.all.func) do
    passing.classify(func, spec)
  end
end

local apis, visited = {}, {}

---@param spec table
local function visit(spec)
  if spec.api and not visited[spec] then
    visited[spec] = true
    for _, used in ipairs(spec.api.uses or {}) do
      visit(specs[used])
    end
    apply_overlay(spec)
    apis[#apis + 1] = not spec.api.release_of and spec or nil
  end
end

for _, spec in pairs(specs) do
  visit(spec)
end
return apis
