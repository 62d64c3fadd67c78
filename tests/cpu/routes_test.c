/* Every route and micro-kernel of the CPU agrees with a plain index loop. */
#include "cpu/solving.h"

#include "base/integers.h"

#include <sys/mman.h>
#include <unistd.h>

static size_t draw_element(random_source *source) {
    static const size_t sizes[] = {1, 1, 1, 2, 2, 3, 4, 4, 4, 6, 8, 8, 12, 16, 16, 24, 32, 40, 100, 5000};
    return sizes[random_between(source, 0, SWIVEL_COUNT(sizes) - 1)];
}

static void check_drawn(swivel_device *device, swivel_store store, int cases, int64_t bytes) {
    random_source source = {{(unsigned short)(cases + (int)store)}};
    for (int i = 0; i < cases; i++) {
        size_t element = draw_element(&source), unit = i % 2 ? 16 : 1;
        int64_t count = swivel_max((bytes >> i % 3) / (int64_t)element, 1);
        layout shape = i % 4 == 3 ? random_strided_layout(&source, 4, count)
                                  : random_transposition(&source, i % 8 ? 4 : 14, count);
        placement place = {.in_shift = unit * (size_t)random_between(&source, 0, 63),
                           .out_shift = unit * (size_t)random_between(&source, 0, 63)};
        check_copy(device, solve_layouts(device, &shape, 1, element, (swivel_problem){.store = store}),
                   &shape, 1, element, place);
    }
}

SET_TEST(routes, small_arrays_are_right) {
    check_drawn(device, SWIVEL_STORE_CACHED, 300, 20000);
}

SET_TEST(routes, small_streamed_arrays_are_right) {
    check_drawn(device, SWIVEL_STORE_STREAMING, 300, 50000);
}

SET_TEST(routes, threaded_arrays_are_right) {
    check_drawn(device, SWIVEL_STORE_CACHED, 12, 1500000);
    check_drawn(device, SWIVEL_STORE_STREAMING, 12, 1500000);
}

SET_TEST(routes, short_axes_are_right) {
    for (size_t element = 1; element <= 16; element *= 2)
        for (int64_t extent = 2; extent <= 21; extent++)
            for (int is_first = 0; is_first < 2; is_first++) {
                layout shape = transposed_layout(
                    2, (int64_t[]){is_first ? extent : 701, is_first ? 701 : extent}, (int[]){1, 0});
                swivel_problem problem = {.store = extent % 2 ? SWIVEL_STORE_STREAMING : SWIVEL_STORE_CACHED};
                check_copy(device, solve_layouts(device, &shape, 1, element, problem), &shape, 1, element,
                           (placement){.out_shift = element});
            }
}

/* Long sweeps with short chains fill the ring of scraps, and padded rows leave scraps that nothing joins. */
SET_TEST(routes, ends_of_streamed_rows_are_right) {
    for (int i = 0; i < 8; i++) {
        size_t element = (size_t)1 << i % 4;
        int64_t rows = 300 / (int64_t)element + i, columns = 4500 + i;
        layout shape = transposed_layout(2, (int64_t[]){columns, rows}, (int[]){1, 0});
        if (i >= 4) {
            shape.out_strides[0] += i;
            shape.out_count += i * columns;
        }
        check_copy(
            device,
            solve_layouts(device, &shape, 1, element, (swivel_problem){.store = SWIVEL_STORE_STREAMING}),
            &shape, 1, element, (placement){.out_shift = element});
    }
}

/* The sanitizers do not see masked loads. So the input touches a forbidden page, at one end and then the
 * other. */
SET_TEST(routes, nothing_beside_the_input_is_read) {
    static const int64_t cases[][3] = {{1, 7, 999},   {1, 13, 999},  {2, 11, 333},
                                       {1, 709, 631}, {2, 331, 317}, {4, 203, 251},
                                       {8, 99, 131},  {16, 67, 71},  {203, 31, 7}};
    enum { ROOM = 1 << 19 };
    static char out[ROOM];
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *mapped = mmap(NULL, ROOM + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
         *room = mapped + page;
    cr_assert(mapped != MAP_FAILED && mprotect(room, ROOM, PROT_READ | PROT_WRITE) == 0);
    for (int i = 0; i < ROOM; i++)
        room[i] = (char)(i % 127);
    for (int i = 0; i < 2 * SWIVEL_COUNT(cases); i++) {
        int64_t element = cases[i / 2][0], from, to;
        layout shape = transposed_layout(2, cases[i / 2] + 1, (int[]){1, 0});
        const char *in = room + i % 2 * (ROOM - element * shape.in_count);
        swivel_plan *plan = solve_layouts(device, &shape, 1, (size_t)element,
                                          (swivel_problem){.store = SWIVEL_STORE_STREAMING});
        OK(swivel_execute(plan, out + 1, in, NULL));
        swivel_plan_destroy(plan);
        locate_element(&shape, shape.in_count - 1, &from, &to);
        cr_assert_arr_eq(out + 1 + to * element, in + from * element, (size_t)element);
    }
    munmap(mapped, ROOM + 2 * page);
}

Test(routes, a_large_array_is_right_by_default) {
    swivel_device *device = open_cpu("");
    layout shape = transposed_layout(3, (int64_t[]){259, 131, 127}, (int[]){2, 1, 0});
    check_copy(device, solve_layouts(device, &shape, 1, 4, (swivel_problem){0}), &shape, 1, 4,
               (placement){.in_shift = 16, .out_shift = 16});
    swivel_device_close(device);
}

Test(routes, an_unknown_instruction_set_is_refused) {
    swivel_device *device = open_cpu("mmx");
    swivel_plan *plan;
    REFUSED(swivel_plan_transpose(&plan, device, 1, (int64_t[]){9}, (int[]){0}, 4, NULL),
            SWIVEL_ERROR_INVALID_ARGUMENT, "SWIVEL_INSTRUCTIONS is 'mmx'");
    swivel_device_close(device);
}
