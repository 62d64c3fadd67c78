/* Plans and runs a strip. */
#include "fft/cpu/strip.h"

#include "base/integers.h"
#include "base/memory.h"
#include "fft/cpu/vectors.h"
#include "fft/plan/view.h"

#include <string.h>

enum { ROW = SWIVEL_FFT_CACHE_LINE };

/* The weights' imaginary parts give a sum that is then multiplied by i: its parts swap, and one changes sign.
 */
#define DEFINE_MAP(real, ...)                                                                           \
    FOR_EACH_INSTRUCTION_SET static void map_##real(char *out, const char *in, swivel_axis rows,        \
                                                    const swivel_fft_complex_sum *sums) {               \
        typedef real half __attribute__((vector_size(ROW / 2), aligned(sizeof(real)), may_alias));      \
        for (int64_t row = 0; row < rows.extent; row++, out += rows.out) {                              \
            const swivel_fft_complex_sum sum = sums[row];                                               \
            const half *a = (const half *)(in + sum.sources[0] * rows.in);                              \
            const half *b = (const half *)(in + sum.sources[1] * rows.in);                              \
            UNROLLED for (int i = 0; i < 2; i++) {                                                      \
                half turned = (real)sum.weights[0][1] * a[i] + (real)sum.weights[1][1] * b[i], swapped; \
                UNROLLED for (size_t j = 0; j < sizeof(half) / sizeof(real); j++) swapped[j] =          \
                    turned[j ^ 1];                                                                      \
                ((half *)out)[i] = (real)sum.weights[0][0] * a[i] + (real)sum.weights[1][0] * b[i] +    \
                                   (half){__VA_ARGS__} * swapped;                                       \
            }                                                                                           \
        }                                                                                               \
    }
#define UNROLLED _Pragma("GCC unroll 8")
DEFINE_MAP(double, -1, 1, -1, 1)
DEFINE_MAP(float, -1, 1, -1, 1, -1, 1, -1, 1)

static swivel_status plan_core(swivel_fft_strip *strip, const swivel_fftw_request *request,
                               swivel_fft_core core) {
    int64_t number = request->precision == SWIVEL_DOUBLE ? 16 : 8;
    return swivel_fftw_create(&strip->core,
                              &(swivel_fftw_request){.transform = SWIVEL_FOURIER,
                                                     .is_backward = core == SWIVEL_FFT_CORE_BACKWARD,
                                                     .precision = request->precision,
                                                     .line = {strip->core_length, ROW, ROW},
                                                     .lines = {ROW / number, number, number},
                                                     .may_destroy = 1,
                                                     .effort = request->effort});
}

static swivel_status follow(swivel_fft_strip *strip, const swivel_fft_recipe *recipe, double scale) {
    strip->core_length = recipe->length;
    SWIVEL_TRY(SWIVEL_NEW(strip->before, recipe->length + recipe->after.count));
    strip->after = strip->before + recipe->length;
    swivel_fft_recipe_for_pairs(strip->before, strip->after, recipe, scale);
    return SWIVEL_SUCCESS;
}

swivel_status swivel_fft_strip_create(swivel_fft_strip *strip, const swivel_fftw_request *request,
                                      double scale) {
    *strip = (swivel_fft_strip){.precision = request->precision, .line = request->line};
    swivel_fft_recipe recipe;
    swivel_status status =
        swivel_fft_recipe_make(&recipe, request->transform, 0, request->line.extent, SWIVEL_FFT_IN_CACHE);
    if (status == SWIVEL_SUCCESS)
        status = follow(strip, &recipe, scale);
    swivel_fft_recipe_release(&recipe);
    return status == SWIVEL_SUCCESS ? plan_core(strip, request, recipe.core) : status;
}

void swivel_fft_strip_release(swivel_fft_strip *strip) {
    swivel_fftw_destroy(&strip->core);
    free(strip->before);
}

/* The two halves differ in their low address bits, so that loads do not wait for unrelated stores. */
static int64_t half_bytes(const swivel_fft_strip *strip) {
    return (swivel_round_up(strip->core_length, 8) + 5) * ROW;
}

int64_t swivel_fft_strip_scratch_bytes(const swivel_fft_strip *strip) {
    return 2 * half_bytes(strip);
}

void swivel_fft_strip_run(const swivel_fft_strip *strip, char *out, const char *in, int64_t bytes,
                          char *scratch) {
    void (*map)(char *, const char *, swivel_axis, const swivel_fft_complex_sum *) =
        strip->precision == SWIVEL_DOUBLE ? map_double : map_float;
    const swivel_axis *line = &strip->line;
    char *first = scratch, *second = scratch + half_bytes(strip);
    int is_whole = bytes == ROW;
    for (int64_t i = 0; !is_whole && i < line->extent; i++)
        memcpy(memset(second + i * ROW, 0, ROW), in + i * line->in, (size_t)bytes);
    map(first, is_whole ? in : second, (swivel_axis){strip->core_length, is_whole ? line->in : ROW, ROW},
        strip->before);
    strip->core.run(strip->core.plan, second, first);
    map(is_whole ? out : first, second, (swivel_axis){line->extent, ROW, is_whole ? line->out : ROW},
        strip->after);
    for (int64_t i = 0; !is_whole && i < line->extent; i++)
        memcpy(out + i * line->out, first + i * ROW, (size_t)bytes);
}
