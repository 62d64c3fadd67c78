-- Checks the values of the enumerators and integer parameters that have a C constant's name.
local text = use "lib/text"
local catalog = part "catalog"
local compiler = part "compiler"
local digest = part "digest"
local dump = part "dump"
local report = part "report"
local shapes = part "shapes"
local signature = part "signature"
local spelling = part "spelling"
local statements = part "statements"
local check = {}

local KINDS = { [1] = true, [2] = true, [4] = true, [8] = true }
local RELEASE_NUMBERS = { "^%u+_VERSION$", "^%u+_VERSION_[%u%d]", "^%u+_VER_", "^%u+_MAJOR$", "^%u+_MINOR$",
  "^%u+_PATCH$" }

---@param scope Scope
---@return boolean
local function is_generated(scope)
  return scope.kind == "module" and specs[scope.name:match("^swivel_(.*)_types$")] ~= nil
end

---The names that a statement gives values to.
---@param statement Statement
---@return string[]
local function defined_names(statement)
  local items = digest.is_constant(statement) and statements.items(statement) or {}
  return text.map(items, function(item) return item:match("^%a[%w_]*") end)
end

---Fortran has no unsigned integers, so a negative value may stand for the same bits.
---@param ours integer
---@param bytes integer
---@param constant table
---@return boolean
local function is_equal(ours, bytes, constant)
  local their_bytes = constant.type and shapes.of_c(constant.type).size or 4
  local bits = 8 * math.min(bytes, their_bytes)
  local function fits(value)
    return bits >= 64 or (value >= -(1 << bits - 1) and value < 1 << bits)
  end
  local is_widened = bytes > their_bytes and ours < 0 and constant.value >= 0
  return fits(ours) and fits(constant.value) and not is_widened
    and (ours - constant.value) << math.max(64 - bits, 0) == 0
end

---@param constant table
---@return boolean
local function is_release_number(constant)
  return not constant.api.is_header and text.matches(RELEASE_NUMBERS, constant.name)
end

---Code with one set of names for both vendors gives HIP's names CUDA's values where it calls CUDA, or the reverse.
---@param value integer
---@param bytes integer
---@param constant table
---@param backends table<string, boolean>
---@return boolean
local function is_the_other_vendors(value, bytes, constant, backends)
  return not backends[constant.api.backend] and text.find(catalog.counterparts(constant), function(other)
    return backends[other.api.backend] and is_equal(value, bytes, other)
  end) ~= nil
end

---@param scope Scope
---@param statement Statement
---@param name string
---@param value integer
---@param bytes integer
---@param backends table<string, boolean>
local function judge(scope, statement, name, value, bytes, backends)
  local spelled, at = statements.locate(statement, name)
  local candidates = assert(catalog.constants(name, true))
  local constant, is_right = candidates[1], false
  for _, candidate in ipairs(candidates) do
    is_right = is_right or is_equal(value, bytes, candidate)
    constant = candidate.name == spelled and candidate or constant
  end
  is_right = is_right or is_the_other_vendors(value, bytes, constant, backends)
  if not is_right and is_release_number(constant) and not is_generated(scope) then
    report.unchecked("the value is the number of a release", spelled)
    return
  end
  local is_implicit = text.find(statements.items(statement), function(item) return item == name end)
  local is_wide = constant.value < -(1 << 31) or constant.value >= 1 << 31
  local fault = {
    message = ("wrong value: %s%d, header has %d"):format(is_implicit and "implicit " or "", value, constant.value),
    declared = at.text:match("^%s*(.*%S)"),
    corrected = ("%s = %d%s"):format(spelled, constant.value, is_wide and "_c_int64_t" or ""),
  }
  report.checked("constant", { at = at, name = constant.name, faults = { not is_right and fault or nil },
    header = spelling.from(constant, ("%s = %d"):format(constant.name, constant.value)) })
end

---@param scope Scope
---@param statement Statement
---@param name string
---@param backends table<string, boolean>
local function check_one(scope, statement, name, backends)
  local namespace, cause = compiler.namespace(scope)
  local symbol = namespace and not statement.rejected and namespace.symbols[name]
  if not symbol then
    cause = statement.rejected and "gfortran says: " .. statement.rejected or cause or "gfortran does not list it"
    report.unchecked(cause, (statements.locate(statement, name)))
    return
  end
  local value = symbol.type ~= "REAL" and not symbol.bounds and dump.integer(symbol)
  local shape = value and shapes.of_fortran(symbol, signature.type_finder(scope, assert(namespace)))
  local is_kind = KINDS[value] and catalog.types(name) -- cl_mem_flags is a type, and CL_MEM_FLAGS a constant
  if value and shape and not is_kind then
    judge(scope, statement, name, value, shape.size, backends)
  end
end

---@param scope Scope
function check.prepare(scope)
  for _, statement in ipairs(scope.kind ~= "body" and scope.statements or {}) do
    for _, name in ipairs(defined_names(statement)) do
      if catalog.constants(name, is_generated(scope)) then
        compiler.want(scope)
        if statement.construct then
          statement.construct.is_known = true
        end
      end
    end
  end
end

---@param scope Scope
---@param backends table<string, boolean> those whose functions the project binds
function check.run(scope, backends)
  for _, statement in ipairs(scope.kind ~= "body" and scope.statements or {}) do
    for _, name in ipairs(defined_names(statement)) do
      if catalog.constants(name, is_generated(scope)) then
        check_one(scope, statement, name, backends)
      elseif statement.construct and statement.construct.is_known then
        report.unchecked("no spec or header has these enumerators", (statements.locate(statement, name)))
      end
    end
  end
end

return check
