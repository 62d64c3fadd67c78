/* Executions follow one another on a stream, and can be captured in a CUDA graph. */
#include "copy/layouts.h"

#ifdef SWIVEL_WITH_cuda
#include <swivel/cuda_driver.h>
#endif

enum { X = 301, Y = 203, Z = 57, COUNT = X * Y * Z };

/* Three rotations of the axes give the array back. */
typedef struct {
    swivel_plan *plans[3];
    void *arrays[2];
    swivel_stream *stream;
} rotation;

static rotation start_rotation(swivel_device *device) {
    static const int64_t extents[] = {X, Y, Z, X, Y};
    static int numbers[COUNT];
    rotation made;
    for (int i = 0; i < COUNT; i++)
        numbers[i] = i;
    for (int i = 0; i < 3; i++)
        OK(swivel_plan_transpose(&made.plans[i], device, 3, extents + i, (int[]){1, 2, 0}, sizeof(int),
                                 NULL));
    for (int i = 0; i < 2; i++)
        OK(swivel_alloc(device, &made.arrays[i], sizeof numbers));
    OK(swivel_upload(device, made.arrays[0], numbers, sizeof numbers));
    OK(swivel_stream_create(device, &made.stream, 0));
    return made;
}

/* Ends in the second array. */
static void queue_rotations(const rotation *turns, int odd_cycles) {
    for (int i = 0; i < 3 * odd_cycles; i++)
        OK(swivel_execute(turns->plans[i % 3], turns->arrays[1 - i % 2], turns->arrays[i % 2],
                          turns->stream));
}

static void finish_rotation(swivel_device *device, const rotation *turns) {
    static int numbers[COUNT];
    OK(swivel_stream_sync(turns->stream));
    OK(swivel_download(device, numbers, turns->arrays[1], sizeof numbers));
    int wrong = 0;
    for (int i = 0; i < COUNT; i++)
        wrong += numbers[i] != i;
    cr_assert_eq(wrong, 0);
    for (int i = 0; i < 3; i++)
        swivel_plan_destroy(turns->plans[i]);
}

DEVICE_TEST(stream, each_execution_sees_the_one_before) {
    rotation turns = start_rotation(device);
    queue_rotations(&turns, 7);
    finish_rotation(device, &turns);
}

#ifdef SWIVEL_WITH_cuda
/* A capture fails if anything allocates or synchronises meanwhile. */
static void begin_capture(swivel_stream *stream) {
    cr_assert_eq(cuStreamBeginCapture(swivel_stream_native(stream), CU_STREAM_CAPTURE_MODE_GLOBAL),
                 CUDA_SUCCESS);
}

static void run_captured(swivel_stream *stream) {
    CUgraph graph;
    CUgraphExec replay;
    cr_assert_eq(cuStreamEndCapture(swivel_stream_native(stream), &graph), CUDA_SUCCESS);
    cr_assert_eq(cuGraphInstantiate(&replay, graph, 0), CUDA_SUCCESS);
    cr_assert_eq(cuGraphLaunch(replay, swivel_stream_native(stream)), CUDA_SUCCESS);
    OK(swivel_stream_sync(stream));
    cuGraphExecDestroy(replay);
    cuGraphDestroy(graph);
}

Test(stream, executions_can_be_captured_in_a_cuda_graph) {
    swivel_device *device = open_or_skip("cuda");
    rotation turns = start_rotation(device);
    begin_capture(turns.stream);
    queue_rotations(&turns, 3);
    run_captured(turns.stream);
    finish_rotation(device, &turns);
    swivel_device_close(device);
}

Test(stream, a_small_fill_keeps_its_pattern_in_a_graph) {
    swivel_device *device = open_or_skip("cuda");
    swivel_stream *stream;
    double seen[2], *array;
    OK(swivel_stream_create(device, &stream, 0));
    OK(swivel_alloc(device, (void **)&array, sizeof seen));
    OK(swivel_fill(device, array, 0, sizeof seen, &(double){1.5}, sizeof *seen, stream));
    begin_capture(stream);
    for (int i = 0; i < 2; i++)
        OK(swivel_fill(device, array + i, 0, sizeof *seen, &(double){2.5 + i}, sizeof *seen, stream));
    run_captured(stream);
    OK(swivel_download(device, seen, array, sizeof seen));
    cr_assert(seen[0] == 2.5 && seen[1] == 3.5);
    swivel_device_close(device);
}

/* Each misalignment is met in a capture, then outside one, then in one again. */
Test(stream, unaligned_regions_are_right_in_and_out_of_a_graph) {
    enum { HALF = 101 };
    static int seen[2 * HALF];
    swivel_device *device = open_or_skip("cuda");
    rotation turns = start_rotation(device);
    const swivel_region swap[] = {{1, &(int64_t){HALF}, .in_offset = HALF},
                                  {1, &(int64_t){HALF}, .out_offset = HALF}};
    swivel_plan *plan;
    OK(swivel_plan_copy(&plan, device, 2, swap, sizeof(int), NULL));
    for (int i = 0; i < 12; i++) {
        int shift = 1 + i % 4, *out = (int *)turns.arrays[1] + i % 2, is_captured = i / 4 != 1;
        OK(swivel_fill(device, out, 0, sizeof seen, "", 1, turns.stream));
        if (is_captured)
            begin_capture(turns.stream);
        OK(swivel_execute(plan, out, (int *)turns.arrays[0] + shift, turns.stream));
        if (is_captured)
            run_captured(turns.stream);
        OK(swivel_stream_sync(turns.stream));
        OK(swivel_download(device, seen, out, sizeof seen));
        for (int k = 0; k < 2 * HALF; k++)
            cr_assert_eq(seen[k], shift + (k + HALF) % (2 * HALF), "round %d, element %d", i, k);
    }
    swivel_plan_destroy(plan);
    queue_rotations(&turns, 1);
    finish_rotation(device, &turns);
    swivel_device_close(device);
}
#endif
