/* The examples that need CUDA or HIP, on the stand-ins and on a GPU. */
#include "support/devices.h"
#include "support/mpi_jobs.h"
#include "support/standins.h"

#include <dlfcn.h>

Test(examples, the_driver_launch_reaches_the_stand_in) {
    require_built("examples/driver_launch");
    use_standins("cuda_driver");
    expect_command("SWIVEL_STANDIN_LOG=/dev/stdout \"$SWIVEL_BUILD/examples/driver_launch\"", 0,
                   "blockDimX=8");
    expect_command("SWIVEL_STANDIN_FAIL=cuLaunchKernel \"$SWIVEL_BUILD/examples/driver_launch\"", 1,
                   "CUDA_ERROR_");
}

Test(examples, the_driver_launch_counts_on_cuda) {
    swivel_device_close(open_or_skip("cuda"));
    require_built("examples/driver_launch");
    expect_command("\"$SWIVEL_BUILD/examples/driver_launch\"", 0, "counted 100 101 102 103 104 105 106 107");
}

Test(examples, hip_names_copy_on_the_stand_in) {
    require_built("examples/hip_memory");
    use_standins("hip");
    expect_command("\"$SWIVEL_BUILD/examples/hip_memory\"", 0, "copied there and back");
    expect_command("SWIVEL_STANDIN_DEVICES=0 \"$SWIVEL_BUILD/examples/hip_memory\"", 0, "no GPU");
    expect_command("SWIVEL_STANDIN_FAIL=hipMemcpy:2 \"$SWIVEL_BUILD/examples/hip_memory\"", 1, "hipError");
}

Test(examples, hip_names_copy_on_cuda) {
    swivel_device_close(open_or_skip("cuda"));
    require_built("examples/hip_memory");
    expect_command("\"$SWIVEL_BUILD/examples/hip_memory\"", 0, "copied there and back");
}

/* The stand-in runs no kernel, so only the product and the solve are checked. */
static void offload_on_the_stand_in(const char *program) {
    use_standins("cuda_driver nvrtc cublas cusolver");
    const program_result *result =
        run_mpi_job((mpi_job){program, 1, NULL, "ACC_DEVICE_TYPE=host OMP_TARGET_OFFLOAD=disabled", 0});
    expect_outcome(result, 0, "solved");
}

static void offload_on_cuda(const char *program) {
    swivel_device_close(open_or_skip("cuda"));
    require_built(program);
    if (!dlopen("libgomp-plugin-nvptx.so.1", RTLD_LAZY))
        cr_skip_test("GCC's offload runtime is absent: %s", dlerror());
    if (run_command("grep -q 'target sm_' \"$SWIVEL_BUILD/%s\"", program)->status != 0)
        cr_skip_test("%s was built without GCC's compiler for NVIDIA GPUs.", program);
    const program_result *result =
        run_mpi_job((mpi_job){program, 2, NULL, "OMP_TARGET_OFFLOAD=mandatory", 0});
    expect_outcome(result, 0, "sums to 127");
    expect_outcome(result, 0, "solved");
}

Test(examples, openacc_runs_on_the_stand_in) {
    offload_on_the_stand_in("examples/offload/openacc");
}

Test(examples, openmp_runs_on_the_stand_in) {
    offload_on_the_stand_in("examples/offload/openmp");
}

Test(examples, openacc_shares_a_gpu) {
    offload_on_cuda("examples/offload/openacc");
}

Test(examples, openmp_shares_a_gpu) {
    offload_on_cuda("examples/offload/openmp");
}
