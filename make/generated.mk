# What is generated and checked in besides out/: the manual's reference pages, and what the examples' specs give.
PUBLIC_HEADERS := $(filter-out %/version.h,$(sort $(wildcard runtime/include/swivel/*.h)) $(sort $(wildcard runtime/include/swivel/*/*.h)))

# For each folder, the command that writes its files into $(1).
write_docs/reference = $(GEN) generate --outputs reference --out $(1) && awk -f make/reference.awk $(PUBLIC_HEADERS) >$(1)/c-api.md
write_examples/generated = $(GEN) generate --specs examples/specs --out $(1)
write_examples/consumer/generated = $(GEN) generate --specs examples/consumer/specs --out $(1)

ALSO_GENERATED := docs/reference examples/generated examples/consumer/generated
gen: $(if $(BACKEND),,$(ALSO_GENERATED:%=%.written))
check-gen: $(ALSO_GENERATED:%=%.current)
