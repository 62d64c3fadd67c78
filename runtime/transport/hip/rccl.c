/* The channel over AMD's collective library. */
#include "device/hip/scope.h"

#include <swivel/rccl.h>

#define LOAD swivel_rccl_load
#define OPEN swivel_open_rccl
#include "transport/nccl.inc"
