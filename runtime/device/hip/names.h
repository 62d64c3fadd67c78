/* HIP's names for what the logic in device/driver uses. */
#include "device/hip/scope.h"

#include <swivel/hip.h>
#include <swivel/hipblas.h>
#include <swivel/hiprtc.h>
#include <swivel/hipsolver.h>
#include <swivel/roctx.h>

#define BACKEND swivel_backend_hip
#define BACKEND_NAME "hip"
#define DIALECT swivel_dialect_hip
#define API(name) hip##name
#define RTC(name) hiprtc##name

#define RESULT hipError_t
#define OUT_OF_MEMORY hipErrorOutOfMemory
#define NOT_READY hipErrorNotReady
#define ERROR_NAME swivel_hip_error_name
#define ERROR_MESSAGE swivel_hip_error_message
#define SYNCHRONIZE hipDeviceSynchronize

#define ADDRESS hipDeviceptr_t
#define REACHES NULL
#define WORD int
#define MEM_ALLOC hipMalloc
#define MEM_FREE hipFree
#define PINNED_ALLOC hipHostMalloc
#define PINNED_FREE hipHostFree
#define PINNED_PORTABLE hipHostMallocPortable
#define MANAGED_ALLOC hipMallocManaged
#define MANAGED_GLOBAL hipMemAttachGlobal

#define STREAM hipStream_t
#define STREAM_NON_BLOCKING hipStreamNonBlocking
#define CAPTURE_STATUS hipStreamCaptureStatus
#define EVENT hipEvent_t
#define EVENT_CREATE hipEventCreateWithFlags
#define EVENT_UNTIMED hipEventDisableTiming
#define EVENT_INTERPROCESS hipEventInterprocess

#define IPC_MEMORY hipIpcMemHandle_t
#define IPC_EVENT hipIpcEventHandle_t
#define ALLOCATION_ID HIP_POINTER_ATTRIBUTE_BUFFER_ID
#define IPC_LAZY_PEER_ACCESS hipIpcMemLazyEnablePeerAccess

#define MODULE hipModule_t
#define FUNCTION hipFunction_t
#define RTC_LOAD swivel_hiprtc_load
#define RTC_BINARY hiprtcGetCode
#define RTC_BINARY_SIZE hiprtcGetCodeSize
#define RTC_ERROR_NAME swivel_hiprtc_error_name

#define BLAS(name) hipblas##name
#define BLAS_BINDING(name) swivel_hipblas_##name
#define SOLVER(name) hipsolverDn##name
#define SOLVER_BINDING(name) swivel_hipsolver_##name
#define SOLVER_HANDLE hipsolverHandle_t
#define SOLVER_RESULT hipsolverStatus_t
#define RANGE_PUSH roctxRangePushA
#define RANGE_POP roctxRangePop
#define PROFILER_LOAD swivel_roctx_load
