/* Each instruction set scales and converts as the formula says, and rounds once, to nearest even. */
#include "cpu/solving.h"

#include <complex.h>
#include <math.h>

enum { HALF_INFINITY = 0x7C00, HALF_SIGN = 0x8000 };

/* Infinity counts as the next power of two, as it does in rounding. */
static double size_of_half(int bits) {
    return bits < 1024 ? ldexp(bits, -24) : ldexp(1024 + bits % 1024, bits / 1024 - 25);
}

static double get(const void *array, swivel_precision precision, int64_t index) {
    if (precision != SWIVEL_HALF)
        return precision == SWIVEL_DOUBLE ? ((const double *)array)[index] : ((const float *)array)[index];
    int bits = ((const uint16_t *)array)[index], size = bits % HALF_SIGN;
    double value = size < HALF_INFINITY ? size_of_half(size) : size == HALF_INFINITY ? INFINITY : NAN;
    return bits & HALF_SIGN ? -value : value;
}

/* For whole numbers below 1024, and NaN. */
static void put(void *array, swivel_precision precision, int64_t index, double value) {
    int exponent;
    double fraction = frexp(fabs(value), &exponent);
    if (precision == SWIVEL_DOUBLE)
        ((double *)array)[index] = value;
    else if (precision == SWIVEL_SINGLE)
        ((float *)array)[index] = (float)value;
    else if (isnan(value) || value == 0)
        ((uint16_t *)array)[index] = value == 0 ? 0 : UINT16_MAX;
    else
        ((uint16_t *)array)[index] =
            (uint16_t)((value < 0) * HALF_SIGN + (exponent + 13) * 1024 + fraction * 2048);
}

/* Gives `count` small whole numbers, or NaNs, and puts them in a new array too. */
static double *draw_parts(void **array, swivel_precision precision, int64_t count, random_source *source) {
    double *parts = calloc((size_t)count, sizeof *parts);
    *array = malloc((size_t)(count * swivel_precision_bytes(precision)));
    for (int64_t i = 0; i < count; i++)
        put(*array, precision, i, parts[i] = source ? (double)random_between(source, -20, 20) : NAN);
    return parts;
}

static double complex number_at(const double *parts, int64_t index, int is_complex) {
    return is_complex ? parts[2 * index] + parts[2 * index + 1] * I : parts[index];
}

static void check_formula(swivel_device *device, const layout *shape, swivel_problem problem,
                          random_source *source) {
    const swivel_arithmetic *how = problem.arithmetic;
    int parts = 1 + how->is_complex;
    double complex alpha = number_at(how->alpha, 0, 1), beta = number_at(how->beta, 0, 1);
    void *in, *out;
    double *given = draw_parts(&in, how->in, parts * shape->in_count, source);
    double *expected = draw_parts(&out, how->out, parts * shape->out_count, beta != 0 ? source : NULL);
    for (int64_t number = 0, total = element_count(shape), from, to; number < total; number++) {
        locate_element(shape, number, &from, &to);
        double complex value = number_at(given, from, how->is_complex);
        value = alpha * (how->conjugate ? conj(value) : value) +
                (beta != 0 ? beta * number_at(expected, to, how->is_complex) : 0);
        expected[parts * to + parts - 1] = cimag(value);
        expected[parts * to] = creal(value);
    }
    swivel_plan *plan = solve_layouts(device, shape, 1, (size_t)swivel_item_in_bytes(how), problem);
    OK(swivel_execute(plan, out, in, NULL));
    swivel_plan_destroy(plan);
    int64_t wrong = 0;
    for (int64_t i = 0; i < parts * shape->out_count; i++)
        wrong += isnan(expected[i]) ? !isnan(get(out, how->out, i)) : get(out, how->out, i) != expected[i];
    free(in);
    free(out);
    free(given);
    free(expected);
    cr_assert_eq(wrong, 0, "%ld parts are wrong, from precision %d to %d.", wrong, how->in, how->out);
}

