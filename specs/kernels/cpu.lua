-- The CPU's micro-kernels. Each instruction set includes those before it, and a plan picks the cheapest kernel
-- among all that the processor can run.
cpu_instructions { name = "portable", vector = 16, features = {} }
cpu_instructions { name = "avx2", vector = 32, features = { "avx2", "bmi2", "f16c" } }
cpu_instructions { name = "avx512", vector = 64, features = { "avx512f", "avx512bw", "avx512dq", "avx512vl" } }
cpu_instructions { name = "avx512vbmi", vector = 64, features = { "avx512vbmi" } }

-- Transpositions in registers. Each loads `piece` bytes from as many rows as a vector has elements.
for _, set in ipairs { { "portable", 16 }, { "avx2", 16, 32 }, { "avx512", 16, 32, 64 } } do
  for _, element in ipairs { 1, 2, 4, 8, 16 } do
    for position = 2, #set do
      if set[position] <= 16 * element and (set[1] ~= "portable" or element < 16) then
        cpu_transpose { set = set[1], element = element, piece = set[position] }
      end
    end
  end
end

-- Records of narrow fields to planes. A permutation first joins each field of a few records into `element` bytes.
cpu_split { set = "avx512vbmi", element = 4 }
cpu_split { set = "avx512vbmi", element = 8 }

-- Any reordering of `element`-byte lanes whose sources lie in a few vectors: short axes, steps, reversals.
-- A vector is loaded whole, or in pieces from several places.
cpu_permute { set = "avx2", element = 1, vector = 16, piece = 16 }
cpu_permute { set = "avx2", element = 4, vector = 32, piece = 32 }
for _, piece in ipairs { 64, 16 } do
  cpu_permute { set = "avx512", element = 2, vector = 64, piece = piece }
  cpu_permute { set = "avx512", element = 4, vector = 64, piece = piece }
  cpu_permute { set = "avx512vbmi", element = 1, vector = 64, piece = piece }
end

-- Copies of `piece` bytes, which serve every layout. A masked one also serves anything shorter.
for _, piece in ipairs { 1, 2, 4, 8, 16 } do
  cpu_copy { set = "portable", piece = piece }
end
cpu_copy { set = "avx2", piece = 32 }
cpu_copy { set = "avx512", piece = 64 }
for _, piece in ipairs { 16, 32, 64 } do
  cpu_copy { set = "avx512", piece = piece, is_masked = true }
end

-- Transpositions of `rows` rows that go from registers straight into streaming stores. `element` is the output's.
-- With `from` and `to`, they scale real or complex numbers of those precisions. Lower bands come first.
local heights = { [1] = { 64, 128 }, [2] = { 32, 64 }, [4] = { 16, 32 }, [8] = { 16 }, [16] = { 16 } }
for _, kind in ipairs {
  { 1, 2, 4, 8, 16 },
  { 8, 16, from = "double", to = "double" },
  { 4, 8, from = "double", to = "single" },
  { 4, 8, from = "single", to = "single" },
  { 2, from = "single", to = "half" },
  { 2, from = "half", to = "half" },
} do
  for _, element in ipairs(kind) do
    for _, rows in ipairs(heights[element]) do
      cpu_band { set = "avx512vbmi", element = element, rows = rows, from = kind.from, to = kind.to }
    end
  end
end
