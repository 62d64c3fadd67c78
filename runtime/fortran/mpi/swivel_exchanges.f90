! What a reshape or halo plan does beside swivel_execute, with whole arrays. `swivel_mpi` renames f_NAME to swivel_NAME.
module swivel_exchanges
  use, intrinsic :: iso_c_binding, only: c_int, c_ptr, c_size_t
  use swivel_c, only: swivel_plan, swivel_stream, swivel_view
  use swivel_support, only: copy_string, stream_or_main, view_of, widen_size
  implicit none (type, external)
  private
  public :: f_execute_fields, f_plan_alloc, f_plan_free, f_plan_transport, f_start, f_start_fields, swivel_field, swivel_finish

  interface
    integer(c_int) function swivel_view_exchange(plan, count, out, in, stream, is_split) bind(C)
      import :: c_int, swivel_plan, swivel_stream, swivel_view
      implicit none (type, external)
      type(swivel_plan), value :: plan
      integer(c_int), value :: count, is_split
      type(swivel_view), intent(in) :: out(*), in(*)
      type(swivel_stream), value :: stream
    end function swivel_view_exchange

    integer(c_int) function swivel_finish(plan) bind(C)
      import :: c_int, swivel_plan
      implicit none (type, external)
      type(swivel_plan), value :: plan
    end function swivel_finish

    integer(c_int) function swivel_view_plan_alloc(plan, address, bytes, status) bind(C)
      import :: c_int, c_ptr, c_size_t, swivel_plan
      implicit none (type, external)
      type(swivel_plan), value :: plan
      type(c_ptr), intent(out) :: address
      integer(c_size_t), value :: bytes
      integer(c_int), value :: status
    end function swivel_view_plan_alloc

    integer(c_int) function c_plan_free(plan, address) bind(C, name="swivel_plan_free")
      import :: c_int, c_ptr, swivel_plan
      implicit none (type, external)
      type(swivel_plan), value :: plan
      type(c_ptr), value :: address
    end function c_plan_free

    type(c_ptr) function c_plan_transport(plan) bind(C, name="swivel_plan_transport")
      import :: c_ptr, swivel_plan
      implicit none (type, external)
      type(swivel_plan), value :: plan
    end function c_plan_transport
  end interface

contains

  ! An entry for a list of fields. The array must be a pointer or a target, since it is written through the list.
  type(swivel_view) function swivel_field(array)
    type(*), intent(in), target :: array(..)
    swivel_field = view_of(array)
  end function swivel_field

  integer(c_int) function f_execute_fields(plan, fields, stream) result(status)
    type(swivel_plan), intent(in) :: plan
    type(swivel_view), intent(in) :: fields(:)
    type(swivel_stream), intent(in), optional :: stream
    status = swivel_view_exchange(plan, size(fields, kind=c_int), fields, fields, stream_or_main(stream), 0)
  end function f_execute_fields

  integer(c_int) function f_start_fields(plan, fields, stream) result(status)
    type(swivel_plan), intent(in) :: plan
    type(swivel_view), intent(in) :: fields(:)
    type(swivel_stream), intent(in), optional :: stream
    status = swivel_view_exchange(plan, size(fields, kind=c_int), fields, fields, stream_or_main(stream), 1)
  end function f_start_fields

  ! Without `in`, the plan works in place. The arrays must be pointers or targets, since swivel_finish uses them.
  integer(c_int) function f_start(plan, out, in, stream) result(status)
    type(swivel_plan), intent(in) :: plan
    type(*), intent(inout), target :: out(..)
    type(*), intent(in), optional, target :: in(..)
    type(swivel_stream), intent(in), optional :: stream
    type(swivel_view) :: out_view(1), in_view(1)
    out_view = view_of(out)
    in_view = out_view
    if (present(in)) in_view = view_of(in)
    status = swivel_view_exchange(plan, 1, out_view, in_view, stream_or_main(stream), 1)
  end function f_start

  ! Give the address to c_f_pointer.
  integer(c_int) function f_plan_alloc(plan, address, bytes) result(status)
    type(swivel_plan), intent(in) :: plan
    type(c_ptr), intent(out) :: address
    class(*), intent(in) :: bytes
    integer(c_size_t) :: wide
    status = widen_size(wide, bytes, "bytes")
    status = swivel_view_plan_alloc(plan, address, wide, status)
  end function f_plan_alloc

  integer(c_int) function f_plan_free(plan, address) result(status)
    type(swivel_plan), intent(in) :: plan
    type(c_ptr), intent(in) :: address
    status = c_plan_free(plan, address)
  end function f_plan_free

  function f_plan_transport(plan) result(text)
    type(swivel_plan), intent(in) :: plan
    character(:), allocatable :: text
    call copy_string(text, c_plan_transport(plan))
  end function f_plan_transport

end module swivel_exchanges
