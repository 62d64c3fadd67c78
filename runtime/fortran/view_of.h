/* Reads a whole array's descriptor. Compile this with the Fortran compiler's ISO_Fortran_binding.h. */
#ifndef SWIVEL_FORTRAN_VIEW_OF_H
#define SWIVEL_FORTRAN_VIEW_OF_H

#include "fortran/descriptor.h"

#include <swivel/view.h>

/* gfortran gives a lone c_ptr's value or its address, and does not say which, so that is no contiguous array.
 */
static inline swivel_view view_of(const CFI_cdesc_t *array) {
    swivel_described it = {.count = 1, .is_contiguous = array->rank > 0 || array->type != CFI_type_cptr};
    swivel_describe_axes(&it, array);
    return (swivel_view){array->base_addr, array->elem_len, it.count, it.is_contiguous};
}

#endif
