/* Bindings for a consumer's own repository: subsets, its own header, and the ways to link. */
#include "bindings/consumer.h"
#include "bindings/libraries.h"
#include "support/standins.h"

TestSuite(subset, .init = consumer_start, .fini = scratch_remove);

static void expect_refused(const char *spec, const char *message) {
    scratch_write("specs/gpu/subset.lua", "%s", spec);
    expect_outcome(run_command(GENERATE), 2, message);
    expect_command(IN_SCRATCH "test ! -e out", 0, "");
}

Test(subset, the_template_is_current_runs_and_notices_a_changed_header) {
    use_standins("hip hipfft");
    expect_command("cp -r examples/consumer/. \"$SCRATCH\" && " IN_SCRATCH
                   "PATH=$SWIVEL_BUILD/bin:$PATH MAKEFLAGS= ./ci.sh && build/main",
                   0, "All results are right.");
    expect_command(IN_SCRATCH "sed -i 's/int sweeps/long sweeps/' src/stencil.h && "
                              "PATH=$SWIVEL_BUILD/bin:$PATH MAKEFLAGS= ./ci.sh",
                   2, "+  { \"sweeps\", \"long\", 8 }");
}

Test(subset, holds_what_was_asked_for_and_what_that_needs) {
    generate_subset("subset { 'cufft', 'cufftSet[S].*' }");
    cr_assert_str_eq(
        run_command(IN_SCRATCH "cd out/common && LC_ALL=C ls -p . include/swivel")->output,
        ".:\ninclude/\nswivel_bindings.F90\nswivel_bindings.c\nswivel_bindings.h\nswivel_cufft.c\n\n"
        "include/swivel:\ncuda_driver.h\ncuda_runtime.h\ncufft.h\nstatus.h\n");
    expect_command(IN_SCRATCH "grep -rE 'cufftPlan1d|cudaDeviceProp|cudaMalloc|CUDA_SUCCESS' out", 1, "");
    scratch_write("main.f90",
                  "use swivel_cufft\nprint '(i0)', cufftSetStream(1, cudaStream_t()) + CUFFT_Z2Z\nend\n");
    use_standins("cufft");
    expect_command(IN_SCRATCH STRICT_C " -c out/common/*.c && " STRICT_FORTRAN
                                       " out/common/*.F90 main.f90 *.o && ./a.out",
                   0, "105\n");
}

static const char DEVICE_COUNT[] =
    "int cuDeviceGetCount(int *count) { *count = 5; return 0; }\n"
    "int cuDeviceTotalMem_v2(long *bytes, int device) { *bytes = 6; return 0; }\n"
    "int cuDeviceGetName(char *name, int room, int device) { return 101; }\n";

Test(subset, linked_directly_is_one_fortran_file) {
    generate_subset(
        "linking { direct = true }\nsubset { 'cuda_driver', 'cuDeviceGetCount', 'cuDeviceTotalMem' }");
    cr_assert_str_eq(run_command(IN_SCRATCH "find out -type f")->output, "out/common/swivel_bindings.F90\n");
    make_library(NULL, "libcuda.so.1", DEVICE_COUNT);
    scratch_write("main.f90",
                  "use swivel_cuda_driver\ninteger(c_int) :: count\ninteger(c_size_t) :: bytes\n"
                  "if (cuDeviceGetCount(count) /= 0) stop 1\nif (cuDeviceTotalMem(bytes, 0) /= 0) stop 1\n"
                  "print '(2i0)', count, bytes\nend\n");
    expect_command(IN_SCRATCH STRICT_FORTRAN
                   " out/common/*.F90 main.f90 libcuda.so.1 && LD_LIBRARY_PATH=. ./a.out",
                   0, "56\n");
}

