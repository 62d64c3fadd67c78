/* Bands agree with a plain index loop, wherever their chains start and end. */
#include "cpu/solving.h"

#include "base/integers.h"
#include "copy/cpu/bands.h"
#include "copy/cpu/instructions.h"

/* On AMD's cores. Others leave some of these shapes to tiles. */
static int is_banded(const layout *shape, size_t element) {
    swivel_cpu_operation operation = {.in_item = 1, .out_item = 1, .is_on_amd = 1};
    swivel_region region = region_of(shape);
    swivel_cpu_bands bands;
    swivel_move move;
    int is_empty;
    OK(swivel_cpu_choose_set(&operation.set));
    OK(swivel_move_from_region(&move, &is_empty, &region,
                               (swivel_element){(int64_t)element, (int64_t)element, 1}, SWIVEL_COLUMN_MAJOR));
    return swivel_cpu_choose_bands(&bands, &move, &operation);
}

static void check_streamed(swivel_device *device, const layout *shape, size_t element, placement place) {
    swivel_problem problem = {.store = SWIVEL_STORE_STREAMING};
    check_copy(device, solve_layouts(device, shape, 1, element, problem), shape, 1, element, place);
}

/* Every other array is large enough for threads, which cut chains. */
Test(bands, drawn_shapes_are_right) {
    static const size_t sizes[] = {1, 2, 4, 4, 8, 8, 16, 16, 192, 200, 1031};
    swivel_device *device = open_cpu("avx512vbmi");
    random_source source = {{7}};
    int found = 0;
    for (int tries = 0; found < 110; tries++) {
        cr_assert_lt(tries, 100000, "Only %d shapes take bands.", found);
        size_t element = sizes[found % SWIVEL_COUNT(sizes)], unit = (size_t[]){64, 16, 1}[found % 3];
        int64_t count = (found % 2 ? 900000 : 200000) / (int64_t)element;
        layout shape = found % 5 == 4 ? random_strided_layout(&source, 3, count)
                                      : random_transposition(&source, found % 5 < 2 ? 3 : 9, count);
        if (!is_banded(&shape, element))
            continue;
        found++;
        check_streamed(device, &shape, element,
                       (placement){.in_shift = unit * (size_t)random_between(&source, 0, 63),
                                   .out_shift = unit * (size_t)random_between(&source, 0, 63)});
    }
    swivel_device_close(device);
}

/* Rows and columns that all start at one place in a line, with and without a part of a band at the end. */
Test(bands, skewed_matrices_are_right) {
    swivel_device *device = open_cpu("avx512vbmi");
    for (int64_t element = 1; element <= 16; element *= 2)
        for (int i = 0; i < 4; i++) {
            int64_t side = swivel_max(1600 / element, 400) + i % 2 * 64 / element;
            layout shape = transposed_layout(3, (int64_t[]){side, side, 1 + i / 2}, (int[]){1, 0, 2});
            check_streamed(
                device, &shape, (size_t)element,
                (placement){.in_shift = 48 - 16 * (size_t)i, .out_shift = 16 * (size_t)(i % 3 + 1)});
        }
    swivel_device_close(device);
}

/* Columns that start lines, in bands of both heights; and more columns than one band takes. */
Test(bands, aligned_and_wide_matrices_are_right) {
    swivel_device *device = open_cpu("avx512vbmi");
    for (int64_t element = 1; element <= 16; element *= 2)
        for (int i = 0; i < 6; i++) {
            int64_t rows = (int64_t[]){1024, 576, 592}[i % 3] / element, columns = i % 3 ? 4200 + i : 531;
            layout shape = transposed_layout(2, (int64_t[]){columns, rows}, (int[]){1, 0});
            cr_assert(is_banded(&shape, (size_t)element));
            check_streamed(device, &shape, (size_t)element, (placement){.out_shift = (size_t)i / 3 * 16});
        }
    swivel_device_close(device);
}
