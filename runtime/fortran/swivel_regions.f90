! The regions of a strided copy, written out or taken from array sections.
module swivel_regions
  use, intrinsic :: iso_c_binding, only: c_int, c_int64_t
  use swivel_c, only: SWIVEL_SUCCESS
  use swivel_support, only: check_permutation
  implicit none (type, external)
  private
  public :: swivel_region_of

  ! In elements, as in C: an offset of 0 is an array's first element. Strides that are left out mean dense.
  type, public :: swivel_region
    integer(c_int64_t), allocatable :: extents(:), in_strides(:), out_strides(:)
    integer(c_int64_t) :: in_offset = 0, out_offset = 0
  end type swivel_region

  interface
    integer(c_int) function swivel_fortran_region(out, out_section, in, in_section, perm, rank, extents, &
                                                  out_strides, out_offset, in_strides, in_offset) bind(C)
      import :: c_int, c_int64_t
      implicit none (type, external)
      type(*), intent(in), target :: out(..), out_section(..), in(..), in_section(..)
      integer(c_int), intent(in), optional :: perm(*)
      integer(c_int), value :: rank
      integer(c_int64_t), intent(inout) :: extents(*), out_strides(*), out_offset, in_strides(*), in_offset
    end function swivel_fortran_region
  end interface

contains

  ! flang 19's own `rank` gives 1 for any assumed-rank array.
  integer function axes_of(array)
    type(*), intent(in) :: array(..)
    axes_of = size(shape(array))
  end function axes_of

  ! The region that assigns a section of `in` to a section of `out`, whose axis i is the input's axis perm(i). Either
  ! section may be a list instead, as in a packed buffer. Only the arrays' layouts count, not their values.
  integer(c_int) function swivel_region_of(region, out, out_section, in, in_section, perm) result(status)
    type(swivel_region), intent(out) :: region
    type(*), intent(in), target :: out(..), out_section(..), in(..), in_section(..)
    integer, intent(in), optional :: perm(:)
    integer :: axes
    axes = max(axes_of(out_section), axes_of(in_section))
    status = SWIVEL_SUCCESS
    if (present(perm)) status = check_permutation(perm, axes)
    if (status /= SWIVEL_SUCCESS) return
    allocate (region%extents(axes), region%in_strides(axes), region%out_strides(axes), source=0_c_int64_t)
    status = swivel_fortran_region(out, out_section, in, in_section, perm, axes, region%extents, &
                                   region%out_strides, region%out_offset, region%in_strides, region%in_offset)
  end function swivel_region_of

end module swivel_regions
