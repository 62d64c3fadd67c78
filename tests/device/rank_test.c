/* Rank set-up, on stand-ins with several devices. A rank prints as "ordinal:sharer/sharers". */
#include "support/mpi_jobs.h"
#include "support/standins.h"

#include <criterion/criterion.h>
#include <string.h>

static void expect_ranks(int ranks, const char *environment, const char *arguments,
                         const char *const *lines) {
    use_standins("cuda_driver hip opencl");
    const char *output =
        pass_mpi_job((mpi_job){"tests/device/mpi/ranks", ranks, arguments, environment, 0})->output;
    for (const char *rest = output; *lines; rest += strlen(*lines++))
        cr_assert((rest = strstr(rest, *lines)), "\"%s\" is missing from:\n%s", *lines, output);
}

Test(ranks, five_ranks_spread_over_1_3_and_8_devices) {
    expect_ranks(5, NULL,
                 "SWIVEL_STANDIN_DEVICES=1 hip SWIVEL_STANDIN_DEVICES=3 cuda hip opencl cuda:2 "
                 "SWIVEL_STANDIN_DEVICES=8 SWIVEL_DEVICE=hip '' cpu",
                 (const char *[]){"\n0:0/5 0:1/5 0:2/5 0:3/5 0:4/5.", "rank 4 on ",
                                  ": cuda:1, Stand-in GPU (", "\n0:0/2 1:0/2 2:0/1 0:1/2 1:1/2.",
                                  "\n0:0/2 1:0/2 2:0/1 0:1/2 1:1/2.", "\n0:0/2 1:0/2 2:0/1 0:1/2 1:1/2.",
                                  "\n2:0/5 2:1/5 2:2/5 2:3/5 2:4/5.", "hip:4",
                                  "\n0:0/1 1:0/1 2:0/1 3:0/1 4:0/1.", "cpu:0", "0:4/5.", NULL});
}

Test(ranks, devices_that_the_launcher_hides_stay_hidden) {
    expect_ranks(4, "SWIVEL_STANDIN_DEVICES=8",
                 "CUDA_VISIBLE_DEVICES=5/6/5/7 cuda CUDA_VISIBLE_DEVICES=0,1/0,1/2,3/2,3 cuda "
                 "CUDA_VISIBLE_DEVICES=4/4/4/-1 cuda",
                 (const char *[]){"\n0:0/2 0:0/1 0:1/2 0:0/1.", "\n0:0/1 1:0/1 0:0/1 1:0/1.",
                                  "CUDA_ERROR_NO_DEVICE", NULL});
}

Test(ranks, both_of_rocm_s_variables_count) {
    expect_ranks(3, "SWIVEL_STANDIN_DEVICES=8",
                 "ROCR_VISIBLE_DEVICES=2,3/3,2/4,5 hip HIP_VISIBLE_DEVICES=0/1/0 hip",
                 (const char *[]){"\n0:0/1 0:0/1 0:0/1.", "\n0:0/2 0:1/2 0:0/1.", NULL});
}

Test(ranks, each_node_counts_for_itself) {
    expect_ranks(5, "SWIVEL_STANDIN_DEVICES=2 SWIVEL_RANKS_PER_NODE=3", "cuda",
                 (const char *[]){"\n0:0/2 1:0/1 0:1/2 0:0/1 1:0/1.", NULL});
}
