! Plans: <swivel/copy.h> and <swivel/plan.h> with whole arrays, and axes that count from 1.
module swivel_plans
  use, intrinsic :: iso_c_binding, only: c_associated, c_int, c_int32_t, c_int64_t, c_loc, c_null_ptr, c_ptr, c_size_t
  use swivel_c, only: swivel_device, swivel_plan, swivel_stream, swivel_view, swivel_view_execute, &
                      swivel_view_set_workspace, SWIVEL_SUCCESS, c_region => swivel_region, &
                      c_plan_transpose => swivel_plan_transpose, c_plan_copy => swivel_plan_copy, &
                      c_plan_destroy => swivel_plan_destroy, &
                      c_tuning_export => swivel_tuning_export, c_tuning_import => swivel_tuning_import
  use swivel_plan_options, only: options_for_c, swivel_options
  use swivel_regions, only: swivel_region
  use swivel_support, only: c_string, check_permutation, refuse, stream_or_main, view_of, widen
  implicit none (type, external)
  private
  public :: f_execute, f_plan_copy, f_plan_destroy, f_plan_set_workspace, &
            f_plan_transpose, f_tuning_export, f_tuning_import

  ! Output axis i is input axis perm(i). Give an array like the input, or its extents and element size.
  interface f_plan_transpose
    module procedure transpose_like, transpose_32, transpose_64
  end interface f_plan_transpose

  interface f_plan_copy
    module procedure copy_32, copy_64
  end interface f_plan_copy

contains

  integer(c_int) function transpose_64(plan, device, extents, perm, element_bytes, options) result(status)
    type(swivel_plan), intent(out) :: plan
    type(swivel_device), intent(in) :: device
    class(*), intent(in) :: extents(:)
    integer, intent(in) :: perm(:)
    integer(c_int64_t), intent(in) :: element_bytes
    type(swivel_options), intent(in), optional, target :: options
    integer(c_int64_t), allocatable :: wide(:)
    status = widen(wide, extents, "extents")
    if (status == SWIVEL_SUCCESS) status = check_permutation(perm, size(extents))
    if (status /= SWIVEL_SUCCESS) return
    status = c_plan_transpose(plan, device, size(wide, kind=c_int), wide, int(perm - 1, c_int), element_bytes, &
                              options_for_c(options))
  end function transpose_64

  integer(c_int) function transpose_32(plan, device, extents, perm, element_bytes, options) result(status)
    type(swivel_plan), intent(out) :: plan
    type(swivel_device), intent(in) :: device
    class(*), intent(in) :: extents(:)
    integer, intent(in) :: perm(:)
    integer(c_int32_t), intent(in) :: element_bytes
    type(swivel_options), intent(in), optional, target :: options
    status = transpose_64(plan, device, extents, perm, int(element_bytes, c_size_t), options)
  end function transpose_32

  integer(c_int) function transpose_like(plan, device, array, perm, options) result(status)
    type(swivel_plan), intent(out) :: plan
    type(swivel_device), intent(in) :: device
    type(*), intent(in), target :: array(..)
    integer, intent(in) :: perm(:)
    type(swivel_options), intent(in), optional, target :: options
    type(swivel_view) :: view
    integer(c_int64_t), allocatable :: extents(:)
    view = view_of(array)
    if (view%count /= 0 .and. .not. c_associated(view%address)) then
      status = refuse("The array is not allocated.")
    else
      allocate (extents, source=shape(array, c_int64_t))
      if (view%count == 0) extents(:) = max(extents, 0_c_int64_t) ! gfortran's are negative where the bounds cross
      status = transpose_64(plan, device, extents, perm, view%element_bytes, options)
    end if
  end function transpose_like

  ! The address of a list of `axes` values, or null if it is absent. Clears `fits` if it has another length.
  type(c_ptr) function address_of(values, axes, fits)
    integer(c_int64_t), allocatable, intent(in), target :: values(:)
    integer(c_int), intent(in) :: axes
    logical, intent(inout) :: fits
    address_of = c_null_ptr
    if (.not. allocated(values)) return
    if (size(values) /= axes) fits = .false.
    if (size(values) > 0) address_of = c_loc(values)
  end function address_of

  integer(c_int) function copy_64(plan, device, regions, element_bytes, options) result(status)
    type(swivel_plan), intent(out) :: plan
    type(swivel_device), intent(in) :: device
    type(swivel_region), intent(in), target :: regions(:)
    integer(c_int64_t), intent(in) :: element_bytes
    type(swivel_options), intent(in), optional, target :: options
    type(c_region), allocatable :: converted(:)
    logical :: fits
    integer :: i
    allocate (converted(size(regions)))
    fits = .true.
    do i = 1, size(regions)
      associate (to => converted(i))
        to%rank = 0
        if (allocated(regions(i)%extents)) to%rank = size(regions(i)%extents)
        to%extents = address_of(regions(i)%extents, to%rank, fits)
        to%in_strides = address_of(regions(i)%in_strides, to%rank, fits)
        to%out_strides = address_of(regions(i)%out_strides, to%rank, fits)
        to%in_offset = regions(i)%in_offset
        to%out_offset = regions(i)%out_offset
      end associate
    end do
    if (fits) then
      status = c_plan_copy(plan, device, size(converted, kind=c_int), converted, element_bytes, options_for_c(options))
    else
      status = refuse("A region needs as many strides as it has extents.")
    end if
  end function copy_64

  integer(c_int) function copy_32(plan, device, regions, element_bytes, options) result(status)
    type(swivel_plan), intent(out) :: plan
    type(swivel_device), intent(in) :: device
    type(swivel_region), intent(in), target :: regions(:)
    integer(c_int32_t), intent(in) :: element_bytes
    type(swivel_options), intent(in), optional, target :: options
    status = copy_64(plan, device, regions, int(element_bytes, c_size_t), options)
  end function copy_32

  ! Without `in`, the plan works in place: Fortran does not allow one array to be both arguments.
  integer(c_int) function f_execute(plan, out, in, stream) result(status)
    type(swivel_plan), intent(in) :: plan
    type(*), intent(inout), target :: out(..)
    type(*), intent(in), optional, target :: in(..)
    type(swivel_stream), intent(in), optional :: stream
    if (present(in)) then
      status = swivel_view_execute(plan, view_of(out), view_of(in), stream_or_main(stream))
    else
      status = swivel_view_execute(plan, view_of(out), view_of(out), stream_or_main(stream))
    end if
  end function f_execute

  integer(c_int) function f_plan_set_workspace(plan, workspace) result(status)
    type(swivel_plan), intent(in) :: plan
    type(*), intent(inout), target :: workspace(..)
    status = swivel_view_set_workspace(plan, view_of(workspace))
  end function f_plan_set_workspace

  subroutine f_plan_destroy(plan)
    type(swivel_plan), intent(inout) :: plan
    call c_plan_destroy(plan)
    plan = swivel_plan()
  end subroutine f_plan_destroy

  integer(c_int) function f_tuning_export(path) result(status)
    character(*), intent(in) :: path
    status = c_tuning_export(c_string(path))
  end function f_tuning_export

  integer(c_int) function f_tuning_import(path) result(status)
    character(*), intent(in) :: path
    status = c_tuning_import(c_string(path))
  end function f_tuning_import

end module swivel_plans
