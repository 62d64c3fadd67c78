! A box of a global grid, with Fortran's inclusive bounds, and its conversion for C.
module swivel_boxes
  use, intrinsic :: iso_c_binding, only: c_int, c_int64_t, c_loc
  use swivel_c, only: c_box => swivel_box, SWIVEL_SUCCESS
  use swivel_support, only: refuse, widen
  implicit none (type, external)
  private
  public :: box_for_c

  ! Index 1 is C's 0. The array is dense, with its axes from the fastest in `order`, unless there are `strides`.
  type, public :: swivel_box
    integer(c_int64_t), allocatable :: lower(:), upper(:), strides(:)
    integer, allocatable :: order(:)
  end type swivel_box

  interface swivel_box
    module procedure new_box
  end interface swivel_box

  ! `box` points into the other members.
  type, public :: converted_box
    type(c_box) :: box
    integer(c_int) :: rank = 0
    integer(c_int64_t), allocatable :: lower(:), upper(:), strides(:)
  end type converted_box

contains

  ! Takes integers of either kind. Anything else gives a box that planning refuses.
  type(swivel_box) function new_box(lower, upper, strides, order) result(box)
    class(*), intent(in) :: lower(:), upper(:)
    class(*), intent(in), optional :: strides(:)
    integer, intent(in), optional :: order(:)
    integer(c_int) :: status
    status = widen(box%upper, upper, "upper")
    if (status == SWIVEL_SUCCESS .and. present(strides)) status = widen(box%strides, strides, "strides")
    if (status == SWIVEL_SUCCESS) status = widen(box%lower, lower, "lower")
    if (present(order)) box%order = order
  end function new_box

  integer(c_int) function check_box(box, name) result(status)
    class(swivel_box), intent(in) :: box
    character(*), intent(in) :: name
    integer :: axis
    status = SWIVEL_SUCCESS
    if (.not. (allocated(box%lower) .and. allocated(box%upper))) then
      status = refuse("The " // name // " box needs bounds, as 32-bit or 64-bit integers.")
    else if (size(box%upper) /= size(box%lower) .or. size(box%lower) == 0) then
      status = refuse("The " // name // " box needs a lower and an upper bound on each axis.")
    else if (allocated(box%strides) .and. allocated(box%order)) then
      status = refuse("The " // name // " box has both strides and an order.")
    else if (allocated(box%strides)) then
      if (size(box%strides) /= size(box%lower)) status = refuse("The " // name // " box needs a stride for each axis.")
    else if (allocated(box%order)) then
      if (size(box%order) /= size(box%lower) .or. .not. all([(any(box%order == axis), axis=1, size(box%lower))])) then
        status = refuse("The order of the " // name // " box must list each axis once, counting from 1.")
      end if
    end if
  end function check_box

  ! Strides that would overflow are huge, which C refuses.
  pure function dense_strides(extents, order) result(strides)
    integer(c_int64_t), intent(in) :: extents(:)
    integer, intent(in) :: order(:)
    integer(c_int64_t) :: strides(size(extents)), stride, extent
    integer :: step
    stride = 1
    do step = 1, size(order)
      strides(order(step)) = stride
      extent = max(extents(order(step)), 1_c_int64_t)
      stride = min(stride, huge(stride) / extent) * extent
    end do
  end function dense_strides

  ! `name` is for messages. `ghosts` is how much longer than the box its array is on each axis.
  integer(c_int) function box_for_c(converted, box, name, ghosts) result(status)
    type(converted_box), intent(out), target :: converted
    class(swivel_box), intent(in) :: box
    character(*), intent(in) :: name
    integer(c_int64_t), intent(in), optional :: ghosts(:)
    integer(c_int64_t), allocatable :: extents(:)
    status = check_box(box, name)
    if (status /= SWIVEL_SUCCESS) return
    converted%rank = size(box%lower)
    allocate (converted%lower(converted%rank), source=box%lower - 1)
    allocate (converted%upper, source=box%upper)
    if (allocated(box%strides)) allocate (converted%strides, source=box%strides)
    if (allocated(box%order)) then
      allocate (extents(converted%rank), source=box%upper - box%lower + 1)
      if (present(ghosts)) extents(:) = extents + ghosts
      converted%strides = dense_strides(extents, box%order)
    end if
    converted%box%lower = c_loc(converted%lower)
    converted%box%upper = c_loc(converted%upper)
    if (allocated(converted%strides)) converted%box%strides = c_loc(converted%strides)
  end function box_for_c

end module swivel_boxes
