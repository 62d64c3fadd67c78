# The suites of the device layer and of the module `swivel`, with the examples that they run.
LAUNCHERS := examples/generated/common

$(BUILD)/obj/tests/device/%.o $(BUILD)/obj/$(LAUNCHERS)/%.o: LOCAL_FLAGS += -I$(LAUNCHERS)/include
$(BUILD)/tests/device_test: $(call objects,$(LAUNCHERS)/vector_kernels.c)
TIDY_FLAGS += -I$(LAUNCHERS)/include

SANITIZED_SUITES += device-asan threads-asan threads-tsan
# Not MPI, which leaks by itself, nor allocations of gigabytes, which take the sanitizer seconds.
test-device-asan: TEST_FLAGS = --filter '@(devices|kernels|memory|offload|streams)/!(closing_*|offsets_*)'
test-device test-fortran: standins

# Modules that only examples use stay out of the folder that is installed.
EXAMPLE_MODULES := $(BUILD)/examples/modules
$(EXAMPLE_MODULES)/vector_kernels.o: $(LAUNCHERS)/fortran/vector_kernels.f90 $(BUILD)/lib/libswivel_fortran.a
	@mkdir -p $(@D)
	$(FC) $(FORTRAN_FLAGS) -J$(@D) -c $< -o $@
$(BUILD)/examples/own_kernel $(BUILD)/tests/bench/device: $(EXAMPLE_MODULES)/vector_kernels.o
$(BUILD)/examples/own_kernel $(BUILD)/tests/bench/device: LOCAL_FFLAGS = -I$(EXAMPLE_MODULES)

# The benchmark of every feature is one program in two languages.
FEATURES := $(if $(HAVE_MPI_FORTRAN),$(BUILD)/tests/bench/features/features)
$(FEATURES): tests/bench/features/from_fortran.f90 $(patsubst %.c,$(BUILD)/obj/mpi/%.o,$(wildcard tests/bench/features/*.c)) \
    $(patsubst %,$(BUILD)/lib/libswivel%.a,_mpi_fortran _fortran _mpi) $(BUILD)/lib/libswivel.a
	@mkdir -p $(@D)
	$(MPIFC) $(FORTRAN_FLAGS) -J$(@D) $^ -pthread $(LIBRARY_LIBS) -o $@
test-programs bench: $(FEATURES)

# Without GCC's compiler for NVIDIA GPUs, the offload examples' loops run on the host.
NVPTX_FLAGS := -foffload=nvptx-none -foffload-options=nvptx-none=-misa=sm_80 -no-pie
OFFLOAD_FLAGS ?= $(if $(wildcard $(shell $(FC) -print-prog-name=accel/nvptx-none/mkoffload)),$(NVPTX_FLAGS),-foffload=disable)
OFFLOAD_EXAMPLES := $(if $(HAVE_MPI_FORTRAN),$(if $(findstring gfortran,$(FC)),$(BUILD)/examples/offload/openacc $(BUILD)/examples/offload/openmp))
$(OFFLOAD_EXAMPLES): $(BUILD)/%: examples/offload/dense_algebra.f90 %.f90 \
    $(patsubst %,$(BUILD)/lib/libswivel%.a,_mpi_fortran _fortran _mpi) $(BUILD)/lib/libswivel.a
	@mkdir -p $@.modules
	$(MPIFC) $(FORTRAN_FLAGS) -f$(@F) $(OFFLOAD_FLAGS) -J$@.modules $^ -pthread $(LIBRARY_LIBS) -o $@

# The module `swivel` from a second compiler. Each source comes after the modules that it uses.
FLANG ?= $(shell command -v flang-new-19)
FLANG_FIRST := out/common/fortran/swivel_c.f90 runtime/fortran/swivel_support.f90 out/common/fortran/swivel_plan_options.f90 \
    runtime/fortran/swivel_regions.f90
$(BUILD)/flang/%.o: runtime/fortran/%.c runtime/fortran/view_of.h
	@mkdir -p $(@D)
	$(CC) $(COMPILE_FLAGS) -I$(dir $(realpath $(FLANG)))../include/flang -fPIC -c $< -o $@
$(BUILD)/flang/whole_arrays: $(FLANG_FIRST) $(filter-out $(FLANG_FIRST),$(wildcard runtime/fortran/*.f90)) \
    out/common/fortran/swivel_arrays.f90 out/common/fortran/swivel.f90 tests/fortran/programs/whole_arrays.f90 \
    $(patsubst runtime/fortran/%.c,$(BUILD)/flang/%.o,$(wildcard runtime/fortran/*.c)) $(BUILD)/lib/libswivel.a
	@mkdir -p $(@D)
	$(FLANG) $(FLANG_FLAGS) -J$(@D) $^ -L$(dir $(realpath $(FLANG)))../lib $(LIBRARY_LIBS) -o $@

test-device: $(if $(SANITIZE),,$(if $(LUA_LIBS),$(GEN)) $(if $(HAVE_FORTRAN),$(EXAMPLE_MODULES)/vector_kernels.o))

DEVICE_EXAMPLES := $(addprefix $(BUILD)/examples/,driver_launch hip_memory own_kernel own_source queues sections transpose)
test-fortran: $(filter $(DEVICE_EXAMPLES),$(C_PROGRAMS) $(FORTRAN_PROGRAMS))
test-fortran test-programs: $(OFFLOAD_EXAMPLES) $(if $(FLANG),$(BUILD)/flang/whole_arrays)
