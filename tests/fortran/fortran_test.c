/* The Fortran module `swivel`, from each compiler that is present. */
#include "support/devices.h"
#include "support/programs.h"
#include "support/scratch.h"

TestSuite(fortran, .init = scratch_create, .fini = scratch_remove);

static void pass_on(const char *backend, const char *program, const char *words) {
    swivel_device_close(open_or_skip(backend));
    require_built(program);
    expect_outcome(run_command("SWIVEL_DEVICE=%s \"$SWIVEL_BUILD/%s\" \"$SCRATCH/file\"", backend, program),
                   0, words);
}

#define PROGRAM_ON(backend, name, program, words) \
    Test(fortran, name##_on_##backend) {          \
        pass_on(#backend, program, words);        \
    }

#define ON_KERNEL_DEVICES(...) \
    PROGRAM_ON(opencl, __VA_ARGS__) PROGRAM_ON(cuda, __VA_ARGS__) PROGRAM_ON(hip, __VA_ARGS__)
#define ON_ALL_DEVICES(...) PROGRAM_ON(cpu, __VA_ARGS__) ON_KERNEL_DEVICES(__VA_ARGS__)

ON_ALL_DEVICES(whole_arrays_are_right_or_refused, "tests/fortran/programs/whole_arrays", "checked")
ON_ALL_DEVICES(the_same_holds_with_flang, "flang/whole_arrays", "checked")
ON_ALL_DEVICES(the_example_transposes, "examples/transpose", "transposed")
ON_KERNEL_DEVICES(the_example_runs_the_kernels_of_a_spec, "examples/own_kernel", "sum 7000")
PROGRAM_ON(opencl, the_example_uses_three_queues_twice, "examples/queues", "sum 8192 after")
ON_ALL_DEVICES(the_example_packs_sections, "examples/sections", "packed")
ON_KERNEL_DEVICES(the_c_example_compiles_its_kernel, "examples/own_source", "the last is 2997")
