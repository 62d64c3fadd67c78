! Plans reshapes and halo exchanges, for the communicators of `mpi` and of `mpi_f08`.
module swivel_reshapes
  use, intrinsic :: iso_c_binding, only: c_int, c_int64_t, c_size_t
  use mpi_f08, only: MPI_Comm
  use swivel_boxes, only: box_for_c, converted_box, swivel_box
  use swivel_c, only: c_box => swivel_box, c_decomposition => swivel_decomposition, c_options => swivel_options, &
                      swivel_device, swivel_plan, SWIVEL_SUCCESS
  use swivel_collectives, only: swivel_view_agree
  use swivel_decompositions, only: swivel_decomposition
  use swivel_plan_options, only: options_for_c, swivel_options
  use swivel_support, only: refuse, widen_size
  implicit none (type, external)
  private
  public :: swivel_plan_halo, swivel_plan_redistribute, swivel_plan_reshape

  ! Ghost layers on each axis. `above` is by default `below`, and no axis is periodic.
  type, public :: swivel_halo
    integer, allocatable :: below(:), above(:)
    logical, allocatable :: periodic(:)
    logical :: faces_only = .false.
    integer :: fields = 1
  end type swivel_halo

  interface swivel_plan_reshape
    module procedure plan_reshape, plan_reshape_f08
  end interface swivel_plan_reshape

  interface swivel_plan_redistribute
    module procedure plan_redistribute, plan_redistribute_f08
  end interface swivel_plan_redistribute

  interface swivel_plan_halo
    module procedure plan_halo, plan_halo_f08
  end interface swivel_plan_halo

  interface
    integer(c_int) function swivel_view_plan_reshape(plan, device, comm, rank, in, out, element_bytes, options) bind(C)
      import :: c_box, c_int, c_options, c_size_t, swivel_device, swivel_plan
      implicit none (type, external)
      type(swivel_plan), intent(out) :: plan
      type(swivel_device), value :: device
      integer(c_int), value :: comm, rank
      type(c_box), intent(in) :: in, out
      integer(c_size_t), value :: element_bytes
      type(c_options), intent(in) :: options
    end function swivel_view_plan_reshape

    integer(c_int) function swivel_view_plan_redistribute(plan, device, comm, decomposition, from, to, element_bytes, &
                                                          options) bind(C)
      import :: c_decomposition, c_int, c_options, c_size_t, swivel_device, swivel_plan
      implicit none (type, external)
      type(swivel_plan), intent(out) :: plan
      type(swivel_device), value :: device
      integer(c_int), value :: comm, from, to
      type(c_decomposition), intent(in) :: decomposition
      integer(c_size_t), value :: element_bytes
      type(c_options), intent(in) :: options
    end function swivel_view_plan_redistribute

    integer(c_int) function swivel_view_plan_halo(plan, device, comm, rank, interior, below, above, periodic, faces_only, &
                                                  fields, element_bytes, options) bind(C)
      import :: c_box, c_int, c_int64_t, c_options, c_size_t, swivel_device, swivel_plan
      implicit none (type, external)
      type(swivel_plan), intent(out) :: plan
      type(swivel_device), value :: device
      integer(c_int), value :: comm, rank, faces_only, fields
      type(c_box), intent(in) :: interior
      integer(c_int64_t), intent(in) :: below(*), above(*)
      integer(c_int), intent(in) :: periodic(*)
      integer(c_size_t), value :: element_bytes
      type(c_options), intent(in) :: options
    end function swivel_view_plan_halo
  end interface

