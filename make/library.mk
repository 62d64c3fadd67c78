# libswivel, from runtime/ and out/ with a C compiler alone. A folder named after a back end is built with it.
LAYERS := base geometry device jit copy copy/tile view
LIBRARY_SOURCES := $(wildcard $(foreach layer,$(LAYERS),runtime/$(layer)/*.c $(BACKENDS:%=runtime/$(layer)/%/*.c)) out/*/*.c)
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES))
LIBRARY_LIBS := -ldl -lm

all: $(BUILD)/lib/libswivel.so $(BUILD)/lib/libswivel.a

$(BUILD)/lib/libswivel.so: $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(LINK) $(SHARED) $^ $(LIBRARY_LIBS) -o $@
	$(LINK_SONAME)

$(BUILD)/lib/libswivel.a: $(LIBRARY_OBJECTS)
