# libswivel_fortran: the generated modules and those of runtime/fortran. A module's file has the module's name.
ifeq ($(origin FC),default)
FC := gfortran
endif
HAVE_FORTRAN := $(shell command -v $(FC))
FFLAGS ?= -O2
MODULE_FOLDER := $(BUILD)/include
FLANG_FLAGS := -mmlir -allow-assumed-rank
FORTRAN_DIALECT ?= $(if $(findstring flang,$(FC)),$(FLANG_FLAGS),-std=f2018 -Wall -Wextra $(WERROR))
FORTRAN_FLAGS = $(FORTRAN_DIALECT) -fPIC -I$(MODULE_FOLDER) $(SANITIZER) $(FFLAGS)
FORTRAN_SOURCES := $(wildcard out/*/fortran/*.[fF]90 runtime/fortran/*.f90)
FORTRAN_OBJECTS := $(FORTRAN_SOURCES:%=$(BUILD)/obj/%.o) $(call objects,$(wildcard out/*/fortran/*.c runtime/fortran/*.c))

all: $(if $(HAVE_FORTRAN),$(BUILD)/lib/libswivel_fortran.a)

$(BUILD)/obj/%90.o: %90
	@mkdir -p $(@D) $(MODULE_FOLDER)
	$(FC) $(FORTRAN_FLAGS) -J$(MODULE_FOLDER) -c $< -o $@

$(call objects,$(wildcard runtime/fortran/*.c)): LOCAL_FLAGS += $(FORTRAN_BINDING_FLAGS)
$(BUILD)/lint/runtime/fortran/%.c.tidy: TIDY_FLAGS += -idirafter $(shell $(CC) -print-file-name=include)

# Makes each of the sources $(1) wait for the modules among $(2) that it uses.
used_modules = $(shell sed -n 's/^ *use  *\(swivel[a-z_0-9]*\).*/%\/\1.f90 %\/\1.F90/p' $(1))
order_modules = $(foreach source,$(1),$(eval $(BUILD)/obj/$(source).o: \
    $(patsubst %,$(BUILD)/obj/%.o,$(filter-out $(source),$(filter $(call used_modules,$(source)),$(2))))))
$(call order_modules,$(FORTRAN_SOURCES),$(FORTRAN_SOURCES))

$(BUILD)/lib/libswivel_fortran.a: $(FORTRAN_OBJECTS)
