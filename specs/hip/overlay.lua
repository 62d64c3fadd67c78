api {
  "HIP",
  version = "6.4.3",
  folder = "rocm6",
  backend = "hip",
  headers = { "hip/hip_runtime_api.h", "hip/library_types.h", "hip/hip_complex.h" },
  owns = { "hip/hip_runtime_api.h", "hip/*_types.h", "hip/hip_version.h", "amd_hip_complex.h", "*_pt_api.h",
    "amd_channel_descriptor.h" },
  defines = { "__HIP_PLATFORM_AMD__" },
  libraries = { "libamdhip64.so.6", "libamdhip64.so.5", "libamdhip64.so" },
}

errors {
  "hipError_t",
  prefix = { "hipError", "hip" },
  success = "hipSuccess",
  unavailable = "hipErrorSharedObjectSymbolNotFound",
  invalid = "hipErrorInvalidValue",
  unknown = "hipErrorUnknown",
}

address { "hipDeviceptr_t" }
arrays { ".*", "args", "kernelParams", "extra", "device_arr", "cuMask", "paramArray", "paramsArray", "dependencies",
  "dependencyData", "extSemArray", "data_sizes", "desc_list", "options", "optionValues", "launchParamsList",
  "pBorderColor", "from", "to", "nodes", "pRootNodes", "pDependencies", "pDependentNodes", "mapInfoList",
  "resources" }
arrays { "hip[DM].*GetAttributes", "attributes", "data" }

unexported { "hipDeviceGetTexture1DLinearMaxWidth" }
unexported { "hipExternalMemoryGetMappedMipmappedArray" }
unexported { "hipGraph.*ExternalSemaphores.*" }

outputs { "hipGetDeviceProperties", "prop" }
outputs { "hipPointerGetAttributes", "attributes" }
outputs { "hipFuncGetAttributes", "attr" }

over { "cuda_runtime", { "^hip", "cuda" }, { "^hipDeviceAttribute", "cudaDevAttr" }, { "^HIP_", "CUDA_" } }
over { "cuda_driver", { "^hipDrv", "cu" }, { "^hip", "cu" }, { "^HIP_", "CU_" }, start = "cuInit" }

pair { "hipHostMalloc", "cudaHostAlloc" }
pair { "hipHostFree", "cudaFreeHost" }
pair { "hipModuleLaunchKernel", "cuLaunchKernel" }
only_null { "hipModuleLaunchKernel", "extra" } -- its end marker differs
