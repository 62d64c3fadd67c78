/* Finds the region that two array sections describe. */
#include "failure.h"
#include "fortran/view_of.h"

/* swivel_region_of, for `rank` axes. `perm` counts from 1, and is null if the order stays. */
SWIVEL_API swivel_status swivel_fortran_region(const CFI_cdesc_t *out, const CFI_cdesc_t *out_section,
                                               const CFI_cdesc_t *in, const CFI_cdesc_t *in_section,
                                               const int *perm, int rank, int64_t *extents,
                                               int64_t *out_strides, int64_t *out_offset, int64_t *in_strides,
                                               int64_t *in_offset);

/* gfortran's extent is negative where the bounds cross. An assumed size stays -1. */
static int64_t extent_of(const CFI_cdesc_t *section, int axis) {
    int64_t extent = section->dim[axis].extent;
    return extent < 0 && view_of(section).count == 0 ? 0 : extent;
}

/* Here and below, the section's axis i is the region's axis axes[i]. */
static int fits(const CFI_cdesc_t *section, int rank, const int64_t *extents, const int *axes) {
    int64_t count = 1;
    for (int i = 0; i < rank; count *= extents[i++])
        if (extents[i] < 0 || (section->rank == rank && extent_of(section, i) != extents[axes[i]]))
            return 0;
    return section->rank == rank || (section->rank <= 1 && view_of(section).count == count);
}

/* `strides` and `offset` are in elements. */
static int is_inside(const CFI_cdesc_t *array, const CFI_cdesc_t *section, int64_t *strides, int64_t *offset,
                     const int *axes) {
    int64_t size = (int64_t)array->elem_len, count = view_of(array).count;
    int64_t first = (int64_t)((uintptr_t)section->base_addr - (uintptr_t)array->base_addr);
    if (size == 0 || section->elem_len != array->elem_len || first % size)
        return 0;
    *offset = first / size;
    int64_t ends[2] = {*offset, *offset};
    for (int i = 0; i < section->rank; i++) {
        if (section->dim[i].sm % size)
            return 0;
        int64_t stride = strides[axes[i]] = section->dim[i].sm / size;
        ends[stride > 0] += (section->dim[i].extent - 1) * stride;
    }
    return ends[0] >= 0 && (count < 0 || ends[1] < count);
}

static swivel_status locate(const CFI_cdesc_t *array, const CFI_cdesc_t *section, int rank,
                            const int64_t *extents, const int *axes, int64_t *strides, int64_t *offset,
                            const char *name) {
    for (int i = 0; i < rank; i++)
        strides[i] = 1;
    if (!fits(section, rank, extents, axes))
        return swivel_view_refuse(
            "The sections differ in shape, and neither is a list of the other's elements.");
    if (!view_of(array).is_contiguous)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The array '%s' is not contiguous.", name);
    if (view_of(section).count == 0)
        return SWIVEL_SUCCESS;
    if (!is_inside(array, section, strides, offset, axes))
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The section of '%s' is not made of its elements.",
                           name);
    for (int i = 1; i < rank && section->rank < rank; i++)
        strides[axes[i]] = strides[axes[i - 1]] * extents[axes[i - 1]];
    return SWIVEL_SUCCESS;
}

swivel_status swivel_fortran_region(const CFI_cdesc_t *out, const CFI_cdesc_t *out_section,
                                    const CFI_cdesc_t *in, const CFI_cdesc_t *in_section, const int *perm,
                                    int rank, int64_t *extents, int64_t *out_strides, int64_t *out_offset,
                                    int64_t *in_strides, int64_t *in_offset) {
    int in_axes[CFI_MAX_RANK], out_axes[CFI_MAX_RANK];
    for (int i = 0; i < rank; i++) {
        in_axes[i] = i;
        out_axes[i] = perm ? perm[i] - 1 : i;
        if (in_section->rank == rank)
            extents[i] = extent_of(in_section, i);
        else
            extents[out_axes[i]] = extent_of(out_section, i);
    }
    SWIVEL_TRY(locate(in, in_section, rank, extents, in_axes, in_strides, in_offset, "in"));
    return locate(out, out_section, rank, extents, out_axes, out_strides, out_offset, "out");
}
