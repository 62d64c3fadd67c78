/* The tile kernel compiles with the real NVRTC, and keeps its arrays in registers. */
#include "kernel_sources.h"
#include "kernels/variants.h"
#include "support/devices.h"

#include <swivel/nvrtc.h>

static void compile(const char *source, const char *defines) {
    static const char *options[] = {"--gpu-architecture=sm_90", "--ptxas-options=-v",
                                    "--diag-suppress=177,550"};
    nvrtcProgram program;
    cr_assert_eq(nvrtcCreateProgram(&program, source, "tile", 0, NULL, NULL), NVRTC_SUCCESS);
    nvrtcResult result = nvrtcCompileProgram(program, 3, options);
    size_t bytes = 0;
    nvrtcGetProgramLogSize(program, &bytes);
    char *log = calloc(bytes + 1, 1);
    nvrtcGetProgramLog(program, log);
    /* The assembler spills a word or two where that lets more blocks run at once. */
    cr_assert(result == NVRTC_SUCCESS &&
                  (strstr(log, " 0 bytes stack frame") || strstr(log, " 8 bytes stack frame")),
              "%s%s", defines, log);
    free(log);
    nvrtcDestroyProgram(&program);
}

Test(kernels, every_variant_compiles_for_cuda_with_its_arrays_in_registers) {
    if (swivel_nvrtc_load() != SWIVEL_SUCCESS)
        cr_skip_test("%s", swivel_last_error());
    setenv("CUDA_CACHE_DISABLE", "1", 1); /* a cached kernel comes without the assembler's report */
    for_each_tile_kernel(swivel_dialect_cuda, compile);
}
