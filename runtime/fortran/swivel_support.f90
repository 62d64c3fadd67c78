! What Swivel's Fortran modules need to call C: strings, views of whole arrays, and integers of either kind.
module swivel_support
  use, intrinsic :: iso_c_binding, only: c_char, c_f_pointer, c_int, c_int32_t, c_int64_t, c_null_char, c_ptr, c_size_t
  use swivel_c, only: swivel_stream, swivel_view, swivel_view_refuse, SWIVEL_SUCCESS
  implicit none (type, external)
  private
  public :: c_string, check_permutation, copy_string, refuse, stream_or_main, view_of, widen, widen_size

  interface copy_string
    module procedure string_from_array, string_from_pointer
  end interface copy_string

  interface
    ! An assumed-size array has a negative size.
    type(swivel_view) function view_of(array) bind(C, name="swivel_fortran_view")
      import :: swivel_view
      implicit none (type, external)
      type(*), intent(in), target :: array(..)
    end function view_of
  end interface

contains

  ! Without trailing blanks, and with C's terminator.
  pure function c_string(text)
    character(*), intent(in) :: text
    character(len_trim(text) + 1, c_char) :: c_string
    c_string = text
    c_string(len(c_string):) = c_null_char
  end function c_string

  subroutine string_from_array(text, letters)
    character(:), allocatable, intent(out) :: text
    character(kind=c_char), intent(in) :: letters(:)
    integer :: length
    length = 0
    do while (letters(length + 1) /= c_null_char)
      length = length + 1
    end do
    allocate (character(length) :: text)
    if (length > 0) text(:) = transfer(letters(:length), text)
  end subroutine string_from_array

  subroutine string_from_pointer(text, address)
    character(:), allocatable, intent(out) :: text
    type(c_ptr), intent(in) :: address
    character(kind=c_char), pointer :: letters(:)
    call c_f_pointer(address, letters, [huge(0)])
    call string_from_array(text, letters)
  end subroutine string_from_pointer

  ! Sets the last error, and gives SWIVEL_ERROR_INVALID_ARGUMENT.
  integer(c_int) function refuse(message)
    character(*), intent(in) :: message
    refuse = swivel_view_refuse(c_string(message))
  end function refuse

  type(swivel_stream) function stream_or_main(stream)
    type(swivel_stream), intent(in), optional :: stream
    stream_or_main = swivel_stream()
    if (present(stream)) stream_or_main = stream
  end function stream_or_main

  integer(c_int) function widen(wide, values, name) result(status)
    integer(c_int64_t), allocatable, intent(out) :: wide(:)
    class(*), intent(in) :: values(:)
    character(*), intent(in) :: name
    status = SWIVEL_SUCCESS
    select type (values)
    type is (integer(c_int32_t))
      wide = values
    type is (integer(c_int64_t))
      wide = values
    class default
      status = refuse("The argument '" // name // "' must hold 32-bit or 64-bit integers.")
    end select
  end function widen

  integer(c_int) function widen_size(wide, bytes, name) result(status)
    integer(c_size_t), intent(out) :: wide
    class(*), intent(in) :: bytes
    character(*), intent(in) :: name
    select type (bytes)
    type is (integer(c_int32_t))
      wide = bytes
    type is (integer(c_int64_t))
      wide = bytes
    class default
      wide = -1
    end select
    status = SWIVEL_SUCCESS
    if (wide < 0) status = refuse("The argument '" // name // "' must be a 32-bit or 64-bit integer, and not negative.")
  end function widen_size

  ! C checks this too, but would count the axes from 0 in its message.
  integer(c_int) function check_permutation(perm, axes) result(status)
    integer, intent(in) :: perm(:), axes
    character(100) :: message
    integer :: axis
    status = SWIVEL_SUCCESS
    if (size(perm) /= axes) then
      write (message, "(a, i0, a, i0, a)") "The permutation has ", size(perm), " entries, but there are ", axes, " axes."
      status = refuse(message)
      return
    end if
    do axis = 1, axes
      if (any(perm == axis)) cycle
      write (message, "(a, i0, a, i0, a)") "The permutation lacks axis ", axis, "; the axes are 1 to ", axes, "."
      status = refuse(message)
      return
    end do
  end function check_permutation

end module swivel_support
