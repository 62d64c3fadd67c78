! The twins of the calls in features.c, as a Fortran program would make them.
module from_fortran
  use, intrinsic :: iso_c_binding, only: c_char, c_double, c_f_pointer, c_int, c_int64_t, c_null_char, c_ptr
  use mpi_f08, only: MPI_COMM_WORLD
  use swivel_mpi
  implicit none (type, external)
  private

  integer, parameter :: MOST_THINGS = 10000, ELEMENT = 8, SMALL_ARRAY = 512, GHOSTS = 2, REGION = 4, THREADS = 256

  ! As in feature.h.
  type, bind(C) :: feature_job
    type(swivel_device) :: device
    type(swivel_plan) :: plan
    type(swivel_module) :: module
    type(swivel_function) :: function
    integer(c_int64_t) :: count, nx, ny, nz
    integer(c_int) :: rank, ranks
    type(c_ptr) :: in_array, out_array, in, out, pageable, pinned, arrays(MOST_THINGS), things(MOST_THINGS)
    character(kind=c_char) :: text(2**16)
  end type feature_job

  type :: array_pointer
    real(c_double), pointer :: values(:)
  end type array_pointer

  type(feature_job), bind(C), public :: job
  real(c_double), pointer, dimension(:, :, :) :: in, out, pageable, pinned
  real(c_double), pointer :: out_list(:), in_matrices(:, :, :), out_matrices(:, :, :), room(:, :, :)
  type(array_pointer) :: live(MOST_THINGS)
  character(:), allocatable :: text

