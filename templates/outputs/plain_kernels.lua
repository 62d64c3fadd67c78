-- The kernels that have no variants: filling memory, and the maps around a library's FFT.
for _, kernel in ipairs(use("lib/binding_files").is_tree and { "fill", "line_map" } or {}) do
  local source = render(("kernels/%s.h"):format(kernel), {})
  local name = kernel .. "_source"
  emit(("common/%s.c"):format(name), "kernels/embedded.c", { name = "swivel_" .. name, source = source })
end
