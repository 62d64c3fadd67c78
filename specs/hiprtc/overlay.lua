api {
  "hiprtc",
  version = "6.4.3",
  folder = "rocm6",
  backend = "hip",
  headers = { "hip/hiprtc.h" },
  uses = { "hip" },
  defines = { "__HIP_PLATFORM_AMD__" },
  -- Early ROCm 5 has these functions in the runtime's own library.
  libraries = { "libhiprtc.so.6", "libhiprtc.so.5", "libhiprtc.so", "libamdhip64.so.5" },
}

errors {
  "hiprtcResult",
  prefix = { "HIPRTC_ERROR_", "HIPRTC_" },
  success = "HIPRTC_SUCCESS",
  unavailable = "HIPRTC_ERROR_INTERNAL_ERROR",
  invalid = "HIPRTC_ERROR_INVALID_INPUT",
  unknown = "HIPRTC_ERROR_INTERNAL_ERROR",
}

arrays { ".*", "headers", "includeNames", "options", "code", "bitcode", "option_ptr", "option_vals_pptr",
  "options_ptr", "option_values" }

over { "nvrtc", { "^hiprtc", "nvrtc" }, { "^HIPRTC", "NVRTC" } }
pair { "hiprtcGetCode", "nvrtcGetPTX" }
pair { "hiprtcGetCodeSize", "nvrtcGetPTXSize" }
