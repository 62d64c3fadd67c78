/* Runs the MPI programs of this folder, and the examples. Each program checks its own results. */
#include "support/devices.h"
#include "support/mpi_jobs.h"
#include "support/standins.h"

#include <stdio.h>
#include <stdlib.h>

enum { OPEN_MPI, MPICH };

#define ON_CPU "SWIVEL_DEVICE=cpu"
#define ON_OPENCL "SWIVEL_DEVICE=opencl"
#define ON_CUDA "SWIVEL_DEVICE=cuda NCCL_SOCKET_IFNAME=lo SWIVEL_TEST_HOSTS=1"

static const char *run(const char *name, int ranks, const char *arguments, const char *environment, int mpi) {
    char program[64];
    snprintf(program, sizeof program, strchr(name, '/') ? "%s" : "tests/reshape/mpi/%s", name);
    return pass_mpi_job((mpi_job){program, ranks, arguments, environment, mpi})->output;
}

static void expect(const char *output, const char *words) {
    cr_assert(strstr(output, words), "\"%s\" is missing from:\n%s", words, output);
}

static void require_device(const char *name) {
    swivel_device_close(open_or_skip(name));
}

/* Followed by a body that uses `mpi`. */
#define MPI_TEST(suite, name)            \
    static void name(int mpi);           \
    Test(suite, name##_under_open_mpi) { \
        name(OPEN_MPI);                  \
    }                                    \
    Test(suite, name##_under_mpich) {    \
        name(MPICH);                     \
    }                                    \
    static void name(int mpi)

MPI_TEST(properties, cpu_transports_are_right_on_1_to_12_ranks) {
    const char *output = run("property", 12,
                             mpi == MPICH ? "1 2 0 shared,pipelined,alltoall 1 2 3 4 5 6 7 8 9 10 11 12"
                                          : "2 10 0 shared,pipelined,alltoall 1 2 3 4 5 6 7 8 9 10 11 12",
                             ON_CPU, mpi);
    expect(output, "12 ranks, shared:");
    expect(output, "12 ranks, alltoall:");
}

MPI_TEST(properties, pretend_nodes_mix_transports) {
    const char *output =
        run("property", 7, "3 3 0 default,shared+alltoall,alltoall+pipelined 3/2 4/1 6/3 7/2", ON_CPU, mpi);
    expect(output, "7/2 ranks, shared+pipelined:");
    expect(output, "7/2 ranks, alltoall+pipelined:");
}

MPI_TEST(properties, arrays_larger_than_a_ring_or_a_message_are_right) {
    expect(
        run("property", 3, mpi == MPICH ? "4 0 1 default 3/2" : "5 0 1 default,alltoall 2 3/2", ON_CPU, mpi),
        "3/2 ranks, shared+pipelined:");
}

/* One rank goes first, so that most kernels are compiled once. */
Test(properties, opencl_is_right_under_both_mpis) {
    require_device("opencl");
    expect(run("property", 1, "6 12 0 default 1", ON_OPENCL, OPEN_MPI), "1 ranks, pipelined:");
    for (int mpi = OPEN_MPI; mpi <= MPICH; mpi++)
        expect(run("property", 12, "6 1 0 default,alltoall 2 3/2 12/4", ON_OPENCL, mpi),
               "12/4 ranks, alltoall:");
}

Test(properties, cuda_transports_are_right_on_1_2_and_4_ranks) {
    require_device("cuda");
    expect(run("property", 4, "7 2 0 shared,pipelined,alltoall,nccl 1 2 4", ON_CUDA, OPEN_MPI),
           "4 ranks, nccl:");
}

Test(properties, hip_transports_are_right_on_1_2_and_4_ranks) {
    require_device("hip");
    expect(run("property", 4, "7 2 0 shared,pipelined,alltoall 1 2 4", "SWIVEL_DEVICE=hip", OPEN_MPI),
           "4 ranks, shared:");
}

