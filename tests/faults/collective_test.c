/* Runs tests/faults/mpi/collective.c on two ranks. */
#include "support/mpi_jobs.h"
#include "support/standins.h"

#include <criterion/criterion.h>

#define JOBS " by-shared set-up reshape halo fft by-pipelined reshape fft by-alltoall reshape"

static void survive(const char *arguments) {
    use_standins("cuda_driver nvrtc cufft nccl cufftmp nvshmem hip hiprtc hipfft opencl");
    expect_outcome(pass_mpi_job((mpi_job){"tests/faults/mpi/collective", 2, arguments, NULL, 0}), 0,
                   "survived");
}

Test(ranks, survive_each_fault_of_one_on_the_cpu) {
    survive("cpu" JOBS);
}

Test(ranks, survive_each_fault_of_one_on_cuda) {
    survive("cuda" JOBS " by-nccl reshape by-cufftmp reshape");
}

Test(ranks, survive_each_fault_of_one_on_hip) {
    survive("hip by-shared set-up reshape fft");
}

Test(ranks, survive_each_fault_of_one_on_opencl) {
    survive("opencl by-pipelined set-up reshape halo");
}
