-- The CPU's micro-kernels: one file for each instruction set, and the table that lists them.
local text = use "lib/text"
local spec = specs.kernels
if not (spec and spec.all.cpu_instructions[1]) then
  return
end

local sets, by_name, features = {}, {}, {}
for position, declared in ipairs(spec.all.cpu_instructions) do
  table.move(declared.features, 1, #declared.features, #features + 1, features)
  sets[position] = {
    name = declared.name,
    vector = declared.vector,
    features = declared.features,
    target = table.concat(features, ","),
    fills = {},
    bands = {},
  }
  by_name[declared.name] = sets[position]
end

---@param kernel table
---@return table
local function set_of(kernel)
  return by_name[kernel.set] or text.fail(kernel, "there is no instruction set '%s'", kernel.set)
end

---@param number integer a power of two
---@return integer
local function log2(number)
  return number > 1 and 1 + log2(number // 2) or 0
end

-- What each kind of kernel is called, and roughly how many micro-operations one block of it takes.
local kinds = {
  transpose = function(kernel, set)
    local columns, parts = kernel.piece // kernel.element, set.vector // kernel.piece
    return ("%d_by_%d"):format(kernel.element, kernel.piece), 6 + columns * (3 * parts + 2 * log2(columns) + 2)
  end,
  split = function(kernel, set)
    local rows = set.vector // kernel.element
    return ("by_%d"):format(kernel.element), 6 + rows * (2 * log2(rows) + 6)
  end,
  permute = function(kernel)
    local parts = kernel.vector // kernel.piece
    return ("%d_by_%d"):format(kernel.element, kernel.piece), parts > 1 and 2 * parts or 4
  end,
  copy = function(kernel)
    return (kernel.is_masked and "up_to_" or "") .. kernel.piece, kernel.is_masked and 6 or 5
  end,
}

for _, kind in ipairs { "copy", "transpose", "split", "permute" } do
  for _, kernel in ipairs(spec.all["cpu_" .. kind]) do
    local set = set_of(kernel)
    local suffix, cost = kinds[kind](kernel, set)
    table.insert(set.fills, {
      kind = kind,
      name = kind .. "_" .. suffix,
      element = kernel.element or 1,
      piece = kernel.piece or kernel.vector or set.vector,
      vector = kernel.vector or kind == "copy" and kernel.piece or set.vector,
      is_masked = kernel.is_masked or false,
      cost = cost,
    })
  end
end

local bytes_of = { double = 8, single = 4, half = 2 }
for _, kernel in ipairs(spec.all.cpu_band) do
  local set = set_of(kernel)
  table.insert(set.bands, {
    name = ("band_%d_of_%d"):format(kernel.rows, kernel.element)
      .. (kernel.from and ("_%s_to_%s"):format(kernel.from, kernel.to) or ""),
    from = kernel.from,
    to = kernel.to,
    adds = kernel.from == kernel.to and (kernel.to == "double" or kernel.to == "single"),
    rows = kernel.rows,
    in_element = kernel.from and kernel.element * bytes_of[kernel.from] // bytes_of[kernel.to] or kernel.element,
    element = kernel.element,
    piece = math.min(16 * kernel.element, set.vector),
    vector = set.vector,
  })
end

emit("cpu/cpu_kernels.h", "kernels/cpu/kernels.h", { sets = sets })
emit("cpu/sets.c", "kernels/cpu/sets.c", { sets = sets })
for _, set in ipairs(sets) do
  emit(("cpu/%s.c"):format(set.name), "kernels/cpu/set.c", { set = set })
end
