/* Plans, executes twice and destroys a reshape on the stand-ins, whose kernels do not run. It checks that
 * their objects are all released and that the caller's own device stays current, and prints how often the
 * first rank made each of some calls.
 *
 * vendor_calls FUNCTION... */
#include "reshape/mpi/slabs.h"
#include "support/standins.h"

static swivel_device *use_another_device(const swivel_device *device, swivel_device_info *info) {
    char name[32];
    swivel_device *other;
    OK(swivel_device_get_info(device, info));
    snprintf(name, sizeof name, "%s:1", info->backend);
    OK(swivel_device_open(&other, name));
    OK(swivel_device_make_current(other));
    return other;
}

static void use_plan(swivel_device *device) {
    slab_pair slabs = slabs_of(48, 40);
    swivel_plan *plan = plan_doubles(device, &slabs.in, &slabs.out, NULL);
    void *in, *out;
    OK(swivel_plan_alloc(plan, &in, (size_t)slabs.in.elements * sizeof(double)));
    OK(swivel_plan_alloc(plan, &out, (size_t)slabs.out.elements * sizeof(double)));
    OK(swivel_execute(plan, out, in, NULL));
    OK(swivel_start(plan, out, in, NULL));
    OK(swivel_finish(plan));
    if (rank_in(MPI_COMM_WORLD) == 0)
        printf("%s:", swivel_plan_transport(plan));
    OK(swivel_plan_free(plan, in));
    OK(swivel_plan_free(plan, out));
    swivel_plan_destroy(plan);
}

int main(int count, char **arguments) {
    setenv("SWIVEL_STANDIN_DEVICES", "2", 1);
    standin_controls standins;
    swivel_device_info info;
    swivel_device *device = begin_job(), *callers = use_another_device(device, &info);
    CHECK(find_standin_controls(&standins), "%s", dlerror());
    use_plan(device);
    int current;
    OK(swivel_device_current(info.backend, &current));
    CHECK(current == 1 || standins.calls("cufftMpCreateReshape"), "the current device has changed");
    for (int i = 1; i < count && rank_in(MPI_COMM_WORLD) == 0; i++)
        printf(" %ld", standins.calls(arguments[i]));
    swivel_device_close(callers);
    swivel_device_close(device);
    CHECK(standins.live_objects() == 0, "%d objects are left", standins.live_objects());
    return end_job(NULL);
}
