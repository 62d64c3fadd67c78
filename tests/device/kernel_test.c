/* The caller's own kernels. */
#include "device/conformance.h"
#include "support/programs.h"
#include "support/scratch.h"

#include "device/opencl/opencl.h"
#include "vector_kernels.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define KERNEL_TEST(name)                    \
    static void name(swivel_device *device); \
    ON_DEVICE(kernels, name, opencl)         \
    ON_DEVICE(kernels, name, cuda)           \
    ON_DEVICE(kernels, name, hip)            \
    static void name(swivel_device *device)

TestSuite(kernels, .init = scratch_create, .fini = scratch_remove);

#define STORE "SW_KERNEL void store(SW_GLOBAL int *out, int value) { out[0] = value + BIAS; }\n"

static const swivel_grid ONE_THREAD = {{1, 1, 1}, {1, 1, 1}, 0};

static int stored_by(swivel_device *device, swivel_module *module) {
    swivel_function *store;
    void *out = allocated(device, sizeof(int));
    int value = 100;
    OK(swivel_module_function(module, &store, "store"));
    OK(swivel_launch(store, &ONE_THREAD, 2,
                     (swivel_launch_argument[]){SWIVEL_ARGUMENT(out), SWIVEL_ARGUMENT(value)}, NULL));
    OK(swivel_download(device, &value, out, sizeof value));
    swivel_module_unload(module);
    return value;
}

static swivel_module *compiled(swivel_device *device, const char *source, const char *options) {
    swivel_module *module;
    OK(swivel_module_compile(&module, device, source, options));
    return module;
}

Test(kernels, the_cpu_back_end_says_that_it_has_none) {
    swivel_device *device = open_or_skip("cpu");
    swivel_module *module;
    REFUSED(swivel_module_compile(&module, device, STORE, NULL), SWIVEL_ERROR_UNSUPPORTED, "OpenCL");
    swivel_device_close(device);
}

KERNEL_TEST(the_cache_never_gives_a_stale_kernel) {
    cr_assert_eq(stored_by(device, compiled(device, STORE, "-DBIAS=1")), 101);
    cr_assert_eq(stored_by(device, compiled(device, "\xef\xbb\xbf" STORE, " -DOTHER  -DBIAS=2")), 102);
    cr_assert_eq(stored_by(device, compiled(device, STORE, "-DBIAS=1")), 101);
    cr_assert_eq(chdir(getenv("SCRATCH")), 0);
    for (int bias = 3; bias <= 4; bias++) {
        scratch_write("headers/bias.h", "#define BIAS %d\n", bias);
        cr_assert_eq(stored_by(device, compiled(device, "# include \"bias.h\"\n" STORE, "-Iheaders")),
                     100 + bias);
    }
}

KERNEL_TEST(a_mistake_gives_the_log_with_the_caller_s_line) {
    swivel_module *module;
    REFUSED(swivel_module_compile(&module, device, "\n\n" STORE, NULL), SWIVEL_ERROR_COMPILATION, "BIAS");
    cr_assert(strstr(swivel_last_error(), ":3:") || strstr(swivel_last_error(), "(3)"), "%s",
              swivel_last_error());
    cr_assert_null(module);
}

Test(kernels, nvidia_s_opencl_log_is_renumbered) {
    char log[] = "<kernel>:12:7: error\n<kernel>:2:1: note\n<kernel>:4:1: <kernel>:";
    swivel_opencl_renumber(log, "a\nb\n#line 1\nc");
    cr_assert_str_eq(log, "<kernel>:9:7: error\n<kernel>:2:1: note\n<kernel>:1:1: <kernel>:");
}

KERNEL_TEST(a_compiled_image_loads_from_memory_and_from_a_file) {
    char source[16384], path[4096];
    swivel_blob image;
    swivel_module *module;
    snprintf(source, sizeof source, "%s" STORE, device->backend->dialect);
    OK(device->backend->compile(device, source, "-DBIAS=5", &image));
    OK(swivel_module_load(&module, device, image.data, image.bytes));
    cr_assert_eq(stored_by(device, module), 105);
    snprintf(path, sizeof path, "%s/image", getenv("SCRATCH"));
    REFUSED(swivel_module_load_file(&module, device, path), SWIVEL_ERROR_FILE, "No such file");
    FILE *file = fopen(path, "wb");
    cr_assert(file && fwrite(image.data, image.bytes, 1, file) == 1 && fclose(file) == 0);
    OK(swivel_module_load_file(&module, device, path));
    cr_assert_eq(stored_by(device, module), 105);
    REFUSED(swivel_module_load_file(&module, device, "."), SWIVEL_ERROR_FILE, "regular");
    REFUSED(swivel_module_load(&module, device, "\177ELF, but no more", 16), SWIVEL_ERROR_INVALID_ARGUMENT,
            "cut short");
    REFUSED(swivel_module_load(&module, device, "", 0), SWIVEL_ERROR_INVALID_ARGUMENT, "0 bytes");
    free(image.data);
}

Test(kernels, ptx_needs_no_terminator) {
    static const char ptx[] = ".version 7.0\n.target sm_50\n.address_size 64\n"
                              ".visible .entry store(.param .u64 out, .param .u32 value) {\n"
                              ".reg .u64 a; .reg .u32 v; ld.param.u64 a, [out]; ld.param.u32 v, [value];\n"
                              "st.u32 [a], v; ret; }junk";
    swivel_device *device = open_or_skip("cuda");
    swivel_module *module;
    OK(swivel_module_load(&module, device, ptx, sizeof ptx - sizeof "junk"));
    cr_assert_eq(stored_by(device, module), 100);
    swivel_device_close(device);
}

