/* Reads whole arrays for the module `swivel`. Compile this with the Fortran compiler's ISO_Fortran_binding.h.
 */
#include "failure.h"
#include "fortran/descriptor.h"

#include <swivel/view.h>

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

/* `strides` and `offset` are in elements; `name` is the array's, for messages. */
SWIVEL_API swivel_status swivel_fortran_locate(const CFI_cdesc_t *array, const CFI_cdesc_t *section,
                                               int64_t *strides, int64_t *offset, const char *name);

/* gfortran gives a lone c_ptr's value or its address, and does not say which, so that is no contiguous array.
 */
static inline swivel_view view_of(const CFI_cdesc_t *array) {
    swivel_described it = {.count = 1, .is_contiguous = array->rank > 0 || array->type != CFI_type_cptr};
    swivel_describe_axes(&it, array);
    return (swivel_view){array->base_addr, array->elem_len, it.count, it.is_contiguous};
}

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

swivel_status swivel_fortran_locate(const CFI_cdesc_t *array, const CFI_cdesc_t *section, int64_t *strides,
                                    int64_t *offset, const char *name) {
    int64_t size = (int64_t)array->elem_len, count = view_of(array).count;
    int64_t first = (int64_t)((uintptr_t)section->base_addr - (uintptr_t)array->base_addr);
    int is_inside = size > 0 && section->elem_len == array->elem_len && first % size == 0;
    for (int i = 0; i < section->rank && is_inside; i++) {
        is_inside = section->dim[i].sm % size == 0;
        strides[i] = section->dim[i].sm / size;
    }
    *offset = is_inside ? first / size : 0;
    int64_t ends[2] = {*offset, *offset};
    for (int i = 0; i < section->rank && is_inside; i++)
        ends[strides[i] > 0] += (section->dim[i].extent - 1) * strides[i];
    if (!is_inside || ends[0] < 0 || (count >= 0 && ends[1] >= count))
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The section of '%s' is not made of its elements.",
                           name);
    return SWIVEL_SUCCESS;
}
