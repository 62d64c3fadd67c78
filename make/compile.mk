# Compiler flags, and the rules that compile C and make a static library.
BUILD ?= build
CFLAGS ?= -O2 -g
# Warnings are errors with the compiler that CI has. Another's new warnings must not stop a user's build.
WERROR := $(if $(filter 12,$(shell $(CC) -dumpversion 2>/dev/null)),-Werror)
WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef $(WERROR)

# SANITIZE=address,undefined or SANITIZE=thread; give such a build its own BUILD folder.
SANITIZER := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer)

# The library has the back ends whose folders are in out/.
BACKENDS := $(filter $(notdir $(wildcard out/*)),cpu cuda hip opencl)
INCLUDES := -Iruntime/include -Iruntime -Iout/common -Iout/cpu $(addprefix -I,$(wildcard out/*/include))
DEFINES := -D_GNU_SOURCE $(BACKENDS:%=-DSWIVEL_WITH_%)
COMPILE_FLAGS = -std=c11 -pthread $(DEFINES) $(INCLUDES) $(LOCAL_FLAGS) $(CPPFLAGS)
LINK = $(CC) -pthread $(SANITIZER) $(CFLAGS) $(LDFLAGS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(COMPILE_FLAGS) -fPIC -fvisibility=hidden $(WARNINGS) $(SANITIZER) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/%.a:
	@mkdir -p $(@D)
	@rm -f $@ && $(AR) rcs $@ $^

# Where `make setup` puts the tools that the system's packages lack.
TOOLS ?= $(BUILD)/tools
export PATH := $(PATH):$(abspath $(TOOLS))/python/bin:$(abspath $(TOOLS))/conda/bin

# Until 1.0, each minor version may change the ABI, so the soname has both numbers.
VERSION := $(shell sed -n 's/.*define SWIVEL_VERSION "\(.*\)"/\1/p' runtime/include/swivel/version.h)
ABI_VERSION := $(basename $(VERSION))

# A recipe that links a shared library passes SHARED, and ends with LINK_SONAME.
SHARED = -shared -Wl,-soname,$(@F).$(ABI_VERSION) -Wl,--version-script=packaging/exports.map \
    -Wl,-Bsymbolic-functions -Wl,-z,nodelete
LINK_SONAME = @ln -sf $(@F) $@.$(ABI_VERSION)