contains

  subroutine fortran_see_job() bind(C)
    integer :: i
    call c_f_pointer(job%in_array, in, [job%nx, job%ny, job%nz])
    call c_f_pointer(job%out_array, out, shape(in))
    call c_f_pointer(job%pageable, pageable, shape(in))
    call c_f_pointer(job%pinned, pinned, shape(in))
    call c_f_pointer(job%out_array, room, shape(in) + 2 * GHOSTS)
    call c_f_pointer(job%out_array, out_list, [job%count])
    call c_f_pointer(job%in_array, in_matrices, [REGION, REGION, int(job%count)])
    call c_f_pointer(job%out_array, out_matrices, shape(in_matrices))
    do i = 1, MOST_THINGS
      call c_f_pointer(job%arrays(i), live(i)%values, [1])
    end do
    text = repeat(" ", findloc(job%text, c_null_char, 1) - 1)
    if (len(text) > 0) text(:) = transfer(job%text(:len(text)), text)
  end subroutine fortran_see_job

  subroutine fortran_devices() bind(C)
    type(swivel_device) :: devices(job%count)
    integer :: i
    do i = 1, size(devices)
      call swivel_check(swivel_device_open(devices(i)))
    end do
    do i = 1, size(devices)
      call swivel_device_close(devices(i))
    end do
  end subroutine fortran_devices

  subroutine fortran_allocate() bind(C)
    integer :: i
    do i = 1, int(job%count)
      call swivel_check(swivel_alloc(job%device, live(i)%values, [SMALL_ARRAY]))
    end do
    do i = 1, int(job%count)
      call swivel_check(swivel_free(job%device, live(i)%values))
    end do
  end subroutine fortran_allocate

  subroutine fortran_gather() bind(C)
    integer :: i
    do i = 1, int(job%count)
      call swivel_check(swivel_fill(job%device, live(i)%values, 1.5_c_double))
    end do
    do i = 1, int(job%count)
      call swivel_check(swivel_copy_async(job%device, out_list(i:i), live(i)%values))
    end do
  end subroutine fortran_gather

  subroutine fortran_streams() bind(C)
    type(swivel_stream) :: streams(job%count)
    integer :: i
    do i = 1, size(streams)
      call swivel_check(swivel_stream_create(job%device, streams(i)))
    end do
    call swivel_check(swivel_device_check(job%device))
    do i = 1, size(streams)
      call swivel_stream_destroy(streams(i))
    end do
  end subroutine fortran_streams

  subroutine fortran_events() bind(C)
    type(swivel_event), save :: events(MOST_THINGS)
    logical :: is_done
    integer :: i
    do i = 1, int(job%count)
      call swivel_check(swivel_event_create(job%device, events(i)))
    end do
    do i = 1, int(job%count)
      call swivel_check(swivel_event_record(events(i)))
    end do
    do i = 1, int(job%count)
      call swivel_check(swivel_event_sync(events(i)))
      call swivel_check(swivel_event_query(events(i), is_done))
      if (.not. is_done) error stop "an event is not reached"
      call swivel_event_destroy(events(i))
    end do
  end subroutine fortran_events

  subroutine fortran_pageable() bind(C)
    call swivel_check(swivel_download(job%device, pageable, in))
    call swivel_check(swivel_upload(job%device, out, pageable))
  end subroutine fortran_pageable

  subroutine fortran_pinned() bind(C)
    call swivel_check(swivel_download_async(job%device, pinned, in))
    call swivel_check(swivel_upload_async(job%device, out, pinned))
  end subroutine fortran_pinned

  subroutine fortran_copy() bind(C)
    call swivel_check(swivel_copy_async(job%device, out, in))
  end subroutine fortran_copy

  subroutine fortran_fill() bind(C)
    call swivel_check(swivel_fill(job%device, out, 1.5_c_double))
  end subroutine fortran_fill

  subroutine fortran_execute() bind(C)
    call swivel_check(swivel_execute(job%plan, room, in))
  end subroutine fortran_execute

  subroutine fortran_execute_in_place() bind(C)
    call swivel_check(swivel_execute(job%plan, room))
  end subroutine fortran_execute_in_place

  subroutine fortran_execute_regions() bind(C)
    call swivel_check(swivel_execute(job%plan, out_matrices, in_matrices))
  end subroutine fortran_execute_regions

  subroutine plan_transpose(options)
    type(swivel_options), intent(in) :: options
    call swivel_plan_destroy(job%plan)
    call swivel_check(swivel_plan_transpose(job%plan, job%device, in, [2, 3, 1], options))
  end subroutine plan_transpose

  subroutine fortran_transpose() bind(C)
    call plan_transpose(swivel_options())
  end subroutine fortran_transpose

  subroutine fortran_arithmetic() bind(C)
    call plan_transpose(swivel_options(arithmetic=swivel_arithmetic(SWIVEL_DOUBLE, alpha=2, beta=-1)))
  end subroutine fortran_arithmetic

  subroutine fortran_in_place() bind(C)
    call plan_transpose(swivel_options(in_place=.true.))
  end subroutine fortran_in_place

  subroutine fortran_section() bind(C)
    type(swivel_region) :: regions(1)
    call swivel_plan_destroy(job%plan)
    call swivel_check(swivel_region_of(regions(1), out, out(:job%nx / 2, :, :), in, in(::2, :, job%nz:1:-1)))
    call swivel_check(swivel_plan_copy(job%plan, job%device, regions, ELEMENT))
  end subroutine fortran_section

  subroutine fortran_regions() bind(C)
    type(swivel_region) :: regions(job%count)
    integer :: i
    call swivel_plan_destroy(job%plan)
    do i = 1, size(regions)
      call swivel_check(swivel_region_of(regions(i), out_matrices, out_matrices(:, :, i), &
                                         in_matrices, in_matrices(:, :, job%count + 1 - i), [2, 1]))
    end do
    call swivel_check(swivel_plan_copy(job%plan, job%device, regions, ELEMENT))
  end subroutine fortran_regions

  subroutine fortran_module() bind(C)
    character(32) :: name
    integer :: i
    call swivel_check(swivel_module_compile(job%module, job%device, text))
    do i = 1, int(job%count)
      write (name, "(a, i0)") "set_", i - 1
      call swivel_check(swivel_module_function(job%module, job%function, name))
    end do
    call swivel_module_unload(job%module)
  end subroutine fortran_module

  subroutine fortran_launch() bind(C)
    call swivel_check(swivel_launch(job%function, swivel_grid_over(job%count, THREADS), &
                                    [swivel_array(out), swivel_value(job%count)]))
  end subroutine fortran_launch

  subroutine fortran_decompose() bind(C)
    type(swivel_decomposition) :: cube
    type(swivel_part) :: part
    integer(c_int64_t) :: elements
    integer :: i
    cube = swivel_decomposition([1000, 1000, 1000])
    elements = 0
    do i = 1, int(job%count)
      call swivel_check(swivel_decompose(part, cube, SWIVEL_BRICKS, int(job%count), i - 1))
      elements = elements + part%elements
    end do
    if (elements /= 1000**3) error stop "the parts do not make the grid"
  end subroutine fortran_decompose

  type(swivel_box) function slab(nx)
    integer(c_int64_t), intent(in) :: nx
    slab = swivel_box([integer(c_int64_t) :: 1, 1, job%nz * job%rank + 1], [nx, job%ny, job%nz * (job%rank + 1)])
  end function slab

  subroutine fortran_reshape() bind(C)
    call swivel_plan_destroy(job%plan)
    call swivel_check(swivel_plan_redistribute(job%plan, job%device, MPI_COMM_WORLD, &
                                               swivel_decomposition([job%nx, job%ny, job%nz * job%ranks], [1, 0]), &
                                               SWIVEL_X_PENCILS, SWIVEL_Z_PENCILS, ELEMENT))
  end subroutine fortran_reshape

  subroutine fortran_halo() bind(C)
    call swivel_plan_destroy(job%plan)
    call swivel_check(swivel_plan_halo(job%plan, job%device, MPI_COMM_WORLD, slab(job%nx), &
                                       swivel_halo(below=[GHOSTS, GHOSTS, GHOSTS], periodic=[.true., .true., .true.]), ELEMENT))
  end subroutine fortran_halo

  subroutine fortran_fft() bind(C)
    call swivel_plan_destroy(job%plan)
    call swivel_check(swivel_plan_fft(job%plan, job%device, MPI_COMM_WORLD, [job%nx, job%ny, job%nz * job%ranks], &
                                      slab(job%nx), slab(job%nx / 2 + 1), SWIVEL_FFT_REAL_FORWARD, SWIVEL_DOUBLE))
  end subroutine fortran_fft

  subroutine fortran_export_tuning() bind(C)
    call swivel_check(swivel_tuning_export(text))
  end subroutine fortran_export_tuning

  subroutine fortran_import_tuning() bind(C)
    call swivel_check(swivel_tuning_import(text))
  end subroutine fortran_import_tuning

end module from_fortran