KERNEL_TEST(a_wrong_launch_is_refused) {
    swivel_module *module = compiled(device, STORE, "-DBIAS=1");
    swivel_function *store;
    REFUSED(swivel_module_function(module, &store, "absent"), SWIVEL_ERROR_VENDOR, "'absent'");
    OK(swivel_module_function(module, &store, "store"));
    void *out = allocated(device, sizeof(int));
    double wide = 1;
    swivel_launch_argument arguments[] = {SWIVEL_ARGUMENT(out), SWIVEL_ARGUMENT(wide)};
    swivel_grid flat = {{1}, {1}, 0};
    REFUSED(swivel_launch(store, &flat, 2, arguments, NULL), SWIVEL_ERROR_INVALID_ARGUMENT,
            "0 threads along y");
    REFUSED(swivel_launch(store, &ONE_THREAD, 2, NULL, NULL), SWIVEL_ERROR_INVALID_ARGUMENT, "no value");
    swivel_launch_argument right[] = {SWIVEL_ARGUMENT(out), SWIVEL_ARGUMENT(flat.threads[0])};
    REFUSED(swivel_launch(store, &(swivel_grid){{1, 1, 1}, {256, 256, 1}, 0}, 2, right, NULL),
            SWIVEL_ERROR_VENDOR, "threads, not 65536");
    if (runs_on(device, "hip"))
        return;
    REFUSED(swivel_launch(store, &ONE_THREAD, 1, arguments, NULL), SWIVEL_ERROR_INVALID_ARGUMENT,
            "takes 2 arguments");
    cr_assert_neq(swivel_launch(store, &ONE_THREAD, 2, arguments, NULL), SWIVEL_SUCCESS);
    cr_assert(strstr(swivel_last_error(), "'store' did not start. Argument 2 of 2 has 8 bytes"), "%s",
              swivel_last_error());
}

KERNEL_TEST(each_name_gives_its_own_function_every_time) {
    static const char *const names[] = {"c", "a", "d", "b"};
    swivel_module *module = compiled(
        device, "#define K(name) SW_KERNEL void name(SW_GLOBAL int *out) {}\nK(a) K(b) K(c) K(d)", NULL);
    swivel_function *found[8];
    for (int i = 0; i < 8; i++) {
        OK(swivel_module_function(module, &found[i], names[i % 4]));
        for (int j = 0; j < i; j++)
            cr_assert_eq(found[i] == found[j], i % 4 == j % 4);
    }
}

KERNEL_TEST(every_thread_of_a_three_dimensional_grid_runs_once) {
    swivel_function *mark;
    OK(swivel_module_function(
        compiled(device,
                 "SW_KERNEL void mark(SW_GLOBAL int *out) {\n"
                 "out[sw_index(x) + 6 * (sw_index(y) + 4 * sw_index(z))] += sw_block(z) + 1; }",
                 NULL),
        &mark, "mark"));
    int seen[6 * 4 * 10] = {0};
    void *out = allocated(device, sizeof seen);
    OK(swivel_upload(device, out, seen, sizeof seen));
    swivel_launch_argument argument = SWIVEL_ARGUMENT(out);
    OK(swivel_launch(mark, &(swivel_grid){{2, 1, 5}, {3, 4, 2}, 0}, 1, &argument, NULL));
    OK(swivel_launch(mark, &(swivel_grid){{2, 0, 5}, {3, 4, 2}, 0}, 1, &argument, NULL));
    OK(swivel_download(device, seen, out, sizeof seen));
    for (int i = 0; i < 6 * 4 * 10; i++)
        cr_assert_eq(seen[i], i / 48 + 1);
}

KERNEL_TEST(typed_launchers_run_the_kernels_of_a_spec) {
    enum { COUNT = 1000, THREADS = 64, BLOCKS = 16 };
    double values[COUNT], sums[BLOCKS], wanted[BLOCKS] = {0};
    for (int i = 0; i < COUNT; i++) {
        values[i] = i;
        wanted[i / THREADS] += 3.5 * i;
    }
    vector_set kernels;
    double *x = allocated(device, sizeof values), *y = allocated(device, sizeof values);
    OK(vector_load(&kernels, device));
    OK(swivel_upload(device, x, values, sizeof values));
    OK(swivel_upload(device, y, values, sizeof values));
    swivel_grid grid = swivel_grid_over(COUNT, THREADS);
    OK(vector_axpy(&kernels, grid, COUNT, 2.5, x, y, NULL));
    grid.shared_bytes = runs_on(device, "cuda") ? 60000 : THREADS * sizeof *sums; /* past CUDA's default */
    OK(vector_block_sums(&kernels, grid, COUNT, y, x, NULL));
    OK(swivel_download(device, sums, x, sizeof sums));
    cr_assert_arr_eq(sums, wanted, sizeof sums);
    vector_unload(&kernels);
}

Test(kernels, a_kernel_s_fault_is_reported_later) {
    swivel_device *device = open_or_skip("cuda");
    swivel_function *fault;
    OK(swivel_module_function(compiled(device, "SW_KERNEL void fault() { __trap(); }", NULL), &fault,
                              "fault"));
    OK(swivel_launch(fault, &ONE_THREAD, 0, NULL, NULL));
    REFUSED(swivel_device_sync(device), SWIVEL_ERROR_VENDOR, "CUDA_ERROR_");
    REFUSED(swivel_device_check(device), SWIVEL_ERROR_VENDOR, "CUDA_ERROR_");
    swivel_device_close(device);
}
