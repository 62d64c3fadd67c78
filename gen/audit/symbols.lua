-- Judges a symbol that no library exports: absent, removed, redirected, or beyond what the specs can tell.
local text = use "lib/text"
local catalog = part "catalog"
local files = part "files"
local project = part "project"
local report = part "report"
local spelling = part "spelling"
local symbols = {}

-- Projects name their C wrappers after what they wrap, with such a word.
local WRAPPERS = { "[Ww]rap", "Fortran", "Helper", "Shim", "%l[CF]$", "F90$", "F2C$", "C2F$" }

---@param symbol string
---@return integer
local function version_of(symbol)
  return math.tointeger(tonumber(symbol:match("_v(%d+)$"))) or 1
end

---Why a symbol may exist after all.
---@param symbol string
---@return string?
local function doubt_about(symbol)
  local plain = catalog.without_variant(symbol)
  local current = catalog.functions((plain:gsub("_v%d+$", "")))
  if catalog.unbound(symbol) then
    return ("the header has no plain function of this name (%s)"):format(catalog.unbound(symbol))
  elseif current and (plain ~= symbol or version_of(symbol) < version_of(current[1].symbol)) then
    return "the header declares another version of the function"
  elseif not catalog.owner(symbol) or text.matches(WRAPPERS, symbol) or files.define_in_c(symbol) then
    return "no spec or header declares them (--header names your own)"
  end
end

---Reports on a symbol that is not the name of any function, in any letter case.
---@param binding Binding
---@param symbol string
function symbols.check_unknown(binding, symbol)
  local former = catalog.former(symbol)
  local doubt = not former and doubt_about(symbol)
  if doubt then
    report.unchecked(doubt, symbol)
    return
  end
  local message = "absent symbol: not declared in " .. spelling.release(former and former.api or catalog.owner(symbol))
    .. (former and "; removed since " .. former.release.title or "")
  report.checked("function", { at = binding.statement, name = symbol,
    faults = { { message = message, declared = binding.statement.text } } })
end

---A loader may try the current symbol, and then the plain name for an old driver.
---@param binding Binding
---@param func table
---@return boolean
local function is_fallback(binding, func)
  return binding.is_loaded == true
    and project.text(binding.statement.file):find("\n[^!\n]*['\"]" .. func.symbol .. "['\"]") ~= nil
end

---The fault of a symbol that has a function's name, but is not the one that C code reaches by that name.
---@param binding Binding
---@param symbol string
---@param func table
---@return Fault?
function symbols.fault(binding, symbol, func)
  local asked = binding.is_default and "without name=, Fortran asks for " or "the letter case is that of "
  local is_heading = binding.statement == binding.body.heading.statement
  return not is_fallback(binding, func) and {
    message = symbol == func.name and "redirected symbol: the header maps it to " .. func.symbol
      or ("absent symbol: %s%s, header has %s"):format(asked, symbol, func.symbol),
    at = binding.statement,
    declared = binding.statement.text,
    corrected = is_heading and spelling.bound_heading(binding.body, func) or ('the name "%s"'):format(func.symbol),
  } or nil
end

return symbols