Test(subset, linked_directly_may_keep_strings_and_checks) {
    generate_subset("linking { direct = true, glue = true }\nsubset { 'cuda_driver', 'cuDeviceGetName' }");
    make_library(NULL, "libcuda.so.1", DEVICE_COUNT);
    scratch_write("main.f90", "use swivel_cuda_driver\ncharacter(9) :: name\n"
                              "call swivel_cuda_driver_check(cuDeviceGetName(name, 9, 0))\nend\n");
    expect_command(IN_SCRATCH STRICT_C
                   " -c out/common/*.c && ! nm *.o | grep dlopen && " STRICT_FORTRAN
                   " out/common/*.F90 main.f90 *.o libcuda.so.1 && LD_LIBRARY_PATH=. ./a.out",
                   1, "cuDeviceGetName gave CUDA_ERROR_INVALID_DEVICE (101)");
}

Test(subset, without_glue_serves_c_alone) {
    generate_subset("linking { glue = false }\nsubset { 'cuda_driver', 'cuDriverGetVersion' }");
    make_library("SWIVEL_CUDA_DRIVER_LIBRARY", "libcuda.so.1",
                 "int cuDriverGetVersion(int *v) { *v = 8; return 0; }");
    expect_command(IN_SCRATCH STRICT_C " out/common/*.c \"" PROGRAMS
                                       "/driver_version.c\" -pthread -ldl && ./a.out",
                   0, "has the version 8");
}

Test(subset, an_own_header_may_use_a_vendors_types_and_the_loader) {
    require_opencl_header();
    scratch_write("own.h", "#include <CL/cl.h>\nlong own_add(cl_command_queue queue, const char *text);\n");
    scratch_write("specs/own/overlay.lua", "api { 'Own', backend = 'common', headers = { 'own.h' }, uses = { "
                                           "'opencl' }, libraries = { 'libown.so.1' } }");
    make_library("SWIVEL_OWN_LIBRARY", "libown.so.1",
                 "long own_add(long queue, char *text) { return queue + strlen(text); }");
    scratch_write(
        "main.f90",
        "use swivel_own\nprint '(i0)', own_add(cl_command_queue(swivel_to_c_ptr(700)), 'four  ')\nend\n");
    expect_command(IN_SCRATCH SWIVEL_GEN " import -I. && ls specs && " SWIVEL_GEN " generate && " STRICT_C
                                         " -c out/common/*.c && " STRICT_FORTRAN
                                         " out/common/*.F90 main.f90 *.o && ./a.out",
                   0, "written\nown\nout: 7 written, 0 removed\n704\n");
}

/* Characters and derived types are where a compiler's own conventions depart from C's. */
Test(subset, values_beside_data_keep_their_places) {
    scratch_write("own.h",
                  "typedef struct { double x; int n; } own_pair;\n"
                  "char own_letter(char first, const void *data, own_pair pair, char *out, float last);\n"
                  "own_pair own_make(const void *data);\n");
    scratch_write("own.c",
                  "#include \"own.h\"\n"
                  "char own_letter(char first, const void *data, own_pair pair, char *out, float last) {\n"
                  "    *out = first; return *(const int *)data + pair.x + pair.n + last; }\n"
                  "own_pair own_make(const void *data) { return (own_pair){2, *(const int *)data}; }\n");
    scratch_write("specs/own/overlay.lua",
                  "api { 'Own', backend = 'common', headers = { 'own.h' }, direct = true, glue = true }");
    scratch_write(
        "main.f90",
        "use swivel_own\ncharacter(3) :: out\ninteger :: sum\n"
        "sum = own_letter('q', 1, own_make([4]), out, 8.0)\nprint '(i0, 2a)', sum, out, '.'\nend\n");
    expect_command(IN_SCRATCH SWIVEL_GEN " import -I. && " SWIVEL_GEN " generate && " STRICT_C
                                         " -c own.c out/common/*.c && " STRICT_FORTRAN
                                         " out/common/*.F90 main.f90 *.o && ./a.out",
                   0, "15q  .\n");
}

