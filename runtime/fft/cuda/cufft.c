/* Local transforms by cuFFT. */
#include "device/cuda/scope.h"
#include "fft/gpu/library.h"

#include <swivel/cufft.h>

#define LIBRARY swivel_fft_library_cuda
#define LOAD swivel_cufft_load
#define FFT(name) cufft##name
#define CONSTANT(name) CUFFT_##name
#define ERROR_NAME swivel_cufft_error_name
#define ERROR_MESSAGE swivel_cufft_error_message

#include "fft/gpu/vendor.inc"
