# The CPU's suite checks against the copy suite's index loop, and its threads run under ThreadSanitizer.
$(BUILD)/tests/cpu_test: $(call objects,tests/copy/layouts.c)

SANITIZED_SUITES += cpu-tsan
test-cpu-tsan: TEST_FLAGS = --filter 'threads/*'

$(BUILD)/tests/cpu_test: private override LDFLAGS += -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign
