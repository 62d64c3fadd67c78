! Times the device layer from Fortran, beside the CUDA driver's own entry points.
program device_bench
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use swivel
  use vector_kernels, only: vector_axpy, vector_load, vector_set
  implicit none (type, external)

  interface
    type(c_ptr) function dlopen(file, flags) bind(C)
      import :: c_char, c_int, c_ptr
      implicit none (type, external)
      character(kind=c_char), intent(in) :: file(*)
      integer(c_int), value :: flags
    end function dlopen
    type(c_funptr) function dlsym(library, name) bind(C)
      import :: c_char, c_funptr, c_ptr
      implicit none (type, external)
      type(c_ptr), value :: library
      character(kind=c_char), intent(in) :: name(*)
    end function dlsym
  end interface

  abstract interface
    integer(c_int) function launch_call(f, gx, gy, gz, bx, by, bz, shared, stream, arguments, extra) bind(C)
      import :: c_int, c_ptr
      implicit none (type, external)
      type(c_ptr), value :: f, stream, arguments, extra
      integer(c_int), value :: gx, gy, gz, bx, by, bz, shared
    end function launch_call
    integer(c_int) function copy_call(to, from, bytes) bind(C)
      import :: c_int, c_ptr, c_size_t
      implicit none (type, external)
      type(c_ptr), value :: to, from
      integer(c_size_t), value :: bytes
    end function copy_call
    integer(c_int) function fill_call(to, word, count) bind(C)
      import :: c_int, c_ptr, c_size_t
      implicit none (type, external)
      type(c_ptr), value :: to
      integer(c_int), value :: word
      integer(c_size_t), value :: count
    end function fill_call
    integer(c_int) function stream_call(stream) bind(C)
      import :: c_int, c_ptr
      implicit none (type, external)
      type(c_ptr), value :: stream
    end function stream_call
  end interface

  enum, bind(C)
    enumerator :: TYPED_LAUNCH, UNTYPED_LAUNCH, UPLOAD, DOWNLOAD, COPY, FILL
  end enum
  integer, parameter :: LONGEST = 25, BATCH = 200
  procedure(launch_call), pointer :: raw_launch
  procedure(copy_call), pointer :: raw_upload, raw_download, raw_copy
  procedure(fill_call), pointer :: raw_fill
  procedure(stream_call), pointer :: raw_sync
  type(swivel_device) :: device
  type(swivel_device_info) :: info
  type(vector_set) :: kernels
  type(swivel_grid) :: grid
  type(c_ptr), target :: raw_x, raw_y, raw_arguments(4)
  type(c_ptr) :: raw_function
  real(real64), pointer :: x(:), y(:), pinned(:), host(:)
  real(real64), target :: a
  integer(int64), target :: n

  call swivel_check(swivel_device_open(device))
  call swivel_check(swivel_device_get_info(device, info))
  if (info%backend == "cuda") then
    call compare_with_driver()
  else
    print "(a)", "This needs a CUDA device."
  end if
  call swivel_device_close(device)

