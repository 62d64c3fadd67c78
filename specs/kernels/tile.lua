-- The variants of the GPU tile kernel. The kernels, the runtime's table and the tests all follow this list.
tile_kernel {
  -- Levels of axes that a kernel can take as arguments. A plan uses the least depth that holds its shape.
  depths = { 4, 12, 31 },
  -- Levels within a tile: each has an extent of at least 2, and a tile has under 2^16 items.
  tile_depth = 15,
  -- What a plan may try: bytes in an input run, bytes in a tile, threads in a block, and its least shared bytes.
  in_runs = { 64, 128, 256, 512, 1024, 2048 },
  volumes = { 4096, 8192, 12288, 16384, 24576, 32768 },
  threads = { 128, 256, 512 },
  reserves = { 0, 32768, 46080 },
}

-- Elements of any size move as the widest word that their size and alignment allow.
for _, bytes in ipairs { 1, 2, 4, 8, 16 } do
  tile_words { bytes }
end

for _, complex in ipairs { false, true } do
  for _, from in ipairs { "double", "single", "half" } do
    for _, to in ipairs { "double", "single", "half" } do
      tile_numbers { from = from, to = to, complex = complex }
    end
  end
end
