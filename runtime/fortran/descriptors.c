/* Gives the module `swivel` its arrays and values as views and kernel arguments. */
#include "fortran/view_of.h"

#include <string.h>

/* Defines `name`, which gives Fortran the struct `value`. */
#if SWIVEL_HAS_HIDDEN_RESULTS
#define DEFINE_STRUCT_FUNCTION(type, name, value, ...) \
    SWIVEL_API void name(type *result, __VA_ARGS__);   \
    void name(type *result, __VA_ARGS__) {             \
        *result = value;                               \
    }
#else
#define DEFINE_STRUCT_FUNCTION(type, name, value, ...) \
    SWIVEL_API type name(__VA_ARGS__);                 \
    type name(__VA_ARGS__) {                           \
        return value;                                  \
    }
#endif

SWIVEL_API swivel_status swivel_fortran_memory(swivel_function *function, void **memory,
                                               const CFI_cdesc_t *array, const char *name);
SWIVEL_API swivel_status swivel_fortran_launch(swivel_function *function, const swivel_grid *grid, int count,
                                               const swivel_launch_argument *arguments,
                                               swivel_stream *const *stream);
SWIVEL_API swivel_status swivel_fortran_check_fill(const CFI_cdesc_t *array, const CFI_cdesc_t *value);

static inline swivel_argument value_argument(const void *value, size_t bytes) {
    swivel_argument argument = {{(intptr_t)value}, bytes, SWIVEL_PASS_REFERENCE};
    if (bytes <= sizeof argument.storage) {
        memcpy(argument.storage, value, bytes);
        argument.passing = SWIVEL_PASS_COPY;
    }
    return argument;
}

static inline swivel_argument array_argument(const CFI_cdesc_t *array) {
    swivel_view view = view_of(array);
    return (swivel_argument){{view.count ? (intptr_t)view.address : 0},
                             sizeof view.address,
                             view.is_contiguous ? SWIVEL_PASS_ARRAY : SWIVEL_PASS_SCATTERED};
}

DEFINE_STRUCT_FUNCTION(swivel_view, swivel_fortran_view, view_of(array), const CFI_cdesc_t *array)
DEFINE_STRUCT_FUNCTION(swivel_argument, swivel_fortran_array, array_argument(array), const CFI_cdesc_t *array)
DEFINE_STRUCT_FUNCTION(swivel_argument, swivel_fortran_value, value_argument(value, bytes), const void *value,
                       size_t bytes)
DEFINE_STRUCT_FUNCTION(swivel_grid, swivel_fortran_grid_over, swivel_grid_over(count, threads), int64_t count,
                       int threads)

swivel_status swivel_fortran_memory(swivel_function *function, void **memory, const CFI_cdesc_t *array,
                                    const char *name) {
    swivel_view view = view_of(array);
    return swivel_view_argument(function, memory, view.count ? view.address : NULL, view.is_contiguous, name);
}

/* An absent stream is null. */
swivel_status swivel_fortran_launch(swivel_function *function, const swivel_grid *grid, int count,
                                    const swivel_launch_argument *arguments, swivel_stream *const *stream) {
    return swivel_launch(function, grid, count, arguments, stream ? *stream : NULL);
}

/* A fill copies bits, and only zero has the same ones in every type. swivel_view_fill checks the rest. */
swivel_status swivel_fortran_check_fill(const CFI_cdesc_t *array, const CFI_cdesc_t *value) {
    if (value->type == array->type || value->elem_len != array->elem_len || value->rank > 0 ||
        !view_of(value).is_contiguous)
        return SWIVEL_SUCCESS;
    for (size_t i = 0; i < value->elem_len; i++)
        if (((const char *)value->base_addr)[i])
            return swivel_view_refuse("The value has another type than the array's elements.");
    return SWIVEL_SUCCESS;
}
