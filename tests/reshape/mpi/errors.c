/* The last rank makes a mistake, and all ranks must get one status and one message. It needs two ranks or
 * more.
 *
 * errors TRANSPORT... */
#include "reshape/mpi/slabs.h"

static swivel_device *device;
static int is_last, refusals;

static void check_refusal(swivel_status status, swivel_status expected, const char *words, int line) {
    char own[512] = "", first[sizeof own];
    snprintf(own, sizeof own, "%s", swivel_last_error());
    CHECK(status == expected && strstr(own, words), "line %d gave status %d: %s", line, (int)status, own);
    memcpy(first, own, sizeof own);
    MPI_Request request;
    OK(SWIVEL_MPI_WAIT(request, MPI_Ibcast, first, sizeof first, MPI_CHAR, 0, MPI_COMM_WORLD));
    CHECK(strcmp(own, first) == 0, "line %d gave '%s' here, but '%s' on rank 0", line, own, first);
    refusals++;
}

#define REFUSED_AS(call, status, words) check_refusal(call, status, words, __LINE__)
#define INVALID(call, words) REFUSED_AS(call, SWIVEL_ERROR_INVALID_ARGUMENT, words)

static swivel_status try_plan(const slab_pair *slabs, size_t element_bytes, const swivel_options *options) {
    swivel_plan *plan;
    swivel_status status = plan_blocks(&plan, device, &slabs->in, &slabs->out, element_bytes, options);
    CHECK(!plan, "a plan was made");
    return status;
}

static void refuse_bad_boxes(const slab_pair good) {
    slab_pair bad = good;
    bad.in.lower[1] -= is_last;
    INVALID(try_plan(&bad, 8, NULL), "overlap");
    bad = good;
    bad.in.upper[1] -= is_last;
    INVALID(try_plan(&bad, 8, NULL), "No rank supplies");
    bad = good;
    bad.out.upper[0] += is_last;
    INVALID(try_plan(&bad, 8, NULL), "No rank supplies 40 of");
    bad = good;
    bad.out.strides[0] = is_last ? 1 : bad.out.strides[0];
    INVALID(try_plan(&bad, 8, NULL), "strides of the output box overlap");
    bad = good;
    bad.in.upper[0] = is_last ? INT64_MAX : bad.in.upper[0];
    REFUSED_AS(try_plan(&bad, 8, NULL), SWIVEL_ERROR_OVERFLOW, "input box");
    block vast = {.rank = 1, .upper = {is_last ? INT64_C(1) << 40 : 0}, .strides = {1}};
    REFUSED_AS(try_plan(&(slab_pair){vast, vast}, 8, NULL), SWIVEL_ERROR_UNSUPPORTED, "may hold 2^42");
}

