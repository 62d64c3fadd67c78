# libswivel_mpi, and the programs that use it: X.c or X.f90 in examples/mpi, tests/bench/mpi or tests/NAME/mpi becomes
# $(BUILD)/FOLDER/X. MPI's ABI differs between implementations, so these alone go through MPICC and MPIFC.
MPICC ?= mpicc
MPIFC ?= $(subst mpicc,mpifort,$(MPICC))
HAVE_MPI := $(shell command -v $(MPICC))
HAVE_MPI_FORTRAN := $(if $(and $(HAVE_MPI),$(HAVE_FORTRAN)),$(shell command -v $(MPIFC)))
# For tools that cannot run the wrapper.
MPI_INCLUDES = $(patsubst -I%,-isystem %,$(filter -I%,$(shell $(MPICC) -show)))

MPI_SOURCES := $(wildcard $(foreach layer,transport reshape fft fft/plan fft/gpu,runtime/$(layer)/*.c $(BACKENDS:%=runtime/$(layer)/%/*.c)))
MPI_FOLDERS := examples/mpi $(wildcard tests/*/mpi)
MPI_PROGRAM_SOURCES := $(wildcard $(MPI_FOLDERS:%=%/*.c))
MPI_FORTRAN_SOURCES := $(wildcard runtime/fortran/mpi/*.f90)
MPI_C_PROGRAMS := $(if $(HAVE_MPI),$(MPI_PROGRAM_SOURCES:%.c=$(BUILD)/%))
MPI_FORTRAN_PROGRAMS := $(if $(HAVE_MPI_FORTRAN),$(patsubst %.f90,$(BUILD)/%,$(wildcard $(MPI_FOLDERS:%=%/*.f90))))

all: $(if $(HAVE_MPI),$(BUILD)/lib/libswivel_mpi.so $(BUILD)/lib/libswivel_mpi.a)
all: $(if $(HAVE_MPI_FORTRAN),$(BUILD)/lib/libswivel_mpi_fortran.a)

# The static library and the C programs below the folder $(BUILD)/$(2), with the wrapper $(1).
define mpi_rules
$(BUILD)/obj/mpi/$(2)%.o: %.c
	@mkdir -p $$(@D)
	OMPI_CC="$$(CC)" MPICH_CC="$$(CC)" $(1) $$(COMPILE_FLAGS) -Itests -fPIC -fvisibility=hidden $$(WARNINGS) \
	    $$(SANITIZER) $$(CFLAGS) -MMD -MP -c $$< -o $$@

$(BUILD)/$(2)lib/libswivel_mpi.a: $(MPI_SOURCES:%.c=$(BUILD)/obj/mpi/$(2)%.o)

$(MPI_PROGRAM_SOURCES:%.c=$(BUILD)/$(2)%): $(BUILD)/$(2)%: $(BUILD)/obj/mpi/$(2)%.o $(BUILD)/$(2)lib/libswivel_mpi.a \
    $(BUILD)/lib/libswivel.a
	@mkdir -p $$(@D)
	$(1) -pthread $$(SANITIZER) $$(CFLAGS) $$(LDFLAGS) $$^ $$(LOCAL_LIBS) $$(LIBRARY_LIBS) -o $$@
endef
$(eval $(call mpi_rules,$(MPICC),))

# libswivel_mpi builds on the layers inside libswivel, and shares its error message, so those are visible to it.
$(filter $(BUILD)/obj/runtime/% $(BUILD)/obj/out/common/%,$(LIBRARY_OBJECTS)): \
    override CFLAGS += -fvisibility=default -fno-semantic-interposition

$(BUILD)/lib/libswivel_mpi.so: $(MPI_SOURCES:%.c=$(BUILD)/obj/mpi/%.o) $(BUILD)/lib/libswivel.so
	$(MPICC) -pthread $(SANITIZER) $(CFLAGS) $(LDFLAGS) $(SHARED) -Wl,-rpath,'$$ORIGIN' $(filter %.o,$^) \
	    -L$(@D) -lswivel $(LIBRARY_LIBS) -o $@
	$(LINK_SONAME)

$(MPI_FORTRAN_SOURCES:%=$(BUILD)/obj/%.o) $(MPI_FORTRAN_PROGRAMS): private override FC := $(MPIFC)
$(call order_modules,$(MPI_FORTRAN_SOURCES),$(FORTRAN_SOURCES) $(MPI_FORTRAN_SOURCES))

$(BUILD)/lib/libswivel_mpi_fortran.a: $(MPI_FORTRAN_SOURCES:%=$(BUILD)/obj/%.o) \
    $(patsubst %.c,$(BUILD)/obj/mpi/%.o,$(wildcard runtime/fortran/mpi/*.c))

$(MPI_FORTRAN_PROGRAMS): $(BUILD)/%: %.f90 $(patsubst %,$(BUILD)/lib/libswivel%.a,_mpi_fortran _fortran _mpi) \
    $(BUILD)/lib/libswivel.a
	@mkdir -p $(@D)
	$(FC) $(FORTRAN_FLAGS) $(LOCAL_FFLAGS) -J$(@D) $^ -pthread $(LIBRARY_LIBS) -o $@

# The suites' own C programs are also built for MPICH, below $(BUILD)/mpich.
MPICH_MPICC ?= mpicc.mpich
$(eval $(call mpi_rules,$(MPICH_MPICC),mpich/))
MPICH_PROGRAMS := $(if $(shell command -v $(MPICH_MPICC)), \
    $(patsubst %.c,$(BUILD)/mpich/%,$(filter-out tests/bench/% examples/%,$(MPI_PROGRAM_SOURCES))))

MPI_PROGRAMS := $(MPI_C_PROGRAMS) $(MPI_FORTRAN_PROGRAMS) $(MPICH_PROGRAMS)
test-programs: $(MPI_PROGRAMS)
# The sanitized runs of these two suites leave out MPI, which leaks by itself.
$(foreach suite,$(filter-out $(if $(SANITIZE),device faults),$(patsubst tests/%/mpi,%,$(wildcard tests/*/mpi))), \
    $(eval test-$(suite): $(filter $(BUILD)/tests/$(suite)/% $(BUILD)/mpich/tests/$(suite)/%,$(MPI_PROGRAMS))))
