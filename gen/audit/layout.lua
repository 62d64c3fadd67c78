-- Compares the bytes of a Fortran type with those of a C type.
local text = use "lib/text"
local layout = {}

---Equal scalars side by side.
---@class Run
---@field name string of the outermost member
---@field class string "loose" for a union or bit-field, which Fortran can only cover with something else
---@field offset integer
---@field size integer of one
---@field count integer

local MOST_RUNS = 4096
local FILLERS = { "pad", "spare", "rest", "unused", "fill", "reserved", "other", "tail" }

---@param runs Run[]
---@param shape Shape
---@param offset integer
---@param name string?
local function add_runs(runs, shape, offset, name)
  local element, count = shape, 1
  while element.class == "array" do
    element, count = assert(element.element), count * element.count
  end
  if element.class ~= "record" or #runs + count > MOST_RUNS then
    local class = element.class == "record" and "loose" or element.class
    runs[#runs + 1] = element.size * count > 0
      and { name = name or "value", class = class, offset = offset, size = element.size, count = count } or nil
    return
  end
  for start = offset, offset + (count - 1) * element.size, math.max(element.size, 1) do
    for _, member in ipairs(element.members) do
      local inner = member.is_loose and { class = "loose", size = member.shape.size } or member.shape
      add_runs(runs, inner, start + member.offset, name or member.name)
    end
  end
end

---@param shape Shape
---@return Run[]
local function runs_of(shape)
  local runs = {}
  add_runs(runs, shape, 0, nil)
  return runs
end

---@param run Run
---@return boolean
local function is_bytes(run)
  return run.size == 1 and run.count > 1
end

---Addresses may be held in integers, and the reverse.
---@param ours Run
---@param theirs Run
---@return boolean
local function agree(ours, theirs)
  if is_bytes(ours) or (is_bytes(theirs) and ours.class == "integer") then
    return true
  end
  return ours.size == theirs.size and (ours.offset - theirs.offset) % ours.size == 0
    and (ours.class == "real") == (theirs.class == "real")
end

---@param run Run
---@return string
local function describe(run)
  local one = ("%d-byte %s"):format(run.size, run.class)
  return ("%s at offset %d"):format(run.count > 1 and ("%d %ss"):format(run.count, one) or "one " .. one, run.offset)
end

---@param ours Run[]
---@param theirs Run
---@return string?
local function run_fault(ours, theirs)
  local uncovered = theirs.size * theirs.count
  local last = theirs.offset + uncovered
  for _, run in ipairs(ours) do
    local shared = math.min(last, run.offset + run.size * run.count) - math.max(theirs.offset, run.offset)
    if shared > 0 and run.class ~= "loose" and not agree(run, theirs) then
      return ("%s is %s, header's %s is %s"):format(run.name, describe(run), theirs.name, describe(theirs))
    end
    uncovered = uncovered - math.max(shared, 0)
  end
  return uncovered > 0 and ("header's %s, %s, is not all there"):format(theirs.name, describe(theirs)) or nil
end

---Members of one type that have changed places.
---@param ours Shape
---@param theirs Shape
---@return string?
local function order_fault(ours, theirs)
  local offsets = {}
  for _, member in ipairs(theirs.members or {}) do
    local name = member.name:lower()
    offsets[name] = offsets[name] == nil and not member.is_loose and member.offset
  end
  for _, member in ipairs(ours.members or {}) do
    local offset = offsets[member.name]
    if offset and offset ~= member.offset and not member.name:find("reserved") and not member.name:find("pad") then
      return ("%s is at offset %d, header has it at %d"):format(member.name, member.offset, offset)
    end
  end
end

---Whether a type ends in an array that stands for the rest of a struct, with room for later releases.
---@param runs Run[]
---@param theirs Shape
---@return boolean
local function ends_in_spare_room(runs, theirs)
  local last = runs[#runs]
  if #runs < 2 or last.count < 2 or last.class ~= "integer" or not theirs.members then
    return false
  end
  local is_member = text.find(theirs.members, function(member) return member.name:lower() == last.name end)
  return last.offset + -last.offset % theirs.align == theirs.size
    or text.matches(FILLERS, last.name) and not is_member and last.offset < theirs.size
end

---One array of integers may stand for a whole struct.
---@param ours Shape
---@param theirs Shape
---@return string? what differs
function layout.fault(ours, theirs)
  local runs, fault = runs_of(ours), nil
  local last, is_padded = runs[#runs], ours.size >= theirs.size and ends_in_spare_room(runs, theirs)
  local is_storage = theirs.class == "record" and #runs == 1 and last.class == "integer" and last.count > 1
  if is_padded then
    last.class = "loose"
  end
  for _, run in ipairs(is_storage and {} or runs_of(theirs)) do
    fault = fault or run.class ~= "loose" and run_fault(runs, run) or nil
  end
  fault = fault or order_fault(ours, theirs)
  if ours.size ~= theirs.size and not is_padded then
    return ("%ssize %d, header has %d"):format(fault and fault .. "; " or "", ours.size, theirs.size)
  end
  return fault
end

---The one kind of scalar that a shape is made of, if it is so.
---@param shape Shape
---@return string?
function layout.substance(shape)
  local found
  for _, run in ipairs(runs_of(shape)) do
    local substance = (run.class == "pointer" and "integer" or run.class) .. run.size
    if found and found ~= substance then
      return nil
    end
    found = substance
  end
  return found
end

return layout
