/* Compiles a loop over vectors for the default instruction set and for AVX2. */
#ifndef SWIVEL_FFT_CPU_VECTORS_H
#define SWIVEL_FFT_CPU_VECTORS_H

#include <stdint.h> /* defines __GLIBC__ */

/* ThreadSanitizer crashes in the code that picks a clone. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define FOR_EACH_INSTRUCTION_SET __attribute__((target_clones("avx2", "default")))
#else
#define FOR_EACH_INSTRUCTION_SET
#endif

#endif
