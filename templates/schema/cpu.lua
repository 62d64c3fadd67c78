-- What the spec of the CPU's micro-kernels may declare. Sizes are in bytes.
return {
  cpu_instructions = { name = "identifier", vector = "integer", features = "string[]" },
  cpu_transpose = { set = "identifier", element = "integer", piece = "integer" },
  cpu_split = { set = "identifier", element = "integer" },
  cpu_permute = { set = "identifier", element = "integer", vector = "integer", piece = "integer" },
  cpu_band = { set = "identifier", element = "integer", rows = "integer", from = "identifier?", to = "identifier?" },
  cpu_copy = { set = "identifier", piece = "integer", is_masked = "boolean?" },
}