static void refuse_fft_options(const slab_pair good) {
    const swivel_options bad[] = {{sizeof *bad, .batch = 3},
                                  {sizeof *bad, .out_batch_stride = 1},
                                  {sizeof *bad, .scaling = SWIVEL_SCALE_FULL},
                                  {sizeof *bad, .transforms = (swivel_transform[2]){SWIVEL_DCT_2}}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        INVALID(try_plan(&good, 8, is_last ? &bad[i] : NULL), "only an FFT takes");
}

static void refuse_differences(const slab_pair good) {
    swivel_options options = SWIVEL_OPTIONS_INIT;
    slab_pair bad = good;
    bad.in.rank -= is_last;
    INVALID(try_plan(&bad, 8, NULL), "differ in the number of dimensions: one gives 1 and another 2");
    INVALID(try_plan(&good, is_last ? 4 : 8, NULL), "differ in the element size: one gives 4 and another 8");
    options.transport = is_last ? SWIVEL_TRANSPORT_ALLTOALL : SWIVEL_TRANSPORT_PIPELINED;
    INVALID(try_plan(&good, 8, &options), "differ in the transport");
    options.transport = SWIVEL_TRANSPORT_DEFAULT;
    options.effort = is_last ? SWIVEL_EFFORT_MEASURE : SWIVEL_EFFORT_ESTIMATE;
    INVALID(try_plan(&good, 8, &options), "differ in the effort");
    swivel_plan *plan;
    swivel_decomposition whole = {.rank = 3, .extents = {8, 8 + is_last, 8}};
    INVALID(swivel_plan_redistribute(&plan, device, MPI_COMM_WORLD, &whole, SWIVEL_X_PENCILS, SWIVEL_BRICKS,
                                     8, NULL),
            "differ in the extent along y");
    INVALID(plan_blocks(is_last ? NULL : &plan, device, &good.in, &good.out, 8, NULL), "'plan' is null");
    INVALID(plan_blocks(&plan, is_last ? NULL : device, &good.in, &good.out, 8, NULL), "'device' is null");
}

static void refuse_bad_halos(const block *slab) {
    swivel_plan *plan;
    int64_t upper[] = {slab->upper[0] - is_last, slab->upper[1]};
    swivel_box box = {slab->lower, slab->upper, NULL}, narrower = {slab->lower, upper, NULL};
    swivel_halo good = {.below = (int64_t[]){1, 1}}, wider = {.below = (int64_t[]){1, 1 + is_last}},
                negative = {.below = (int64_t[]){-is_last, 1}};
    INVALID(swivel_plan_halo(&plan, device, MPI_COMM_WORLD, 2, &box, &wider, 8, NULL),
            "differ in the halo's width");
    INVALID(swivel_plan_halo(&plan, device, MPI_COMM_WORLD, 2, &box, &negative, 8, NULL), "must be from 0");
    INVALID(swivel_plan_halo(&plan, device, MPI_COMM_WORLD, 2, &narrower, &good, 8, NULL),
            "ghost cells of rank");
    INVALID(swivel_plan_halo(&plan, device, MPI_COMM_WORLD, 2,
                             &(swivel_box){slab->lower, slab->upper, slab->strides}, &good, 8, NULL),
            "ghost cells included");
    INVALID(is_last ? swivel_plan_halo(&plan, device, MPI_COMM_WORLD, 2, &box, &good, 8, NULL)
                    : swivel_plan_reshape(&plan, device, MPI_COMM_WORLD, 2, &box, &box, 8, NULL),
            "whether they plan a halo");
}

/* Only the last rank has data, which it keeps. Working in place, it needs a copy that no machine can hold. */
static void refuse_huge_workspace(void) {
    block all = {.rank = 1, .upper = {is_last ? 2 : 0}, .strides = {INT64_C(1) << 46}};
    swivel_options options = SWIVEL_OPTIONS_INIT;
    options.in_place = 1;
    REFUSED_AS(try_plan(&(slab_pair){all, all}, 8, &options), SWIVEL_ERROR_OUT_OF_MEMORY, "Rank ");
}

static void refuse_bad_executions(const slab_pair slabs) {
    swivel_plan *plan = plan_doubles(device, &slabs.in, &slabs.out, NULL);
    array in = array_for(device, &slabs.in, 1, 1), out = array_for(device, &slabs.out, 2, 1);
    void *none;
    INVALID(swivel_execute(plan, out.memory, is_last ? NULL : in.memory, NULL), "An array is null");
    swivel_status status = swivel_start(plan, is_last ? NULL : out.memory, in.memory, NULL);
    INVALID(status == SWIVEL_SUCCESS ? swivel_finish(plan) : status, "An array is null");
    INVALID(swivel_execute_fields(plan, 2, (void *[]){out.memory, out.memory}, NULL), "for 1 fields");
    INVALID(swivel_finish(plan), "not been started");
    REFUSED_AS(swivel_plan_alloc(plan, &none, is_last ? (size_t)1 << 50 : 8), SWIVEL_ERROR_OUT_OF_MEMORY,
               "Rank ");
    swivel_device *other;
    swivel_stream *foreign;
    OK(swivel_device_open(&other, "cpu"));
    OK(swivel_stream_create(other, &foreign, SWIVEL_PRIORITY_NORMAL));
    INVALID(swivel_execute(plan, out.memory, in.memory, is_last ? foreign : NULL), "different device");
    swivel_stream_destroy(foreign);
    swivel_device_close(other);
    array_check(&out, "output of refused executions");
    check_plan_works(device, plan, &slabs, 3);
    swivel_plan_destroy(plan);
    array_free(&in);
    array_free(&out);
}

static void refuse_missing_workspace(const slab_pair slabs) {
    swivel_options options = SWIVEL_OPTIONS_INIT;
    options.own_workspace = options.in_place = options.unchecked = 1;
    swivel_plan *plan = plan_doubles(device, &slabs.in, &slabs.out, &options);
    array workspace = array_make(device, swivel_plan_workspace_bytes(plan));
    array in = array_for(device, &slabs.in, 1, 1), out = array_for(device, &slabs.out, 1, 0);
    if (!is_last)
        OK(swivel_plan_set_workspace(plan, workspace.memory, workspace.bytes));
    INVALID(swivel_execute(plan, out.memory, in.memory, NULL), "needs a workspace");
    OK(swivel_plan_set_workspace(plan, workspace.memory, workspace.bytes));
    check_plan_works(device, plan, &slabs, 4);
    swivel_plan_destroy(plan);
    array_free(&workspace);
    array_free(&in);
    array_free(&out);
}

int main(int count, char **arguments) {
    device = begin_job();
    is_last = rank_in(MPI_COMM_WORLD) + 1 == size_of(MPI_COMM_WORLD);
    slab_pair slabs = slabs_of(48, 40);
    refuse_bad_boxes(slabs);
    refuse_fft_options(slabs);
    refuse_differences(slabs);
    refuse_bad_halos(&slabs.in);
    setenv("SWIVEL_TRANSPORT", is_last ? "pigeon" : "", 1);
    INVALID(try_plan(&slabs, 8, NULL), "SWIVEL_TRANSPORT is 'pigeon'");
    for (int i = 1; i < count; i++) {
        snprintf(situation, sizeof situation, "%s", arguments[i]);
        setenv("SWIVEL_TRANSPORT", arguments[i], 1);
        refuse_huge_workspace();
        refuse_bad_executions(slabs_of(700, 900)); /* more than a ring holds */
        refuse_missing_workspace(slabs);
    }
    if (is_last)
        printf("%d refusals agree\n", refusals);
    return end_job(device);
}