/* free() overwrites the start of a block, so a copy that is freed too soon shows. */
Test(subset, text_that_comes_back_may_be_a_part_of_an_argument) {
    scratch_write("own.h", "const char *own_split(const char *text, const char **rest);\n");
    scratch_write(
        "own.c",
        "const char *own_split(const char *text, const char **rest) { *rest = text + 2; return text; }\n");
    scratch_write("specs/own/overlay.lua",
                  "api { 'Own', backend = 'common', headers = { 'own.h' }, direct = true, glue = true }");
    scratch_write("main.f90",
                  "use swivel_own\ncharacter(:), allocatable :: whole, rest\n"
                  "whole = own_split('a,bc  ', rest)\nprint '(4a)', whole, '|', rest, '|'\nend\n");
    expect_command(IN_SCRATCH SWIVEL_GEN
                   " import -I. && " SWIVEL_GEN
                   " generate && cc -Iout/common/include -c own.c out/common/*.c && " STRICT_FORTRAN
                   " out/common/*.F90 main.f90 *.o && ./a.out",
                   0, "a,bc|bc|\n");
}

Test(subset, a_folder_may_have_the_name_of_an_api) {
    scratch_write("specs/nvtx/subset.lua", "subset { 'nvtx', 'nvtxRangePop' }");
    scratch_write("specs/swivel/subset.lua", "subset { 'cufft', 'cufftDestroy' }");
    expect_command(GENERATE
                   " && mv out named && mkdir specs/gpu && cat specs/*/subset.lua >specs/gpu/all.lua && "
                   "rm -r specs/nvtx specs/swivel && " SWIVEL_GEN " generate && diff -r named out",
                   0, "written");
}

Test(subset, a_name_that_does_not_exist_is_refused) {
    expect_refused("\nsubset { 'hip', 'hipMaloc' }",
                   "specs/gpu/subset.lua:2: hip has no function or type 'hipMaloc'");
    expect_refused("subset { 'hip', 'make_hipPos' }", "'make_hipPos' that can be bound (inline)");
    expect_refused("subset { 'hip', 'hipmalloc' }", "C spells it hipMalloc");
    expect_refused("subset { 'hip', 'hipMem*' }", "any ending is '.*'");
    expect_refused("subset { 'metal' }", "there is no API 'metal'");
}

Test(subset, a_call_that_one_vendor_lacks_is_reported_at_generation) {
    expect_refused("subset { 'hip', 'hipEventCreate', 'hipExtMallocWithFlags' }",
                   "hipExtMallocWithFlags cannot run on CUDA: CUDA has no such function");
    generate_subset("subset { 'hip', 'hipExtMallocWithFlags', amd_only = true }");
}

Test(subset, every_call_of_the_consumers_under_hips_names_runs_on_cuda_too) {
    expect_command("mkdir -p \"$SCRATCH/specs/gpu\" && awk 'NR > 1 { printf \"subset { \\\"%s\\\", "
                   "\\\"%s\\\" }\\n\", $1, $2 }' "
                   "tests/bindings/calls.tsv >\"$SCRATCH/specs/gpu/subset.lua\" && " GENERATE " && " STRICT_C
                   " -fsyntax-only out/common/*.c && " STRICT_FORTRAN " -fsyntax-only out/common/*.F90",
                   0, "written");
    expect_command(IN_SCRATCH "grep -r '\", NULL, NULL, \"' out", 1, ""); /* no earlier release refuses one */
}

static void expect_pair(const char *other, int status, const char *message) {
    expect_outcome(
        run_command("mkdir -p \"$SCRATCH/specs\" && cp -r specs/hip \"$SCRATCH/specs\" && " IN_SCRATCH
                    "sed -i 's/\"cudaHostAlloc\"/\"%s\"/' specs/hip/overlay.lua && " SWIVEL_GEN " generate",
                    other),
        status, message);
}

Test(subset, a_pair_must_exist_and_take_the_same_arguments) {
    expect_pair("cudaHostMalloc", 2,
                "hipHostMalloc cannot be paired with cudaHostMalloc: cudaHostMalloc does not exist");
    expect_pair("cudaMallocHost", 2, "cudaMallocHost takes 2 arguments, not 3");
    expect_pair("cudaHostAlloc", 0, "written");
}
