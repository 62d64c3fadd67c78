-- The GPU tile kernel: its source for each back end, and the runtime's table of its variants.
local text = use "lib/text"
local spec = specs.kernels
local kernel = spec and spec.all.tile_kernel[1]
if not kernel then
  return
end

local precisions = {
  double = { bytes = 8, part = "double", name = "SWIVEL_DOUBLE" },
  single = { bytes = 4, part = "float", name = "SWIVEL_SINGLE" },
  half = { bytes = 2, part = "sw_u16", name = "SWIVEL_HALF", decode = "sw_half_to_float" },
}

---@param in_bytes integer
---@param out_bytes integer
---@return table variant
local function variant_of(in_bytes, out_bytes)
  local defines = { "SW_IN sw_u" .. 8 * in_bytes, "SW_OUT sw_u" .. 8 * out_bytes, "SW_OUT_BYTES " .. out_bytes }
  return { in_bytes = in_bytes, out_bytes = out_bytes, parts = 0, defines = defines }
end

local variants = text.map(spec.all.tile_words, function(words) return variant_of(words.bytes, words.bytes) end)
for _, numbers in ipairs(spec.all.tile_numbers) do
  local from, to, parts = precisions[numbers.from], precisions[numbers.to], numbers.complex and 2 or 1
  local real = math.max(from.bytes, to.bytes) == 8 and "double" or "float"
  local variant = variant_of(parts * from.bytes, parts * to.bytes)
  variant.parts = parts
  for _, define in ipairs {
    "SW_PARTS " .. parts,
    "SW_REAL " .. real,
    "SW_IN_PART " .. from.part,
    "SW_OUT_PART " .. to.part,
    ("SW_DECODE_IN (%s)%s"):format(real, from.decode or ""),
    ("SW_DECODE_OUT (%s)%s"):format(real, to.decode or ""),
    "SW_ENCODE_OUT " .. (to.decode and ("sw_%s_to_half"):format(real) or ("(%s)"):format(to.part)),
  } do
    table.insert(variant.defines, define)
  end
  table.insert(variants, variant)
end

local max_threads = math.max(table.unpack(kernel.threads))
local source = render("kernels/tile.h", { tile_depth = kernel.tile_depth, max_threads = max_threads })
emit("common/kernel_sources.h", "kernels/sources.h", {})
emit("common/tile_variants.h", "kernels/tile_variants.h", { kernel = kernel, variants = variants })
emit("common/tile_variants.c", "kernels/tile_variants.c", { kernel = kernel, variants = variants })
emit("common/tile_source.c", "kernels/embedded.c", { name = "swivel_tile_source", source = source })
for backend, dialect in pairs(use "lib/dialects") do
  emit(backend .. "/dialect.c", "kernels/embedded.c", { name = "swivel_dialect_" .. backend, source = dialect.text })
  emit(("%s/kernels/tile.%s"):format(backend, dialect.extension), "kernels/standalone",
    { variants = variants, dialect = dialect.text, source = source })
end
