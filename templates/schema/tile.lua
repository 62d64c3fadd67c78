-- What the spec of the GPU tile kernel may declare. specs/kernels/tile.lua explains each field.
return {
  tile_kernel = {
    depths = "integer[]",
    tile_depth = "integer",
    in_runs = "integer[]",
    volumes = "integer[]",
    threads = "integer[]",
    reserves = "integer[]",
  },
  tile_words = { "bytes:integer" },
  tile_numbers = { from = "double|single|half", to = "double|single|half", complex = "boolean" },
}