/* The last decomposition has empty pencils on 2 x 2 ranks. */
MPI_TEST(known_faults, named_distributions_are_right_even_with_empty_pencils) {
    expect(run("named", 4, NULL, ON_CPU, mpi), "decomposition 4 is right");
}

Test(named, cufftmp_is_right) {
    require_device("cuda");
    expect(run("named", 2, "2", ON_CUDA " SWIVEL_TRANSPORT=cufftmp", OPEN_MPI),
           "cufftmp: decomposition 1 is right");
    expect(run("property", 2, "8 10 1 cufftmp 2", ON_CUDA, OPEN_MPI), "2 ranks, cufftmp:");
}

MPI_TEST(habits, chains_arithmetic_and_tuning_are_right) {
    const char *output =
        run("habits", 3, mpi == MPICH ? "10 default measure" : "30 shared pipelined alltoall measure",
            mpi == MPICH ? ON_CPU " SWIVEL_RANKS_PER_NODE=2" : ON_CPU, mpi);
    expect(output, mpi == MPICH ? "shared+pipelined is right" : "alltoall is right");
    expect(output, "to be the fastest");
}

Test(habits, they_are_right_on_cuda) {
    require_device("cuda");
    expect(run("habits", 3, "10 shared pipelined", ON_CUDA, OPEN_MPI), "pipelined is right");
}

/* As HIP always does. */
Test(habits, they_are_right_on_cuda_with_interprocess_events) {
    require_device("cuda");
    expect(run("habits", 2, "10 shared", ON_CUDA " SWIVEL_IPC_EVENTS=1", OPEN_MPI), "shared is right");
}

Test(sizes, one_message_carries_over_2_gib) {
    if (!getenv("SWIVEL_TEST_LARGE"))
        cr_skip_test("It takes 7 GB of memory: set SWIVEL_TEST_LARGE=1 to run it.");
    expect(run("huge", 2, "shared pipelined alltoall", ON_CPU, OPEN_MPI),
           "alltoall carried 2149613600 bytes");
}

MPI_TEST(errors, every_rank_gets_the_same_one) {
    expect(run("errors", 3, "default pipelined alltoall", ON_CPU, mpi), "47 refusals agree");
}

Test(errors, every_rank_gets_the_same_one_on_opencl) {
    require_device("opencl");
    expect(run("errors", 2, "default", ON_OPENCL, OPEN_MPI), "31 refusals agree");
}

Test(errors, every_rank_gets_the_same_one_on_cuda) {
    require_device("cuda");
    expect(run("errors", 2, "default", ON_CUDA, OPEN_MPI), "31 refusals agree");
}

static int has_ended(const char *process) {
    return run_command(
               "for try in $(seq 100); do grep -qs . /proc/%ld/maps || exit 0; sleep 0.1; done; exit 1",
               strtol(process, NULL, 10))
               ->status == 0;
}

/* An anonymous file lasts only while a process holds it. */
MPI_TEST(errors, a_killed_rank_ends_the_job_and_leaves_no_shared_memory) {
    enum { RANKS = 3, TIMED_OUT = 124 };
    static program_result result;
    result = *run_mpi_job((mpi_job){"tests/reshape/mpi/killed", RANKS, NULL, ON_CPU, mpi});
    cr_assert(result.status != 0 && result.status != TIMED_OUT && !strstr(result.output, "finished"), "%s",
              result.output);
    int processes = 0, mappings = 0;
    for (char *rest = result.output, *line; (line = strsep(&rest, "\n"));)
        if (strncmp(line, "process ", strlen("process ")) == 0) {
            cr_assert(has_ended(line + strlen("process ")), "%s lives on", line);
            processes++;
        } else if (strncmp(line, "shares ", strlen("shares ")) == 0) {
            cr_assert_str_eq(line, "shares /memfd:swivel (deleted)");
            mappings++;
        }
    cr_assert(processes == RANKS && mappings == RANKS, "%d processes had %d mappings", processes, mappings);
}

