-- The function names that belong to each API, as Lua patterns. The audit reports a binding to such a name as
-- absent if the API's spec lacks it, unless it is of a part of the library whose header the spec leaves out
-- (`elsewhere`). With `has_older_api`, a name that the header redirects may still be called with its old arguments.
-- `variants` is the ending of symbols that the header leads to only under some macro. `lookup` is part of the name of
-- a function that finds another by its plain name, in the version that the driver chooses.
local graphics = { "GL", "D3D", "VDPAU", "NvSci" }

namespace { "cuda_driver", "^cu%u%w*$", elsewhere = { "^cuProfiler", "^cuFile", "^cuDNN", table.unpack(graphics) },
  variants = "_pt[sd][sz]$", lookup = "cuGetProcAddress" }
namespace { "cuda_runtime", "^cuda%u%w*$", elsewhere = graphics, lookup = "GetDriverEntryPoint" }
namespace { "nvrtc", "^nvrtc%u%w*$" }
namespace { "cufft", "^cufft%u%w*$", has_older_api = true }
namespace { "cusolver", "^cusolverDn%w*$", "^cusolverDn%w*_bufferSize$" }
namespace { "nccl", "^nccl%u%w*$" }
namespace { "nvtx", "^nvtx%u%w*$", elsewhere = { "^nvtxName", "^nvtxMem", "^nvtxDomainSync", "Payload", "Counter" } }
namespace { "cublas", "^cublas%u%w*$", "^cublas%u%w*_64$", has_older_api = true,
  elsewhere = { "^cublas[LX]t", "^cublasMp", "^cublasInit$", "^cublasShutdown$", "^cublasAlloc$", "^cublasFree$",
    "^cublasGetError$", "^cublasSetKernelStream$" } }

namespace { "hip", "^hip%u%w*$", elsewhere = { "^hipExt", "^hipHcc", table.unpack(graphics) },
  lookup = "hipGetProcAddress" }
namespace { "hiprtc", "^hiprtc%u%w*$" }
namespace { "hipfft", "^hipfft%u%w*$", elsewhere = { "^hipfftMp" } }
namespace { "hipblas", "^hipblas%u%w*$", "^hipblas%u%w*_64$", elsewhere = { "^hipblasLt" } }
-- hipSOLVER has none: its spec is of a release that lacks many functions now in use.
namespace { "roctx", "^roctx%u%w*$", elsewhere = { "^roctxName", "^roctxProfiler", "^roctxGetThreadId" } }

-- An extension ends in its owner's capitals, such as KHR.
namespace { "opencl", "^cl%u%w*$", elsewhere = { "%u%u$", "GL", "^clAmd", "^clFFT" } }
namespace { "fftw", "^fftw[fl]?_plan_[%w_]*$", "^fftw[fl]?_execute[%w_]*$" }
