/* Checks what each rank asks for, and gives all of them the whole problem. */
#ifndef SWIVEL_FFT_REQUEST_H
#define SWIVEL_FFT_REQUEST_H

#include "fft/program.h"

#include <swivel/mpi/fft.h>

typedef struct {
    swivel_device *device;
    int rank;
    const int64_t *extents;
    const swivel_box *in, *out;
    swivel_fft_kind kind;
    swivel_precision precision;
    const swivel_options *options;
} swivel_fft_request;

/* Collective, even if `status` is a failure. Given the model's group, fills in its device, options and
 * problem. The caller frees problem.in, whatever the result. */
swivel_status swivel_fft_request_share(swivel_fft_program *model, const swivel_fft_request *request,
                                       swivel_status status);

#endif
