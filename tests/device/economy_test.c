/* Plans make no more vendor calls than they need, as the stand-ins count them. */
#include "device/conformance.h"
#include "support/scratch.h"

static const standin_controls *standins;

static void set_up(void) {
    scratch_create();
    setenv("SWIVEL_CACHE_DIR", getenv("SCRATCH"), 1);
}

TestSuite(economy, .init = set_up, .fini = scratch_remove);

static swivel_device *open_stand_in(void) {
    standins = standins ? standins : use_standins("cuda_driver nvrtc");
    return open_or_skip("cuda");
}

static swivel_plan *plan_halves(swivel_device *device) {
    const swivel_region halves[] = {{1, &(int64_t){5}, .in_offset = 5}, {1, &(int64_t){5}, .out_offset = 5}};
    swivel_plan *plan;
    OK(swivel_plan_copy(&plan, device, 2, halves, sizeof(double), NULL));
    return plan;
}

Test(economy, only_the_callers_cached_kernels_need_the_compiler) {
    for (int round = 0; round < 2; round++) {
        swivel_device *device = open_stand_in();
        swivel_module *module;
        swivel_plan_destroy(plan_halves(device));
        cr_assert_eq(standins->calls("nvrtcVersion"), round);
        OK(swivel_module_compile(&module, device, "SW_KERNEL void nothing() {}", NULL));
        cr_assert_eq(standins->calls("nvrtcVersion"), round + 1);
        cr_assert_eq(standins->calls("nvrtcCompileProgram"), 2);
        swivel_device_close(device);
    }
}

Test(economy, unaligned_regions_take_one_launch_and_one_table_for_each_misalignment) {
    swivel_device *device = open_stand_in();
    double *out = allocated(device, 256), *in = allocated(device, 256);
    swivel_plan *plan = plan_halves(device);
    int objects = 0;
    for (int i = 0; i < 12; i++) {
        objects = i == 4 ? standins->live_objects() : objects;
        OK(swivel_execute(plan, out + i % 4, in, NULL));
        cr_assert_eq(standins->calls("cuLaunchKernel") + standins->calls("cuLaunchKernelEx"), i + 1);
    }
    cr_assert_eq(standins->live_objects(), objects);
    swivel_plan_destroy(plan);
    swivel_device_close(device);
}
