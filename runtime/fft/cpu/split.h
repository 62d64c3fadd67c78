/* A line as two of FFTW's transforms, with twiddle factors between. For many multiples of 3, FFTW's estimate
 * nests three small transforms, and takes up to twice as long as two larger ones. */
#ifndef SWIVEL_FFT_CPU_SPLIT_H
#define SWIVEL_FFT_CPU_SPLIT_H

#include "fft/cpu/fftw.h"

/* Replaces the plan of a request if it is such an estimate. Destroy the plan whatever the result. */
swivel_status swivel_fftw_split(swivel_fftw_plan *plan, const swivel_fftw_request *request);

#endif
