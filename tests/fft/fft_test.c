/* Distributed FFTs, through the MPI programs beside this file. */
#include "support/devices.h"
#include "support/mpi_jobs.h"
#include "support/scratch.h"
#include "support/standins.h"

#include <criterion/criterion.h>
#include <string.h>

static void property(int ranks, const char *arguments, const char *environment) {
    pass_mpi_job((mpi_job){"tests/fft/mpi/property", ranks, arguments, environment, 0});
}

static void named(const char *checks, const char *environment) {
    pass_mpi_job((mpi_job){"tests/fft/mpi/named", 4, checks, environment, 0});
}

#define CPU "SWIVEL_DEVICE=cpu SWIVEL_EFFORT=estimate"

Test(random, every_kind_is_right_on_1_to_12_ranks) {
    property(12, "1 25 0 1 2 3 4 5 6 7 8 9 10 11 12", CPU);
}

Test(random, large_grids_are_right_within_and_between_nodes) {
    property(6, "2 30 4 1 2 3/1 6/4", CPU);
}

Test(random, threads_share_the_blocks) {
    property(2, "3 20 6 1 2", CPU " SWIVEL_THREADS=3");
}

/* The second group of 4 finds its results remembered. */
Test(random, measured_plans_are_right) {
    property(12, "4 5 0 1 3 4 4 12", "SWIVEL_DEVICE=cpu SWIVEL_EFFORT=measure");
}

Test(random, every_kind_is_right_with_mpich) {
    pass_mpi_job((mpi_job){"tests/fft/mpi/property", 3, "5 15 1 2 3/2", CPU, .on_mpich = 1});
}

Test(random, every_kind_is_right_on_opencl) {
    property(2, "1 2 0 2", "SWIVEL_DEVICE=opencl");
}

Test(random, every_kind_is_right_on_cuda) {
    property(4, "7 6 1 1 2 4", "SWIVEL_DEVICE=cuda");
}

Test(random, every_kind_is_right_on_hip) {
    property(4, "7 6 1 1 2 4", "SWIVEL_DEVICE=hip");
}

Test(known_faults, real_round_trips_empty_pencils_and_huge_grids_are_right) {
    named("real_round_trips empty_pencils huge_grids", CPU);
}

Test(lines, that_are_split_in_two_are_right) {
    named("split_lines", CPU);
}

Test(plans, leave_an_axis_of_large_planes_until_after_the_exchange) {
    named("large_planes", CPU);
}

Test(plans, need_few_exchanges_and_little_workspace) {
    named("routes workspace", CPU);
}

Test(plans, need_little_workspace_on_gpus_of_several_nodes) {
    use_standins("cuda_driver nvrtc cufft");
    named("workspace", "SWIVEL_DEVICE=cuda SWIVEL_RANKS_PER_NODE=1");
}

Test(plans, one_ranks_mistake_fails_on_all) {
    named("bad_plans bad_executions", CPU);
}

Test(plans, outlive_their_communicator_and_are_refused_after_mpi_ends) {
    pass_mpi_job((mpi_job){"tests/fft/mpi/outliving", 3, NULL, CPU, 0});
}

Test(libraries, cufft_gets_the_right_calls) {
    use_standins("cuda_driver nvrtc cufft");
    named("library_calls", "SWIVEL_DEVICE=cuda");
}

Test(libraries, hipfft_gets_the_right_calls) {
    use_standins("hip hiprtc hipfft");
    named("library_calls", "SWIVEL_DEVICE=hip");
}

Test(libraries, vkfft_fills_the_cache_keeps_the_locale_and_needs_no_workspace, .init = scratch_create,
     .fini = scratch_remove) {
    named("vkfft_plans", "SWIVEL_DEVICE=opencl SWIVEL_CACHE_DIR=\"$SCRATCH\"");
    expect_command("grep -l VkFFT_main \"$SCRATCH\"/*.kernel | wc -l", 0, "1\n");
}

Test(libraries, the_real_hiprtc_compiles_the_maps) {
    require_real_hiprtc();
    use_standins("hip hipfft");
    named("kernels_compile", "SWIVEL_DEVICE=hip");
}

Test(libraries, fftw_is_shared_safely_with_threads_and_with_the_program) {
    pass_mpi_job((mpi_job){"tests/fft/mpi/threads", 1, NULL, CPU " SWIVEL_THREADS=1", 0});
}

Test(libraries, an_absent_fftw_is_named) {
    const program_result *result = run_mpi_job(
        (mpi_job){"examples/mpi/taylor_green", 1, "8", "SWIVEL_FFTW_LIBRARY=/absent/libfftw3.so", 0});
    cr_assert(result->status != 0 && strstr(result->output, "/absent/libfftw3.so"), "%s", result->output);
}

Test(fortran, whole_arrays_are_right) {
    pass_mpi_job((mpi_job){"tests/fft/mpi/whole_arrays", 3, NULL, CPU, 0});
}

Test(examples, poisson_finds_the_exact_solution) {
    cr_assert(strstr(pass_mpi_job((mpi_job){"examples/mpi/poisson", 4, NULL, CPU, 0})->output, "solved"));
}

/* The picture's corners are grey, and the middle of its first quarter has the largest negative vorticity. */
Test(examples, taylor_green_keeps_its_energy_balance_and_draws_the_vortex, .init = scratch_create,
     .fini = scratch_remove) {
    mpi_job job = {"examples/mpi/taylor_green", 4, "16 0.5 \"$SCRATCH/vortex.pgm\"", CPU, 0};
    cr_assert(strstr(pass_mpi_job(job)->output, "balanced"));
    expect_command("cd \"$SCRATCH\" && head -n 2 vortex.pgm && tail -c 256 vortex.pgm | od -An -v -tu1 -w1 | "
                   "sed -n '1p; 69p' | tr -d ' '",
                   0, "P5\n16 16\n128\n1\n");
}
