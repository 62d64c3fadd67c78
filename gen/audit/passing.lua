-- Decides whether a Fortran argument reaches C as the header expects it.
local text = use "lib/text"
local layout = part "layout"
local shapes = part "shapes"
local passing = {}

---@class Verdict
---@field kind string? the fault, such as "missing VALUE"; absent if there is none
---@field detail string? what the argument is, to go after its name
---@field size integer? the bytes that C has in its place
---@field fits boolean? the type is right, and only VALUE is wrong
---@field ours Shape? with `theirs`: a derived type and a struct, whose layouts are to be compared
---@field theirs Shape?

---An argument and the parameter that receives it.
---@class Pairing
---@field argument Argument
---@field ours Shape one element of the argument
---@field theirs Shape
---@field param table
---@field position integer
---@field is_alone boolean the function has no other parameter

-- A `void *` with such a name points to a value of any type, which may well be a handle.
local VALUE_NAMES = { "value", "pattern", "^data$", "user_?data", "^arg", ".handle", "handle_", "comm", "^param" }

---@param shape Shape
---@return string
local function describe(shape)
  local inner = shapes.unwrap(shape)
  if inner.class == "integer" or inner.class == "real" then
    return ("%s %d-bit %s"):format(inner.size == 1 and "an" or "a", 8 * inner.size, inner.class)
  elseif inner.class == "pointer" then
    return "a " .. inner.name
  elseif inner.class == "array" and inner.element.class == "real" and inner.count == 2 then
    return ("a complex of two %d-bit reals"):format(8 * inner.element.size)
  end
  return ("%s of %d bytes"):format(inner.class == "record" and "a type" or "an array", inner.size)
end

---@param ours Shape
---@param theirs Shape
---@param verb string
---@return Verdict
local function mismatch(ours, theirs, verb)
  local classes = shapes.unwrap(ours).class .. " for " .. shapes.unwrap(theirs).class
  local is_alike = classes == "integer for integer" or classes == "real for real" or classes == "integer for pointer"
  local kind = is_alike and ours.size ~= theirs.size and "wrong width"
    or classes == "pointer for integer" and "wrong handle type" or "wrong type"
  return { kind = kind, detail = verb .. " " .. describe(ours), size = theirs.size }
end

---Compares two values that are to be the same in memory.
---@param ours Shape
---@param theirs Shape
---@param verb string
---@return Verdict
function passing.value(ours, theirs, verb)
  local is_pointer, their_inner = shapes.unwrap(ours).class == "pointer", shapes.unwrap(theirs)
  if ours.class == "record" and theirs.class == "record" and (not is_pointer or their_inner.class == "pointer") then
    return { ours = ours, theirs = theirs }
  end
  local is_for_a_count = is_pointer and their_inner.name == "size_t"
  return (is_for_a_count or layout.fault(ours, theirs)) and mismatch(ours, theirs, verb) or {}
end

---Eight bytes passed by value may be an address, or the very handle or number that C wants the address of.
---A c_ptr is taken for an address. An integer is not, where C first of all stores a handle, or counts something.
---@param pairing Pairing
---@return boolean
local function is_the_target_itself(pairing)
  local ours, target = pairing.ours, shapes.unwrap(pairing.theirs.target())
  local is_output = not pairing.theirs.is_const and not pairing.param.array
  if not shapes.holds_address(target) or ours.class == "pointer" then
    return false
  elseif ours.class == "record" then
    return is_output and not ours.name:find("ptr")
  end
  local is_number = target.class == "integer" and target.name ~= "intptr_t" and not pairing.argument.is_address
  return is_number or (is_output and pairing.position == 1)
end

---@param pairing Pairing
---@return Verdict
local function by_value_to_pointer(pairing)
  local ours, target = pairing.ours, pairing.theirs.target()
  if shapes.holds_address(ours) and not is_the_target_itself(pairing) then
    return {}
  elseif target.size > 0 then
    return { kind = "extra VALUE", detail = "is passed by value", fits = not layout.fault(ours, target) }
  end
  return mismatch(ours, pairing.theirs, "is")
end

