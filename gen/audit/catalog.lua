-- What the specs and the user's headers declare, by the names that Fortran code may use for it.
local apis = use "lib/apis"
local text = use "lib/text"
local catalog = {}

---Lists of declarations, as several APIs or releases may have one name.
---@type table<string, table[]>
local symbols, functions, constants, unprefixed, types, unbound = {}, {}, {}, {}, {}, {}
local glue, former, namespaces, header_names = {}, {}, {}, {}

---The user's headers come first, and hide what the specs have under the same name.
---@param index table<string, table[]>
---@param name string
---@param declaration table
local function enter(index, name, declaration)
  local list = index[name] or {}
  if not (list[1] and list[1].api.is_header and not declaration.api.is_header) then
    list[#list + 1], index[name] = declaration, list
  end
end

---Swivel's own bindings export each function under a prefix, and again for Fortran's descriptors.
---@param spec table
local function add_functions(spec)
  for _, func in ipairs(spec.all.func) do
    func.api, func.symbol = spec.api, func.symbol or func.name
    header_names[func.name] = spec.api.is_header or header_names[func.name]
    enter(symbols, func.symbol, func)
    enter(functions, func.name:lower(), func)
    if func.symbol ~= func.name then
      enter(functions, func.symbol:lower(), func)
    end
    if not spec.api.direct then
      enter(symbols, func.c_symbol, func)
    end
    if spec.has_glue then
      glue[func.glue_symbol] = { func }
    end
  end
  for _, release in ipairs(spec.releases or {}) do
    for _, func in ipairs(release.all.func) do
      former[func.symbol or func.name] = { api = spec.api, release = release.api }
    end
  end
end

---Vendors' headers have a few constants without their prefix, such as PATCH_LEVEL, that any program may have too.
---@param spec table
local function add_constants(spec)
  local initials = {}
  for _, func in ipairs(spec.all.func) do
    initials[func.name:sub(1, 2):lower()] = true
  end
  for name, constant in pairs(spec.constants) do
    constant.api = spec.api
    if math.type(constant.value) == "integer" then
      local is_distinct = spec.api.is_header or initials[name:sub(1, 2):lower()]
      enter(is_distinct and constants or unprefixed, name:lower(), constant)
    end
  end
end

---@param spec table
local function add(spec)
  add_functions(spec)
  add_constants(spec)
  for _, declaration in pairs(spec.types) do
    declaration.api = spec.api
    enter(types, declaration.name:lower(), declaration)
  end
  for _, declaration in ipairs(spec.all.unbound) do
    unbound[declaration.name] = declaration
  end
end

---Whether the user's headers are another release of this API.
---@param spec table
---@return boolean
local function is_replaced(spec)
  local shared = 0
  for _, func in ipairs(spec.all.func) do
    shared = shared + (header_names[func.name] and 1 or 0)
  end
  return 2 * shared > #spec.all.func
end

---@param header table? the spec of the user's headers
function catalog.open(header)
  if header then
    header.api.is_header = true
    add(header)
  end
  for _, spec in ipairs(apis) do
    spec.replaced_by = is_replaced(spec) and header or nil
    if not spec.replaced_by then
      add(spec)
    end
  end
  for _, spec in pairs(specs) do
    table.move(spec.all.namespace, 1, #spec.all.namespace, #namespaces + 1, namespaces)
  end
end

---The functions that a library exports under exactly this name.
---@param symbol string
---@return table[]?
function catalog.exports(symbol)
  return symbols[symbol] or glue[symbol]
end

---Whether a symbol is that of Swivel's glue, which takes descriptors where the function takes addresses.
---@param symbol string?
---@return boolean
function catalog.is_glue(symbol)
  return glue[symbol] ~= nil
end

---The earlier release of an API that has a symbol.
---@param symbol string
---@return { api: table, release: table }?
function catalog.former(symbol)
  return not unbound[symbol] and former[symbol] or nil
end

---The functions with this name or symbol, in any letter case.
---@param name string
---@return table[]?
function catalog.functions(name)
  return functions[name:lower()]
end

---@param name string in lower case
---@param is_generated boolean? the name is in a module that Swivel wrote, and so needs no vendor's prefix
---@return table[]?
function catalog.constants(name, is_generated)
  return constants[name] or is_generated and unprefixed[name] or nil
end

---@type table<string, table[]>?
local counterparts

---@param index table<string, table[]>
---@param own table a constant of HIP or one of its libraries
---@param over table
local function pair_up(index, own, over)
  for _, rename in ipairs(over.renames) do
    local other = (constants[own.name:gsub(rename.from, rename.to, 1):lower()] or {})[1]
    if other and own.api then
      enter(index, own.name, other)
      enter(index, other.name, own)
    end
  end
end

---What the other vendor calls a constant.
---@param constant table
---@return table[]
function catalog.counterparts(constant)
  if not counterparts then
    counterparts = {}
    for _, spec in ipairs(apis) do
      for _, over in ipairs(spec.all.over) do
        for _, own in pairs(spec.constants) do
          pair_up(counterparts, own, over)
        end
      end
    end
  end
  return counterparts[constant.name] or {}
end

---@param name string in lower case
---@return table[]?
function catalog.types(name)
  return types[name]
end

---@param symbol string
---@return string? "inline", "variadic", "variable" or "macro", for a name that a header has but a spec cannot bind
function catalog.unbound(symbol)
  return unbound[symbol] and unbound[symbol].reason
end

---@param symbol string
---@return table? namespace
local function namespace_of(symbol)
  local name = symbol:gsub("_v%d+$", "")
  return (text.find(namespaces, function(namespace)
    return specs[namespace.api] and text.matches(namespace.patterns, name)
      and not text.matches(namespace.elsewhere or {}, name)
  end))
end

---The API that would have a function of this name, if there were one.
---@param symbol string
---@return table? api
function catalog.owner(symbol)
  local namespace = namespace_of(symbol)
  local spec = namespace and specs[namespace.api]
  return spec and (spec.replaced_by or spec).api
end

---Whether a library keeps an older function, with other arguments, under a name that its header now redirects.
---@param symbol string
---@return boolean
function catalog.has_older_api(symbol)
  return (namespace_of(symbol) or {}).has_older_api == true
end

---A symbol without the ending that marks a variant of a function.
---@param symbol string
---@return string
function catalog.without_variant(symbol)
  for _, namespace in ipairs(namespaces) do
    symbol = namespace.variants and symbol:gsub(namespace.variants, "") or symbol
  end
  return symbol
end

---Whether some code, in lower case, asks a library to choose the version of a symbol.
---@param code string
---@return boolean
function catalog.chooses_version(code)
  return text.find(namespaces, function(it) return it.lookup and code:find(it.lookup:lower(), 1, true) end) ~= nil
end

---Whether a string is, or is meant as, the name of a function that a spec or header has.
---@param name string
---@return boolean
function catalog.resembles(name)
  return (catalog.functions(name) or namespace_of(name)) ~= nil
end

return catalog
