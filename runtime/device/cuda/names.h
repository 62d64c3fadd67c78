/* CUDA's names for what the logic in device/driver uses. */
#include "device/cuda/scope.h"

#include <swivel/cublas.h>
#include <swivel/cuda_driver.h>
#include <swivel/cusolver.h>
#include <swivel/nvrtc.h>
#include <swivel/nvtx.h>

#define BACKEND swivel_backend_cuda
#define BACKEND_NAME "cuda"
#define DIALECT swivel_dialect_cuda
#define API(name) cu##name
#define RTC(name) nvrtc##name

#define RESULT CUresult
#define OUT_OF_MEMORY CUDA_ERROR_OUT_OF_MEMORY
#define NOT_READY CUDA_ERROR_NOT_READY
#define ERROR_NAME swivel_cuda_driver_error_name
#define ERROR_MESSAGE swivel_cuda_driver_error_message
#define SYNCHRONIZE cuCtxSynchronize

#define ADDRESS CUdeviceptr
#define REACHES reaches
#define WORD unsigned
#define MEM_ALLOC cuMemAlloc
#define MEM_FREE cuMemFree
#define PINNED_ALLOC cuMemHostAlloc
#define PINNED_FREE cuMemFreeHost
#define PINNED_PORTABLE CU_MEMHOSTALLOC_PORTABLE
#define MANAGED_ALLOC cuMemAllocManaged
#define MANAGED_GLOBAL CU_MEM_ATTACH_GLOBAL

#define STREAM CUstream
#define STREAM_NON_BLOCKING CU_STREAM_NON_BLOCKING
#define CAPTURE_STATUS CUstreamCaptureStatus
#define EVENT CUevent
#define EVENT_CREATE cuEventCreate
#define EVENT_UNTIMED CU_EVENT_DISABLE_TIMING
#define EVENT_INTERPROCESS CU_EVENT_INTERPROCESS

#define IPC_MEMORY CUipcMemHandle
#define IPC_EVENT CUipcEventHandle
#define ALLOCATION_ID CU_POINTER_ATTRIBUTE_BUFFER_ID
#define IPC_LAZY_PEER_ACCESS CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS

#define MODULE CUmodule
#define FUNCTION CUfunction
#define RTC_LOAD swivel_nvrtc_load
#define RTC_BINARY nvrtcGetCUBIN
#define RTC_BINARY_SIZE nvrtcGetCUBINSize
#define RTC_ERROR_NAME swivel_nvrtc_error_name

#define BLAS(name) cublas##name
#define BLAS_BINDING(name) swivel_cublas_##name
#define SOLVER(name) cusolverDn##name
#define SOLVER_BINDING(name) swivel_cusolver_##name
#define SOLVER_HANDLE cusolverDnHandle_t
#define SOLVER_RESULT cusolverStatus_t
#define RANGE_PUSH nvtxRangePush
#define RANGE_POP nvtxRangePop
#define PROFILER_LOAD swivel_nvtx_load
