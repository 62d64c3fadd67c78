-- The back ends that run kernels: each one's dialect header, and the ending of its source files.
local dialects = {}
for backend, extension in pairs { cuda = "cu", hip = "hip", opencl = "cl" } do
  dialects[backend] = { text = render(("kernels/dialect/%s.h"):format(backend), {}), extension = extension }
end
return dialects
