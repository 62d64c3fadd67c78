-- Rewrites a program unit as a module that gfortran can read whatever else the project needs to compile: only
-- its uses, constants and plain types stay. gfortran's dump leaves out the arguments of an interface body, so
-- each body that is wanted becomes a procedure, its probe.
local text = use "lib/text"
local outline = part "outline"
local statements = part "statements"
local digest = {}

local DECLARATIONS = { "integer", "real", "double", "complex", "logical", "character", "byte", "type%(", "class%(",
  "procedure%(", "value", "dimension", "external", "pointer", "allocatable" }
local NOT_IN_PROBES = { "import", "implicit", "attributes%(" }
local NOT_PLAIN = { "^contains$", ",extends", ",abstract", ",allocatable", ",pointer" }
local CUDA_ATTRIBUTES = { device = "", managed = "", pinned = "" }
local DEEPEST_HOST = 2 -- a module's procedure can hold a probe, but its internal procedure cannot
local count = 0

---The name of a scope in digests and dumps.
---@param scope Scope
---@return string
function digest.name(scope)
  if not scope.digest_name then
    count = count + 1
    scope.digest_name = "swivel_scope_" .. count
  end
  return scope.digest_name
end

---@param statement Statement
---@param patterns string[]
---@return boolean
local function starts_with_any(statement, patterns)
  local found = text.find(patterns, function(pattern) return statement.flat:find("^" .. pattern) end)
  return found ~= nil and not outline.is_assignment(statement)
end

---Whether a statement declares named constants.
---@param statement Statement
---@return boolean
function digest.is_constant(statement)
  local flat = statement.flat
  return flat == "parameter()" or flat:find("^[^:]*,parameter[,:]") ~= nil
    or (statement.construct ~= nil and flat:find("^enumerator") ~= nil)
end

---Whether a statement gives names their type or an attribute.
---@param statement Statement
---@return boolean
function digest.is_declaration(statement)
  if statement.is_declaration == nil then
    statement.is_declaration = starts_with_any(statement, DECLARATIONS)
  end
  return statement.is_declaration
end