contains

  integer(c_int) function plan_reshape(plan, device, comm, in, out, element_bytes, options) result(status)
    type(swivel_plan), intent(out) :: plan
    type(swivel_device), intent(in) :: device
    integer, intent(in) :: comm
    class(swivel_box), intent(in) :: in, out
    class(*), intent(in) :: element_bytes
    type(swivel_options), intent(in), optional, target :: options
    type(converted_box), target :: from, to
    integer(c_size_t) :: bytes
    status = widen_size(bytes, element_bytes, "element_bytes")
    if (status == SWIVEL_SUCCESS) status = box_for_c(from, in, "input")
    if (status == SWIVEL_SUCCESS) status = box_for_c(to, out, "output")
    if (status == SWIVEL_SUCCESS .and. from%rank /= to%rank) status = refuse("The boxes have different numbers of axes.")
    status = swivel_view_agree(comm, status)
    if (status /= SWIVEL_SUCCESS) return
    status = swivel_view_plan_reshape(plan, device, comm, from%rank, from%box, to%box, bytes, options_for_c(options))
  end function plan_reshape

  integer(c_int) function plan_reshape_f08(plan, device, comm, in, out, element_bytes, options) result(status)
    type(swivel_plan), intent(out) :: plan
    type(swivel_device), intent(in) :: device
    type(MPI_Comm), intent(in) :: comm
    class(swivel_box), intent(in) :: in, out
    class(*), intent(in) :: element_bytes
    type(swivel_options), intent(in), optional, target :: options
    status = plan_reshape(plan, device, comm%MPI_VAL, in, out, element_bytes, options)
  end function plan_reshape_f08

  integer(c_int) function plan_redistribute(plan, device, comm, decomposition, from, to, element_bytes, options) result(status)
    type(swivel_plan), intent(out) :: plan
    type(swivel_device), intent(in) :: device
    integer, intent(in) :: comm, from, to
    type(swivel_decomposition), intent(in) :: decomposition
    class(*), intent(in) :: element_bytes
    type(swivel_options), intent(in), optional, target :: options
    integer(c_size_t) :: bytes
    status = swivel_view_agree(comm, widen_size(bytes, element_bytes, "element_bytes"))
    if (status /= SWIVEL_SUCCESS) return
    status = swivel_view_plan_redistribute(plan, device, comm, decomposition%for_c, from, to, bytes, options_for_c(options))
  end function plan_redistribute

  integer(c_int) function plan_redistribute_f08(plan, device, comm, decomposition, from, to, element_bytes, options) &
    result(status)
    type(swivel_plan), intent(out) :: plan
    type(swivel_device), intent(in) :: device
    type(MPI_Comm), intent(in) :: comm
    type(swivel_decomposition), intent(in) :: decomposition
    integer, intent(in) :: from, to
    class(*), intent(in) :: element_bytes
    type(swivel_options), intent(in), optional, target :: options
    status = plan_redistribute(plan, device, comm%MPI_VAL, decomposition, from, to, element_bytes, options)
  end function plan_redistribute_f08

  integer(c_int) function complete_halo(below, above, periodic, halo, axes) result(status)
    integer(c_int64_t), allocatable, intent(out) :: below(:), above(:)
    integer(c_int), allocatable, intent(out) :: periodic(:)
    type(swivel_halo), intent(in) :: halo
    integer, intent(in) :: axes
    status = SWIVEL_SUCCESS
    below = [integer(c_int64_t) ::]
    if (allocated(halo%below)) below = halo%below
    above = below
    if (allocated(halo%above)) above = halo%above
    periodic = spread(0, 1, axes)
    if (allocated(halo%periodic)) periodic = merge(1, 0, halo%periodic)
    if (any([size(below), size(above), size(periodic)] /= axes)) then
      status = refuse("The halo's 'below', 'above' and 'periodic' need a value for each axis of the interior box.")
    end if
  end function complete_halo

  integer(c_int) function plan_halo(plan, device, comm, interior, halo, element_bytes, options) result(status)
    type(swivel_plan), intent(out) :: plan
    type(swivel_device), intent(in) :: device
    integer, intent(in) :: comm
    class(swivel_box), intent(in) :: interior
    type(swivel_halo), intent(in) :: halo
    class(*), intent(in) :: element_bytes
    type(swivel_options), intent(in), optional, target :: options
    type(converted_box), target :: own
    integer(c_int64_t), allocatable :: below(:), above(:)
    integer(c_int), allocatable :: periodic(:)
    integer(c_size_t) :: bytes
    status = widen_size(bytes, element_bytes, "element_bytes")
    if (status == SWIVEL_SUCCESS) status = box_for_c(own, interior, "interior")
    if (status == SWIVEL_SUCCESS) status = complete_halo(below, above, periodic, halo, own%rank)
    if (status == SWIVEL_SUCCESS) status = box_for_c(own, interior, "interior", below + above)
    status = swivel_view_agree(comm, status)
    if (status /= SWIVEL_SUCCESS) return
    status = swivel_view_plan_halo(plan, device, comm, own%rank, own%box, below, above, periodic, &
                                   merge(1, 0, halo%faces_only), halo%fields, bytes, options_for_c(options))
  end function plan_halo

  integer(c_int) function plan_halo_f08(plan, device, comm, interior, halo, element_bytes, options) result(status)
    type(swivel_plan), intent(out) :: plan
    type(swivel_device), intent(in) :: device
    type(MPI_Comm), intent(in) :: comm
    class(swivel_box), intent(in) :: interior
    type(swivel_halo), intent(in) :: halo
    class(*), intent(in) :: element_bytes
    type(swivel_options), intent(in), optional, target :: options
    status = plan_halo(plan, device, comm%MPI_VAL, interior, halo, element_bytes, options)
  end function plan_halo_f08

end module swivel_reshapes
