/* Work to fail in. */
#include "faults/jobs.h"

#include "device/device.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum { ROWS = 24, COLUMNS = 20, COUNT = ROWS * COLUMNS, BYTES = COUNT * sizeof(float) };

static void count_up(float *values) {
    for (int i = 0; i < COUNT; i++)
        values[i] = (float)i;
}

swivel_status transfer_job(swivel_device *device) {
    swivel_stream *own, *upload;
    swivel_event *start, *stop;
    void *a, *b, *pinned;
    float seen[COUNT];
    double seconds, pattern = 1;
    size_t free_bytes, total;
    SWIVEL_TRY(swivel_stream_create(device, &own, SWIVEL_PRIORITY_HIGH));
    SWIVEL_TRY(swivel_device_stream(device, &upload, SWIVEL_STREAM_UPLOAD));
    SWIVEL_TRY(swivel_event_create_timed(device, &start));
    SWIVEL_TRY(swivel_event_create_timed(device, &stop));
    SWIVEL_TRY(swivel_alloc(device, &a, BYTES));
    SWIVEL_TRY(swivel_alloc(device, &b, BYTES));
    SWIVEL_TRY(swivel_alloc_pinned(device, &pinned, BYTES));
    count_up(pinned);
    SWIVEL_TRY(swivel_upload_async(device, a, 0, pinned, BYTES, upload));
    SWIVEL_TRY(swivel_event_record(start, upload));
    SWIVEL_TRY(swivel_stream_wait(own, start));
    SWIVEL_TRY(swivel_fill(device, b, 0, BYTES, &pattern, sizeof pattern, own));
    SWIVEL_TRY(swivel_copy_async(device, b, 0, a, 0, BYTES, own));
    SWIVEL_TRY(swivel_event_record(stop, own));
    SWIVEL_TRY(swivel_device_check(device));
    SWIVEL_TRY(swivel_event_elapsed(start, stop, &seconds));
    SWIVEL_TRY(swivel_download(device, seen, b, BYTES));
    cr_assert_arr_eq(seen, pinned, BYTES);
    swivel_event_destroy(stop);
    swivel_stream_destroy(own);
    SWIVEL_TRY(swivel_free(device, pinned));
    SWIVEL_TRY(swivel_free(device, a));
    return swivel_device_memory(device, &free_bytes, &total);
}

swivel_status handle_job(swivel_device *device) {
    void *handle;
    SWIVEL_TRY(swivel_alloc_managed(device, &handle, BYTES));
    SWIVEL_TRY(swivel_blas_handle(device, &handle, NULL));
    return swivel_solver_handle(device, &handle, NULL);
}

/* The include keeps one source out of the disk cache, so that every round reaches the compiler. */
swivel_status kernel_job(swivel_device *device) {
    swivel_module *module;
    swivel_function *function;
    SWIVEL_TRY(swivel_module_load(&module, device, "image", sizeof "image"));
    swivel_module_unload(module);
    SWIVEL_TRY(swivel_module_compile(&module, device, "#include <absent>", "-DA -DB"));
    SWIVEL_TRY(swivel_module_compile(&module, device, "SW_KERNEL void nothing(int n) {}", NULL));
    SWIVEL_TRY(swivel_module_function(module, &function, "nothing"));
    swivel_grid grid = swivel_grid_over(1, 1);
    return swivel_launch(function, &grid, 1, &(swivel_launch_argument)SWIVEL_ARGUMENT(grid.threads[0]), NULL);
}

/* Takes over the plan, which transposes and doubles or not. Stand-ins run no kernels. */
static swivel_status run_and_check(swivel_device *device, swivel_plan *plan, int in_place, float factor) {
    float values[COUNT];
    void *in = NULL, *out = NULL;
    count_up(values);
    swivel_status status = swivel_alloc(device, &in, BYTES);
    status = status ? status : swivel_alloc(device, &out, BYTES + sizeof(float));
    status = status ? status : swivel_upload(device, in, values, BYTES);
    if (!status && device->backend->has_addresses) /* unaligned arrays are planned for now */
        status = swivel_execute(plan, (float *)out + 1, in, NULL);
    status = status ? status : swivel_execute(plan, in_place ? in : out, in, NULL);
    status = status ? status : swivel_download(device, values, in_place ? in : out, BYTES);
    swivel_plan_destroy(plan);
    for (int i = 0; i < COUNT && !status && !device->backend->launch; i++)
        cr_assert_eq(values[i / ROWS + i % ROWS * COLUMNS], factor * (float)i);
    return status;
}

static const int64_t EXTENTS[] = {ROWS, COLUMNS};
static const int PERM[] = {1, 0};

swivel_status plan_job(swivel_device *device) {
    swivel_plan *plan;
    SWIVEL_TRY(swivel_plan_transpose(&plan, device, 2, EXTENTS, PERM, sizeof(float), NULL));
    SWIVEL_TRY(run_and_check(device, plan, 1, 1));
    const int64_t half[] = {ROWS, COLUMNS / 2}, strides[] = {COLUMNS, 1};
    const swivel_region halves[] = {{2, half, NULL, strides, 0, 0},
                                    {2, half, NULL, strides, COUNT / 2, COLUMNS / 2}};
    swivel_options options = SWIVEL_OPTIONS_INIT;
    options.arithmetic = &(swivel_arithmetic){.in = SWIVEL_SINGLE, .out = SWIVEL_SINGLE, .alpha = {2}};
    options.in_place = 1;
    SWIVEL_TRY(swivel_plan_copy(&plan, device, 2, halves, sizeof(float), &options));
    return run_and_check(device, plan, 0, 2);
}

/* The process remembers what it has tuned for a product, so each call pretends to have a new one. */
swivel_status tuning_job(swivel_device *device) {
    static int product;
    snprintf(device->name, sizeof device->name, "Product %d", product++);
    swivel_plan *plan;
    swivel_options options = SWIVEL_OPTIONS_INIT;
    options.effort = SWIVEL_EFFORT_MEASURE;
    SWIVEL_TRY(swivel_plan_transpose(&plan, device, 2, EXTENTS, PERM, sizeof(float), &options));
    return run_and_check(device, plan, 0, 1);
}
