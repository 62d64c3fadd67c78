api {
  "hipBLAS",
  version = "6.4.4",
  folder = "rocm6",
  backend = "hip",
  headers = { "hipblas/hipblas.h" },
  defines = { "__HIP_PLATFORM_AMD__" },
  uses = { "hip" },
  owns = { "hipblas/*.h", "hipblas-common/*.h" },
  numbers_are_data = true,
  libraries = { "libhipblas.so.2", "libhipblas.so.1", "libhipblas.so.0", "libhipblas.so" },
}

errors {
  "hipblasStatus_t",
  prefix = { "HIPBLAS_STATUS_" },
  success = "HIPBLAS_STATUS_SUCCESS",
  unavailable = "HIPBLAS_STATUS_NOT_SUPPORTED",
  invalid = "HIPBLAS_STATUS_INVALID_VALUE",
  unknown = "HIPBLAS_STATUS_INTERNAL_ERROR",
}

over { "cublas", { "^hipblas(.*)_v2_64$", "cublas%1_64" }, { "^hipblas(.*)_v2$", "cublas%1" }, { "^hipblas", "cublas" },
  { "^HIPBLAS", "CUBLAS" }, { "^HIPBLAS_([RC]_)", "CUDA_%1" } }