---Whether an enum or a type can have a counterpart in C.
---@param construct Construct
---@return boolean
local function is_plain(construct)
  if construct.is_plain == nil then
    construct.is_plain = construct[#construct].flat:find("^end") ~= nil
    for _, statement in ipairs(construct) do
      construct.is_plain = construct.is_plain and not text.matches(NOT_PLAIN, statement.flat)
    end
  end
  return construct.is_plain
end

---One statement for each item of a list, so that the compiler can reject one and keep the rest.
---@param statement Statement
---@param head string
---@param list string
---@return Statement[]
local function itemize(statement, head, list)
  if not statement.singles then
    statement.singles = {}
    for item in list:gmatch("[^,]*") do
      local is_operator = item:find("(", 1, true)
      statement.singles[#statement.singles + 1] = not is_operator and statements.derive(statement, head .. item) or nil
    end
  end
  return statement.singles
end

---@class Digest
---@field lines string[]
---@field origins table<integer, Statement> by line
---@field uses table<integer, string> by line: the modules that gfortran is to find by itself
---@field module_name fun(name: string, scope: Scope): string?  in digests, of a module that is used

---@param out Digest
---@param code string
---@param origin Statement?
local function put(out, code, origin)
  if not (origin and origin.rejected) then
    table.insert(out.lines, "      " .. code)
    out.origins[#out.lines] = origin
  end
end

---@param out Digest
---@param scope Scope
local function put_uses(out, scope)
  if scope.kind == "fragment" then
    put(out, "use iso_c_binding")
  end
  for _, used in ipairs(scope.uses) do
    local list = used.rest:match("^,only:(.*)")
    for _, item in ipairs(list and itemize(used.statement, ",only:", list) or { used.statement }) do
      if not item.rejected then
        local name = out.module_name(used.module, scope)
        put(out, "use " .. (name or used.module) .. (list and item.text or used.rest), item)
        out.uses[#out.lines] = not name and used.module or nil
      end
    end
  end
end

---A declaration without what names other declarations or needs CUDA Fortran.
---@param statement Statement
---@return string
local function portable(statement)
  local attributes, names = statement.key:match("^(.-)(::.*)")
  if statement.flat:find("^enum,") then -- Fortran 2023 gives it a name
    return "enum, bind(C)"
  elseif statement.flat:find("^procedure%(") then
    return "procedure()" .. (attributes and attributes:find(",pointer") and ",pointer" or "")
      .. (names or statement.key:gsub("^procedure%b()", ""))
  end
  local standard = attributes and attributes:gsub(",([%w_]+)", CUDA_ATTRIBUTES)
  return standard ~= attributes and standard .. names or statement.text
end

---@param scope Scope
---@param is_probe boolean
---@return fun(statement: Statement): boolean
local function needed_in(scope, is_probe)
  local wants_declarations = is_probe
  for _, statement in ipairs(scope.statements) do
    wants_declarations = wants_declarations or statement.flat == "parameter()"
  end
  return function(statement)
    if statement.construct then
      return is_plain(statement.construct)
    elseif scope.kind == "body" then
      return not statement.is_directive and not starts_with_any(statement, NOT_IN_PROBES)
    end
    return digest.is_constant(statement) or (wants_declarations and digest.is_declaration(statement))
  end
end

---Without an implicit rule of its own, a probe gets none, so that an unknown name is an error and not a guess.
---@param out Digest
---@param scope Scope
---@param is_probe boolean
local function put_declarations(out, scope, is_probe)
  local has_rule, is_needed = false, needed_in(scope, is_probe)
  for _, statement in ipairs(scope.statements) do
    if starts_with_any(statement, { "implicit" }) and not statement.rejected then
      has_rule = true
      put(out, statement.text, statement)
    end
  end
  if is_probe and not has_rule then
    put(out, "implicit none")
  end
  for _, statement in ipairs(scope.statements) do
    if is_needed(statement) then
      put(out, portable(statement), statement)
    end
  end
end

---What a heading says that the heading of a probe cannot: the result's type, and a label that needs evaluating.
---@param heading Heading
---@return { result: Statement?, label: Statement? }
local function declarations_in(heading)
  local label, expression = outline.label(heading.bind or "", "")
  return {
    result = heading.type and statements.derive(heading.statement, heading.type .. " :: " .. heading.result),
    label = not label
      and statements.derive(heading.statement, "character(*), parameter :: swivel_label = " .. expression) or nil,
  }
end

---@param out Digest
---@param scope Scope
local function put_probe(out, scope)
  local heading, name = assert(scope.heading), digest.name(scope) .. "_probe"
  put(out, ("subroutine %s(%s)"):format(name, table.concat(heading.arguments, ",")))
  put_uses(out, scope)
  put_declarations(out, scope, true)
  for dummy in pairs(scope.interfaces) do
    put(out, "external " .. dummy)
  end
  heading.extra = heading.extra or declarations_in(heading)
  for _, statement in pairs(heading.extra) do
    put(out, statement.text, statement)
  end
  put(out, "end subroutine " .. name)
end

---A scope, and those inside it that are too deep to have a procedure of their own.
---@param scope Scope
---@param depth integer
---@return Scope[]
local function merged_with(scope, depth)
  local merged = { scope }
  for _, child in ipairs(depth == DEEPEST_HOST and scope.children or {}) do
    if child.kind == "procedure" and child.is_wanted then
      child.digest_name = digest.name(scope)
      table.insert(merged, child)
    end
  end
  return merged
end

---@param out Digest
---@param scope Scope
---@param depth integer
local function put_host(out, scope, depth)
  local keyword, merged = depth == 1 and "module " or "subroutine ", merged_with(scope, depth)
  put(out, keyword .. digest.name(scope))
  for _, each in ipairs(merged) do
    put_uses(out, each)
  end
  for _, each in ipairs(merged) do
    put_declarations(out, each, false)
  end
  put(out, "contains")
  if depth == 1 and scope.is_probed then
    put_probe(out, scope)
  end
  for _, each in ipairs(merged) do
    for _, child in ipairs(each.children) do
      if child.is_probed then
        put_probe(out, child)
      end
      if child.is_wanted and child.kind == "procedure" and depth < DEEPEST_HOST then
        put_host(out, child, depth + 1)
      end
    end
  end
  put(out, "end " .. keyword)
end

---The scopes that are marked `is_wanted`, with a probe of each that is marked `is_probed`.
---@param out Digest
---@param units Scope[]
function digest.inspection(out, units)
  for _, unit in ipairs(units) do
    if unit.is_wanted or unit.is_probed then
      put_host(out, unit, 1)
    end
  end
end

---A module as others use it.
---@param out Digest
---@param module Scope
function digest.export(out, module)
  put(out, "module " .. digest.name(module) .. "_export")
  put_uses(out, module)
  put_declarations(out, module, false)
  for _, statement in ipairs(module.statements) do
    if not statement.construct and starts_with_any(statement, { "public", "private" }) then
      local access = statement.key:match("^public") or "private"
      for _, item in ipairs(itemize(statement, access .. " ", (statement.key:sub(#access + 1):gsub("^::", "")))) do
        put(out, item.text, item)
      end
    end
  end
  put(out, "end module")
end

return digest
