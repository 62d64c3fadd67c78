# swivel-gen, and the targets that run it. Without libclang it still generates, but cannot read headers.
LUA_FLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags lua5.4 2>/dev/null))
LUA_LIBS := $(shell pkg-config --libs lua5.4 2>/dev/null)
LLVM ?= $(patsubst %/include/clang-c/Index.h,%,$(lastword $(sort $(wildcard /usr/lib/llvm-*/include/clang-c/Index.h))))

GEN := $(BUILD)/bin/swivel-gen
GEN_SOURCES := $(wildcard gen/*.c gen/audit/*.c) \
    $(if $(LLVM),$(filter-out gen/import/absent.c,$(wildcard gen/import/*.c)),gen/import/absent.c)

all test-gen test-audit: $(if $(LUA_LIBS),$(GEN))

$(BUILD)/obj/gen/%.o: LOCAL_FLAGS = -Igen $(LUA_FLAGS) $(if $(LLVM),-isystem $(LLVM)/include)

# swivel-gen looks for its own files beside its bin folder, in a build as in an installation.
GEN_HOME := $(addprefix $(BUILD)/share/swivel/,specs templates audit)
$(GEN_HOME):
	@mkdir -p $(@D) && ln -sfnr $(patsubst audit,gen/audit,$(@F)) $@

$(GEN): $(call objects,$(GEN_SOURCES)) | $(GEN_HOME)
	@mkdir -p $(@D)
	$(LINK) $^ $(LUA_LIBS) $(if $(LLVM),-L$(LLVM)/lib -lclang) -o $@

write_out = $(GEN) generate --out $(1) $(if $(BACKEND),--backend $(BACKEND))

%.written: $(GEN) FORCE
	$(call write_$*,$*)

%.current: override BACKEND =
%.current: $(GEN) FORCE
	@rm -rf $(BUILD)/check-gen/$* && { $(call write_$*,$(BUILD)/check-gen/$*); } >/dev/null
	diff -ru $* $(BUILD)/check-gen/$*

.PHONY: gen check-gen import FORCE
gen: out.written ## regenerate out/, or only one part with BACKEND=cuda|hip|opencl|cpu
check-gen: out.current ## fail, with the diff, if a generated file is not what the specs give

import: $(GEN) ## refresh specs/*/imported.lua from the headers, or only those of API="..."
	$(GEN) import $(HEADER_PATHS) $(API)

# The fuzzer of the generator's parsers, which is linked with them.
FUZZER := $(BUILD)/tests/gen/fuzzer
$(BUILD)/obj/tests/gen/fuzzer/%.o: LOCAL_FLAGS += -Igen $(LUA_FLAGS)
$(FUZZER): $(call objects,tests/gen/fuzzer/fuzzer.c $(filter-out %/main.c %/command_line.c,$(wildcard gen/*.c))) | $(GEN_HOME)
	@mkdir -p $(@D)
	$(LINK) $^ $(LUA_LIBS) -o $@

test-gen test-programs: $(if $(LUA_LIBS),$(FUZZER))
SANITIZED_SUITES += gen-asan
test-gen-asan: TEST_FLAGS = --filter 'fuzz/@(c_types*|templates|specs)'