---Whether a variable holds what C expects as the pointer itself, so that C would get a pointer to that.
---@param pairing Pairing
---@param target Shape
---@return boolean
local function is_the_pointer_itself(pairing, target)
  local ours, param = pairing.ours, pairing.param
  local is_pointer = shapes.unwrap(ours).class == "pointer" or pairing.argument.is_address
  if pairing.argument.is_array or not shapes.holds_address(ours) then
    return false
  elseif target.class == "void" and param.type.pointers > 0 then
    return (is_pointer or pairing.is_alone) and not text.matches(VALUE_NAMES, param.name:lower())
  elseif target.class == "record" and target.size ~= ours.size then
    return ours.class ~= "record" or is_pointer == true
  end
  -- An output that is narrower than a pointer is more often a handle of the wrong type.
  local is_integer_output = target.class == "integer" and target.size > 1 and not pairing.theirs.is_const
  return target.size == 0 or (is_pointer == true and not shapes.holds_address(target) and not is_integer_output)
end

---An array may hold C's elements in larger or smaller pieces: reals for complex numbers, or words for a struct.
---@param pairing Pairing
---@param target Shape
---@return boolean
local function is_made_of(pairing, target)
  local argument, ours = pairing.argument, pairing.ours
  local is_open_ended = argument.is_array and (argument.count or 1) == 1 -- old code writes x(1) for x(*)
  local is_enough = is_open_ended or argument.count * ours.size >= target.size
  if not (argument.is_array or ours.class == "array") or not is_enough then
    return false
  end
  local substance, their_substance = layout.substance(ours), layout.substance(target)
  local is_storage = target.class == "record" and ours.class ~= "record" and (substance or ""):find("^integer")
    and not (their_substance or ""):find("^real")
  return is_storage or (substance ~= nil and substance == their_substance)
end

---@param pairing Pairing
---@return Verdict
local function by_reference_to_pointer(pairing)
  local ours, target = pairing.ours, pairing.theirs.target()
  if ours.class == "any" then
    return {}
  elseif is_the_pointer_itself(pairing, target) then
    return { kind = "missing VALUE", detail = "is passed by reference", fits = true }
  elseif target.size == 0 then
    local is_any_memory = target.class == "void" and (pairing.param.type.pointers > 0 or pairing.argument.is_array)
    return (is_any_memory or shapes.unwrap(ours).class == "record") and {}
      or mismatch(ours, pairing.theirs, "points to")
  elseif not (ours.class == "record" and target.class == "record") and is_made_of(pairing, target) then
    return {}
  end
  return passing.value(ours, target, "points to")
end

---@param pairing Pairing
---@return Verdict
local function to_value(pairing)
  local ours, theirs = pairing.ours, pairing.theirs
  local is_address = shapes.holds_address(theirs) and pairing.param.type.base:find("%lptr$") -- as CUdeviceptr is
  if pairing.argument.is_value then
    return passing.value(ours, theirs, "is")
  elseif is_address and (pairing.argument.is_array or ours.class == "any") then
    return {}
  end
  return { kind = "missing VALUE", detail = "is passed by reference", fits = not layout.fault(ours, theirs) }
end

---@param argument Argument whose shape is known
---@param func table
---@param position integer
---@param is_glue boolean whether the call goes through Swivel's glue
---@return Verdict
function passing.argument(argument, func, position, is_glue)
  local param = func.params[position]
  local pairing = { argument = argument, ours = assert(argument.shape), theirs = shapes.of_parameter(param.type),
    param = param, position = position, is_alone = #func.params == 1 }
  local wants_descriptor = param.type.base == "CFI_cdesc_t" or (is_glue and param.code.by_descriptor)
  if wants_descriptor and not argument.descriptor then
    return { kind = "wrong type", detail = "is passed without a descriptor" }
  elseif argument.descriptor and not wants_descriptor then
    return { kind = "wrong type", detail = ("is %s, so C gets a descriptor"):format(argument.descriptor) }
  elseif wants_descriptor and not is_glue then
    return {}
  elseif pairing.theirs.class ~= "pointer" then
    return to_value(pairing)
  end
  return argument.is_value and by_value_to_pointer(pairing) or by_reference_to_pointer(pairing)
end

return passing
