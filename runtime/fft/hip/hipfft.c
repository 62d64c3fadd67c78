/* Local transforms by hipFFT. */
#include "device/hip/scope.h"
#include "fft/gpu/library.h"

#include <swivel/hipfft.h>

#define LIBRARY swivel_fft_library_hip
#define LOAD swivel_hipfft_load
#define FFT(name) hipfft##name
#define CONSTANT(name) HIPFFT_##name
#define ERROR_NAME swivel_hipfft_error_name
#define ERROR_MESSAGE swivel_hipfft_error_message

#include "fft/gpu/vendor.inc"
