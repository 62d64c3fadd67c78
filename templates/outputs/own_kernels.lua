-- For each spec with kernels of the user's: their source for each back end, and typed launchers for C and Fortran.
local own = use "lib/own_kernels"

for name, spec in pairs(specs) do
  if spec.all.kernel[1] then
    own.check(spec)
    local values = { spec = spec, source = render("kernels/own/source", { spec = spec }) .. "\n" }
    emit(("common/include/%s_kernels.h"):format(name), "kernels/own/launchers.h", values)
    emit(("common/%s_kernels.c"):format(name), "kernels/own/launchers.c", values)
    emit(("common/fortran/%s_kernels.f90"):format(name), "kernels/own/launchers.f90", values)
    for backend, dialect in pairs(use "lib/dialects") do
      emit(("%s/kernels/%s.%s"):format(backend, name, dialect.extension), "kernels/own/standalone",
        { dialect = dialect.text, source = values.source })
    end
  end
end