contains

  subroutine compare_with_driver()
    type(c_ptr) :: driver
    real(real64), pointer :: pageable(:)
    character(30) :: label
    integer :: power, calls
    call swivel_check(swivel_alloc(device, x, [2**LONGEST]))
    call swivel_check(swivel_alloc(device, y, shape(x)))
    call swivel_check(swivel_alloc(device, pinned, shape(x), SWIVEL_PINNED))
    call swivel_check(swivel_array_native(device, raw_x, x))
    call swivel_check(swivel_array_native(device, raw_y, y))
    call swivel_check(swivel_fill(device, x, 0.0_real64))
    call swivel_check(swivel_fill(device, y, 0.0_real64))
    pinned = 0
    driver = dlopen("libcuda.so.1" // c_null_char, 1)
    call c_f_procpointer(dlsym(driver, "cuLaunchKernel" // c_null_char), raw_launch)
    call c_f_procpointer(dlsym(driver, "cuMemcpyHtoD_v2" // c_null_char), raw_upload)
    call c_f_procpointer(dlsym(driver, "cuMemcpyDtoH_v2" // c_null_char), raw_download)
    call c_f_procpointer(dlsym(driver, "cuMemcpyDtoD_v2" // c_null_char), raw_copy)
    call c_f_procpointer(dlsym(driver, "cuMemsetD32_v2" // c_null_char), raw_fill)
    call c_f_procpointer(dlsym(driver, "cuStreamSynchronize" // c_null_char), raw_sync)
    call swivel_check(vector_load(kernels, device))
    n = 32
    a = 2
    grid = swivel_grid_over(n, 32)
    raw_function = swivel_function_native(kernels%axpy)
    raw_arguments = [c_loc(n), c_loc(a), c_loc(raw_x), c_loc(raw_y)]
    print "(a, t36, 3a12)", info%name, "Fortran us", "driver us", "ratio"
    call compare("typed launch", TYPED_LAUNCH, BATCH)
    call compare("swivel_launch", UNTYPED_LAUNCH, BATCH)

    allocate (pageable(size(x)), source=0.0_real64)
    do power = 9, LONGEST, 8
      calls = max(1, 2**(24 - power) / 800)
      write (label, "(i0, a)") 2**power / 128, " KiB"
      host => pinned(:2**power)
      call compare("upload, pinned, " // label, UPLOAD, calls)
      call compare("download, pinned, " // label, DOWNLOAD, calls)
      host => pageable(:2**power)
      call compare("upload, pageable, " // label, UPLOAD, calls)
      call compare("download, pageable, " // label, DOWNLOAD, calls)
      call compare("copy, " // label, COPY, calls)
      call compare("fill with a double, " // label, FILL, calls)
    end do
    deallocate (pageable)
  end subroutine compare_with_driver

  integer function from_fortran(job) result(status)
    integer, intent(in) :: job
    select case (job)
    case (TYPED_LAUNCH)
      status = vector_axpy(kernels, grid, n, a, x, y)
    case (UNTYPED_LAUNCH)
      status = swivel_launch(kernels%axpy, grid, [swivel_value(n), swivel_value(a), swivel_array(x), swivel_array(y)])
    case (UPLOAD)
      status = swivel_upload(device, x(:size(host)), host)
    case (DOWNLOAD)
      status = swivel_download(device, host, x(:size(host)))
    case (COPY)
      status = swivel_copy(device, y(:size(host)), x(:size(host)))
    case default
      status = swivel_fill(device, y(:size(host)), 1.0_real64)
      if (status == 0) status = raw_sync(c_null_ptr)
    end select
  end function from_fortran

  ! The driver may return from an upload, a copy or a fill before it is done, so each is waited for, as Swivel's is.
  integer function from_rival(job) result(status)
    integer, intent(in) :: job
    select case (job)
    case (TYPED_LAUNCH, UNTYPED_LAUNCH)
      status = raw_launch(raw_function, 1, 1, 1, 32, 1, 1, 0, c_null_ptr, c_loc(raw_arguments), c_null_ptr)
    case (UPLOAD)
      status = raw_upload(raw_x, c_loc(host(1)), host_bytes())
    case (DOWNLOAD)
      status = raw_download(c_loc(host(1)), raw_x, host_bytes())
    case (COPY)
      status = raw_copy(raw_y, raw_x, host_bytes())
    case default
      status = raw_fill(raw_y, 1, host_bytes() / 4)
    end select
    if (status == 0 .and. any(job == [UPLOAD, COPY, FILL])) status = raw_sync(c_null_ptr)
  end function from_rival

  integer(c_size_t) function host_bytes()
    host_bytes = 8 * size(host, kind=c_size_t)
  end function host_bytes

  ! The host's time for a call. A batch is too short to fill the queue, so the GPU does not set the pace.
  real(real64) function microseconds(job, calls, is_rival)
    integer, intent(in) :: job, calls
    logical, intent(in) :: is_rival
    integer(int64) :: start, finish, rate
    integer :: i
    call swivel_check(swivel_device_sync(device))
    call system_clock(start, rate)
    do i = 1, calls
      if (is_rival) then
        if (from_rival(job) /= 0) error stop "a rival's call failed"
      else
        if (from_fortran(job) /= 0) error stop swivel_last_error()
      end if
    end do
    call system_clock(finish)
    microseconds = 1e6_real64 * real(finish - start, real64) / real(rate * calls, real64)
  end function microseconds

  real(real64) function median(values)
    real(real64), intent(in) :: values(:)
    integer :: i
    median = minval(values, [(2 * count(values <= values(i)) > size(values), i=1, size(values))])
  end function median

  ! The two take turns.
  subroutine compare(label, job, calls)
    character(*), intent(in) :: label
    integer, intent(in) :: job, calls
    real(real64) :: times(min(101, 2 * calls + 13), 2)
    integer :: sample
    do sample = 1, size(times, 1)
      times(sample, 1) = microseconds(job, calls, .false.)
      times(sample, 2) = microseconds(job, calls, .true.)
    end do
    print "(a, t36, 3f12.3)", trim(label), median(times(:, 1)), median(times(:, 2)), median(times(:, 1) / times(:, 2))
  end subroutine compare

end program device_bench