static void expect_calls(const char *apis, const char *environment, const char *functions,
                         const char *counts) {
    use_standins(apis);
    expect(run("vendor_calls", 2, functions, environment, OPEN_MPI), counts);
}

Test(standins, cufftmp_takes_the_arrays_of_its_allocator) {
    expect_calls("cuda_driver nvrtc cufftmp nvshmem", "SWIVEL_DEVICE=cuda SWIVEL_TRANSPORT=cufftmp",
                 "cufftMpCreateReshape cufftMpGetReshapeSize cufftMpExecReshapeAsync cufftMpDestroyReshape",
                 "cufftmp: 1 1 2 1");
}

Test(standins, hip_maps_a_peer_s_input_once) {
    expect_calls("hip hiprtc", "SWIVEL_DEVICE=hip",
                 "hipIpcOpenMemHandle hipIpcCloseMemHandle hipModuleLaunchKernel", "shared: 2 2 4");
}

Test(standins, cuda_orders_streams_by_counters_or_else_by_events) {
    const char *functions = "cuStreamWriteValue32 cuIpcOpenEventHandle cuMemHostUnregister";
    expect_calls("cuda_driver nvrtc", "SWIVEL_DEVICE=cuda", functions, "shared: 4 0 1");
    expect_calls("cuda_driver nvrtc", "SWIVEL_DEVICE=cuda SWIVEL_STANDIN_FAIL=cuStreamWaitValue32", functions,
                 "shared: 0 2 1");
}

Test(standins, rccl_gets_one_message_for_each_peer) {
    expect_calls("hip hiprtc rccl", "SWIVEL_DEVICE=hip SWIVEL_TRANSPORT=nccl",
                 "ncclCommInitRank ncclSend ncclRecv ncclCommDestroy", "nccl: 1 2 2 1");
}

Test(standins, a_rank_without_messages_does_not_wait_for_its_device) {
    use_standins("hip hiprtc");
    expect(run("vendor_calls", 1, "hipEventQuery", "SWIVEL_DEVICE=hip", OPEN_MPI), "pipelined: 0");
    expect(run("vendor_calls", 1, "hipEventQuery", "SWIVEL_DEVICE=hip SWIVEL_TRANSPORT=alltoall", OPEN_MPI),
           "alltoall: 0");
}

Test(standins, a_gpu_aware_mpi_needs_no_staging) {
    expect_calls("hip hiprtc", "SWIVEL_DEVICE=hip SWIVEL_TRANSPORT=pipelined SWIVEL_GPU_AWARE_MPI=0",
                 "hipMemcpyDtoHAsync", "pipelined: 2");
    expect_calls("hip hiprtc", "SWIVEL_DEVICE=hip SWIVEL_TRANSPORT=pipelined SWIVEL_GPU_AWARE_MPI=1",
                 "hipMemcpyDtoHAsync", "pipelined: 0");
}

Test(fortran, whole_arrays_are_right_on_the_cpu) {
    expect(run("whole_arrays", 3, NULL, ON_CPU, OPEN_MPI), "all is right");
}

Test(fortran, whole_arrays_are_right_on_opencl) {
    require_device("opencl");
    expect(run("whole_arrays", 2, NULL, ON_OPENCL, OPEN_MPI), "all is right");
}

Test(fortran, whole_arrays_are_right_on_cuda) {
    require_device("cuda");
    expect(run("whole_arrays", 2, NULL, ON_CUDA, OPEN_MPI), "all is right");
}

Test(examples, pencils) {
    expect(run("examples/mpi/pencils", 4, NULL, ON_CPU, OPEN_MPI), "rank 3: right, by shared");
}

Test(examples, slabs) {
    expect(run("examples/mpi/slabs", 3, NULL, NULL, OPEN_MPI), "reshaped");
}

Test(examples, stencil) {
    expect(run("examples/mpi/stencil", 4, NULL, NULL, OPEN_MPI), "differentiated");
}
