/* The channel over NVIDIA's collective library. */
#include "device/cuda/scope.h"

#include <swivel/nccl.h>

#define LOAD swivel_nccl_load
#define OPEN swivel_open_nccl
#include "transport/nccl.inc"
