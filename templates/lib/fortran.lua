-- Spells C types and values in Fortran.
local text = use "lib/text"
local types = use "lib/types"
local builtins = use "lib/builtins"
local layout = use "lib/layout"
local names = use "lib/fortran_names"
local fortran = { LAYOUT = { width = 116, indent = "        ", continuation = " &" } }

local ZEROS = { integer = "0", real = "0", complex = "0", logical = ".false.", character = "c_null_char" }

---Text that fits in a comment's line, also where the preprocessor reads it.
---@param value string
---@return string
function fortran.comment(value)
  return (value:gsub("[%c\128-\255\\]", " "):gsub("/%*", "/ *"):sub(1, 50))
end

---@param builtin table
---@return string
function fortran.builtin_type(builtin)
  return (builtin.fortran == "character" and "%s(kind=%s)" or "%s(%s)"):format(builtin.fortran, builtin.kind)
end

---The Fortran type of what a C type finally points to or holds.
---@param resolved Resolved
---@return string
function fortran.base_type(resolved)
  local tag, builtin = resolved.handle or resolved.record, resolved.builtin
  if tag then
    return ("type(%s)"):format(tag.fortran_name)
  end
  return builtin and fortran.builtin_type(builtin) or "type(c_funptr)"
end

---The type of a struct member or a function result.
---@param ctype table
---@return string
function fortran.value_type(ctype)
  local resolved = types.resolve(ctype)
  return resolved.pointers > 0 and "type(c_ptr)" or fortran.base_type(resolved)
end

---The type of a constant. That of a character or a truth value is the integer that C gives it.
---@param ctype table
---@return table builtin
function fortran.number_type(ctype)
  local builtin = types.resolve(ctype).builtin or builtins.int
  return builtin.size == 1 and builtins.int8_t or builtin
end

---Whether Fortran can declare a record's members one by one. It has no unions, bit-fields or packing.
---@param record table
---@return boolean
function fortran.has_members(record)
  return record.kind == "struct" and not text.find(record.members, function(member) return member.bits end)
    and not layout.of(record).is_packed
end

---@param ctype table
---@return integer
local function fortran_alignment(ctype)
  local resolved = types.resolve(ctype)
  local record, largest = resolved.pointers == 0 and resolved.record, 1
  if not record then
    return select(2, types.size_of(ctype))
  elseif not fortran.has_members(record) then
    return math.min(record.align, 8)
  end
  for _, member in ipairs(record.members) do
    largest = math.max(largest, fortran_alignment(member.type))
  end
  return largest
end

---What covers the bytes of a record whose members Fortran cannot declare.
---@param record { size: integer, align: integer }
---@return string
function fortran.storage(record)
  local word = math.min(record.align, 8)
  return ("integer(c_int%d_t) :: storage(%d)"):format(8 * word, record.size // word)
end

---@param member table
---@return string
local function component(member)
  local resolved = types.resolve(member.type)
  local extents = resolved.extents
  local reversed = text.map(extents, function(_, position) return extents[#extents + 1 - position] end)
  local zero = resolved.pointers > 0 and "c_null_ptr" or resolved.callback and "c_null_funptr"
    or resolved.builtin and ZEROS[resolved.builtin.fortran]
  local kind = fortran.value_type(member.type)
  return ("%s ::%s %s%s%s"):format(kind, #kind + #member.fortran_name > 90 and " &\n       " or "", member.fortran_name,
    #extents > 0 and "(" .. table.concat(reversed, ", ") .. ")" or "", zero and " = " .. zero or "")
end

---The declarations inside a derived type. Every component starts as zero.
---@param record table a struct, a union or a handle
---@return string[]
function fortran.components(record)
  if not record.members or #record.members == 0 then
    return { "type(c_ptr) :: ptr = c_null_ptr" }
  elseif not fortran.has_members(record) then
    return { fortran.storage(record) .. " = 0" }
  end
  local scope, lines = {}, {}
  for _, row in ipairs(layout.padded(record, fortran_alignment)) do
    if row.member then
      row.member.fortran_name = names.claim(scope, row.member.name)
      lines[#lines + 1] = types.size_of(row.member.type) > 0 and component(row.member) or nil
    else
      lines[#lines + 1] = ("integer(c_int8_t) :: %s(%d) = 0"):format(names.claim(scope, "swivel_padding"), row.padding)
    end
  end
  return lines
end

---A literal with the bits of a C value, which may be unsigned where Fortran's is not.
---@param value number
---@param builtin table
---@return string
function fortran.literal(value, builtin)
  if builtin.fortran == "real" then
    return (builtin.size == 4 and "%.8e_%s" or "%.16e_%s"):format(value, builtin.kind)
  end
  local sign = 1 << (8 * builtin.size - 1)
  local signed = ((value & (2 * sign - 1)) ~ sign) - sign
  if signed == -sign then
    return ("ibset(0_%s, %d)"):format(builtin.kind, 8 * builtin.size - 1)
  end
  return builtin == builtins.int and tostring(signed) or ("%d_%s"):format(signed, builtin.kind)
end

return fortran