SET_TEST(arithmetic, the_formula_holds) {
    random_source source = {{11}};
    for (int i = 0; i < 18 * 12; i++) {
        swivel_arithmetic how = {.in = i % 3, .out = i / 3 % 3, .is_complex = i / 9 % 2};
        how.conjugate = random_between(&source, 0, 1);
        for (int part = 0; part <= how.is_complex; part++) {
            how.alpha[part] = random_between(&source, -2, 2);
            how.beta[part] = i / 18 % 3 ? 0 : random_between(&source, -2, 2);
        }
        int64_t count = i % 53 ? 5000 : 150000;
        layout shape =
            i / 18 % 4 ? random_transposition(&source, 4, count) : random_strided_layout(&source, 3, count);
        swivel_store store = i / 18 % 2 ? SWIVEL_STORE_STREAMING : SWIVEL_STORE_CACHED;
        check_formula(device, &shape, (swivel_problem){.arithmetic = &how, .store = store}, &source);
    }
}

/* Matrices with incomplete blocks on both sides, and with columns that lie whole kilobytes apart. */
SET_TEST(arithmetic, the_formula_holds_for_streamed_matrices) {
    random_source source = {{12}};
    for (int i = 0; i < 18 * 4; i++) {
        swivel_arithmetic how = {.in = i % 3, .out = i / 3 % 3, .is_complex = i / 9 % 2, .alpha = {-2}};
        how.conjugate = how.is_complex && i % 36 < 18;
        how.alpha[1] = how.conjugate;
        how.beta[how.conjugate] = i < 36 ? 0 : 2;
        layout shape =
            transposed_layout(2, (int64_t[]){i % 36 < 18 ? 203 : 93, i % 36 < 18 ? 251 : 512}, (int[]){1, 0});
        check_formula(device, &shape, (swivel_problem){.arithmetic = &how, .store = SWIVEL_STORE_STREAMING},
                      &source);
    }
}

static void convert(swivel_device *device, void *out, swivel_precision to, const void *in,
                    swivel_precision from, int64_t count) {
    swivel_arithmetic how = {.in = from, .out = to, .alpha = {1}};
    layout shape = transposed_layout(1, &count, (int[]){0});
    swivel_plan *plan = solve_layouts(device, &shape, 1, (size_t)swivel_precision_bytes(from),
                                      (swivel_problem){.arithmetic = &how});
    OK(swivel_execute(plan, out, in, NULL));
    swivel_plan_destroy(plan);
}

SET_TEST(arithmetic, every_half_widens_exactly) {
    static uint16_t halves[1 << 16];
    static double wide[1 << 16];
    for (int i = 0; i < 1 << 16; i++)
        halves[i] = (uint16_t)i;
    for (swivel_precision to = SWIVEL_DOUBLE; to <= SWIVEL_SINGLE; to++) {
        convert(device, wide, to, halves, SWIVEL_HALF, 1 << 16);
        for (int i = 0; i < 1 << 16; i++) {
            double found = get(wide, to, i), expected = get(halves, SWIVEL_HALF, i);
            if (isnan(expected) ? !isnan(found) : found != expected || !signbit(found) != !signbit(expected))
                cr_assert_fail("The half %#x becomes %a.", i, found);
        }
    }
}

/* The nearest number below each midpoint of two halves, the midpoint, and the nearest above. */
SET_TEST(arithmetic, narrowing_to_half_rounds_once_to_nearest_even) {
    enum { COUNT = 3 * HALF_INFINITY };
    static double wide[COUNT + 3];
    static uint16_t halves[COUNT + 3];
    for (swivel_precision from = SWIVEL_DOUBLE; from <= SWIVEL_SINGLE; from++) {
        for (int i = 0; i < COUNT; i++) {
            double middle = (size_of_half(i / 3) + size_of_half(i / 3 + 1)) / 2, toward = middle * (i % 3);
            put(wide, from, i,
                from == SWIVEL_DOUBLE ? -nextafter(middle, toward)
                                      : -nextafterf((float)middle, (float)toward));
        }
        for (int i = 0; i < 3; i++)
            put(wide, from, COUNT + i, (double[]){1e30, 1e-30, NAN}[i]);
        convert(device, halves, SWIVEL_HALF, wide, from, COUNT + 3);
        for (int i = 0; i < COUNT; i++)
            if (halves[i] != HALF_SIGN + i / 3 + (i % 3 == 1 ? i / 3 % 2 : i % 3 / 2))
                cr_assert_fail("%a becomes the half %#x.", get(wide, from, i), halves[i]);
        cr_assert(halves[COUNT] == HALF_INFINITY && halves[COUNT + 1] == 0 &&
                  isnan(get(halves, SWIVEL_HALF, COUNT + 2)));
    }
}
