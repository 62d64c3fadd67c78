/* What the moves of a plan share. */
#ifndef SWIVEL_COPY_CPU_OPERATION_H
#define SWIVEL_COPY_CPU_OPERATION_H

#include "cpu_kernels.h"

typedef struct {
    const swivel_cpu_set *set;
    int is_on_amd;
    int64_t in_item, out_item;
    swivel_cpu_convert_function *convert; /* null without arithmetic */
    swivel_cpu_scaling scaling;
} swivel_cpu_operation;

#endif
