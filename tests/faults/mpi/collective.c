/* Fails each host allocation, then each vendor call, of one rank in turn while all ranks run a job. No rank
 * may hang, crash or leak, a plan must fail on all ranks or on none, and the job must work afterwards.
 *
 * The arguments are the back end, then jobs, and transports for the jobs that follow them. */
#include "faults/exhaustion.h"
#include "faults/stranding.h"
#include "reshape/mpi/harness.h"
#include "support/standins.h"

#include "failure.h"

enum { SIDE = 8, NUMBERS = 2 * SIDE * SIDE * SIDE };

static standin_controls standins;

static int on_any_rank(int condition) {
    MPI_Request request;
    OK(SWIVEL_MPI_WAIT(request, MPI_Iallreduce, MPI_IN_PLACE, &condition, 1, MPI_INT, MPI_LOR,
                       MPI_COMM_WORLD));
    return condition;
}

static swivel_status together(swivel_status status) {
    CHECK(on_any_rank(status) == !on_any_rank(!status), "only some ranks failed: %s", swivel_last_error());
    return status;
}

static swivel_status plan_job(swivel_plan **plan, swivel_device *device, MPI_Comm comm, const char *job) {
    const swivel_decomposition grid = {.rank = 3, .extents = {SIDE, SIDE, SIDE}};
    swivel_part part;
    OK(swivel_decompose(&part, &grid, SWIVEL_X_PENCILS, size_of(comm), rank_in(comm)));
    const swivel_box box = {part.lower, part.upper, NULL};
    const swivel_halo halo = {.below = (int64_t[]){1, 1, 1}, .periodic = (int[]){1, 1, 1}};
    if (strcmp(job, "halo") == 0)
        return swivel_plan_halo(plan, device, comm, 3, &box, &halo, sizeof(double), NULL);
    if (strcmp(job, "fft") == 0)
        return swivel_plan_fft(plan, device, comm, 3, grid.extents, &box, &box, SWIVEL_FFT_FORWARD,
                               SWIVEL_DOUBLE, NULL);
    return swivel_plan_redistribute(plan, device, comm, &grid, SWIVEL_X_PENCILS, SWIVEL_Z_PENCILS,
                                    sizeof(double), NULL);
}

typedef struct {
    const char *backend, *job;
    int is_vendor;
    long nth; /* -1 on the ranks that are spared */
    swivel_device *device;
    void *in, *out;
    double result[NUMBERS];
} trial;

static void arm(const trial *it, long nth) {
    exhaust_at(it->is_vendor ? -1 : nth);
    standins.fail(NULL, it->is_vendor ? nth : -1);
}

/* Whether the fault has struck. It is disarmed afterwards. */
static int disarm(const trial *it, char *call, size_t room) {
    int has_struck = was_exhausted() || *standins.failed();
    snprintf(call, room, "%s", standins.failed());
    arm(it, -1);
    return has_struck;
}

/* A new communicator each time, since the first plan on one does more. */
static swivel_status run_job(trial *it) {
    MPI_Comm comm;
    MPI_Request request;
    OK(SWIVEL_MPI_WAIT(request, MPI_Comm_idup, MPI_COMM_WORLD, &comm));
    swivel_plan *plan = NULL;
    swivel_device *device = NULL;
    swivel_status status;
    const char *map;
    if (strcmp(it->job, "set-up") == 0) {
        if (!(status = together(swivel_rank_setup(&device, comm, it->backend, NULL))))
            status = together(swivel_rank_map(device, comm, &map));
    } else if (!(status = together(plan_job(&plan, it->device, comm, it->job)))) {
        status = swivel_execute(plan, it->out, strcmp(it->job, "halo") == 0 ? it->out : it->in, NULL);
    }
    CHECK(!status || *swivel_last_error(), "a failure has no message");
    swivel_plan_destroy(plan);
    swivel_device_close(device);
    MPI_Comm_free(&comm);
    return status;
}

static void reset_arrays(trial *it) {
    for (int i = 0; i < NUMBERS; i++)
        it->result[i] = i % 37 + 100 * rank_in(MPI_COMM_WORLD);
    OK(swivel_upload(it->device, it->in, it->result, sizeof it->result));
    OK(swivel_upload(it->device, it->out, it->result, sizeof it->result));
}

/* Returns whether the job had an nth step. */
static int fail_once(trial *it) {
    char call[128];
    int objects = standins.live_objects();
    OK(swivel_device_open(&it->device, it->backend));
    OK(swivel_alloc(it->device, &it->in, sizeof it->result));
    OK(swivel_alloc(it->device, &it->out, sizeof it->result));
    reset_arrays(it);
    swivel_set_last_error("%s", "");
    arm(it, it->nth);
    swivel_status status = run_job(it);
    int has_struck = on_any_rank(disarm(it, call, sizeof call));
    CHECK(has_struck || !status, "%s", swivel_last_error());
    if (on_any_rank(status)) {
        reset_arrays(it);
        OK(run_job(it));
    }
    OK(swivel_download(it->device, it->result, it->out, sizeof it->result));
    swivel_device_close(it->device);
    CHECK(standins.live_objects() == objects || may_strand_an_object(status, call),
          "the failure of '%s' leaks an object", call);
    return has_struck;
}

/* A round without a fault gives the right result, and makes what the process keeps. */
static void fail_in_turn(const char *backend, const char *job, int is_vendor, int victim) {
    static trial right, it;
    it = right = (trial){.backend = backend, .job = job, .is_vendor = is_vendor, .nth = -1};
    fail_once(&right);
    long nth = 0;
    for (int has_struck = 1; has_struck;) {
        snprintf(situation, sizeof situation, "%s on %s by %s, %s %ld of rank %d", job, backend,
                 getenv("SWIVEL_TRANSPORT"), is_vendor ? "call" : "allocation", ++nth, victim);
        it.nth = rank_in(MPI_COMM_WORLD) == victim ? nth : -1;
        int blocks = live_blocks();
        has_struck = fail_once(&it);
        CHECK(live_blocks() == blocks, "%d blocks leak", live_blocks() - blocks);
        for (int i = 0; i < NUMBERS && strcmp(backend, "cpu") == 0; i++) /* stand-ins run no kernels */
            CHECK(__builtin_fabs(it.result[i] - right.result[i]) < 1e-6, "element %d is wrong", i);
    }
    CHECK(nth > 3, "the job has too few steps");
    if (rank_in(MPI_COMM_WORLD) == 0)
        printf("survived %s\n", situation);
}

int main(int count, char **arguments) {
    MPI_Init(NULL, NULL);
    CHECK(find_standin_controls(&standins), "%s", dlerror());
    for (int i = 2; i < count; i++) {
        if (strncmp(arguments[i], "by-", strlen("by-")) == 0) {
            setenv("SWIVEL_TRANSPORT", arguments[i] + strlen("by-"), 1);
            continue;
        }
        for (int is_vendor = 0; is_vendor <= (strcmp(arguments[1], "cpu") != 0); is_vendor++)
            fail_in_turn(arguments[1], arguments[i], is_vendor, (i + is_vendor) % size_of(MPI_COMM_WORLD));
    }
    return end_job(NULL);
}
