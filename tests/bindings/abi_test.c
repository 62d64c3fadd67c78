/* check-abi, on a copy of OpenCL's spec and bindings in which one fault is planted. */
#include "bindings/consumer.h"

#define HEADER "out/opencl/include/swivel/opencl.h"
#define MODULE "out/opencl/fortran/swivel_opencl.F90"
#define TYPES "out/opencl/fortran/swivel_opencl_types.f90"
#define CHECK_ABI "API=opencl sh \"$OLDPWD/make/check-abi.sh\" " SWIVEL_GEN " specs out work"

static void copy_opencl(void) {
    consumer_start();
    require_opencl_header();
    expect_command("cp -r --parents specs/opencl specs/swivel specs/audit out/common out/opencl \"$SCRATCH\"",
                   0, "");
}

TestSuite(abi, .init = copy_opencl, .fini = scratch_remove);

static void plant(const char *file, const char *edit) {
    expect_outcome(run_command(IN_SCRATCH "sed -i.before '%s' %s && ! cmp -s %s %s.before && rm %s.before",
                               edit, file, file, file, file),
                   0, "");
}

static void expect_reports(const char *first, const char *second) {
    const program_result *result = run_command(IN_SCRATCH CHECK_ABI);
    expect_outcome(result, 1, first);
    expect_outcome(result, 1, second);
}

Test(abi, passes_what_is_right) {
    const program_result *result = run_command(IN_SCRATCH CHECK_ABI);
    expect_outcome(result, 0, "C agrees with the headers of: opencl\n");
    expect_outcome(result, 0, ": 0 wrong");
}

Test(abi, finds_a_wrong_width) {
    plant(HEADER, "s/clCreateBuffer(cl_context context, cl_mem_flags flags, size_t/clCreateBuffer(cl_context "
                  "context, cl_mem_flags flags, int/");
    plant(MODULE, "/function swivel_f_clCreateBuffer(/,/end function/s/integer(c_size_t), "
                  "value/integer(c_int), value/");
    expect_reports("the signature of clCreateBuffer differs", "_clCreateBuffer: wrong width");
}

/* The system's header stands for that of another release. */
Test(abi, without_the_folder_of_a_release_checks_against_the_spec_alone) {
    plant("specs/opencl/overlay.lua", "s/backend = /folder = \"gone\", &/");
    plant("specs/opencl/imported.lua", "/^func { \"clFlush\"/d");
    expect_command(IN_SCRATCH CHECK_ABI, 0,
                   "opencl is checked against its spec, but not its header: no -I folder holds gone");
    plant(HEADER, "s/CL_INVALID_VALUE (-30)/CL_INVALID_VALUE (-31)/");
    expect_reports("the generated header of opencl differs", "the constant CL_INVALID_VALUE differs");
}

Test(abi, finds_a_wrong_offset) {
    plant(HEADER, "s/^    size_t origin;/    size_t size_;/; s/^    size_t size;/    size_t origin;/; "
                  "s/size_t size_;/size_t size;/");
    plant(TYPES, "s/integer(c_size_t) :: origin/integer(c_int) :: origin/");
    expect_reports("the offset of _cl_buffer_region.origin differs", "error: cl_buffer_region: ");
}

Test(abi, finds_a_wrong_constant) {
    plant(HEADER, "s/CL_INVALID_VALUE (-30)/CL_INVALID_VALUE (-31)/");
    plant(TYPES, "s/CL_INVALID_VALUE = -30/CL_INVALID_VALUE = -31/");
    expect_reports("the constant CL_INVALID_VALUE differs", "wrong value: -31, header has -30");
}

Test(abi, finds_a_missing_value_attribute) {
    plant(MODULE, "/function clFinish(/,/end function/s/, value//");
    expect_reports("_clFinish: missing VALUE", "argument 1 (command_queue)");
}

Test(abi, finds_a_wrong_symbol) {
    plant("out/opencl/opencl_calls.inc", "s/\"clFinish\"/\"clFlush\"/");
    expect_reports("opencl differs from the vendor's header", "the symbol of clFinish differs");
}

Test(abi, finds_a_symbol_that_the_library_lacks) {
    plant("specs/opencl/overlay.lua", "$a func { \"clMadeUp\", returns = \"cl_int\" }");
    expect_reports("libOpenCL.so.1 lacks these symbols of opencl", "clMadeUp");
}

Test(abi, finds_a_function_that_the_spec_lacks) {
    plant("specs/opencl/imported.lua", "/^func { \"clFlush\"/d");
    expect_reports("the specs are not what the headers give", "clFlush");
}

/* OpenCL has no enum, so this takes a header of its own. The spec and the bindings agree, and are both wrong.
 */
Test(abi, finds_a_wrong_enumerator) {
    scratch_write("toy.h",
                  "typedef enum { TOY_RED, TOY_BLUE } toy_colour;\nint toy_paint(toy_colour colour);\n");
    scratch_write("specs/toy/overlay.lua",
                  "api { 'Toy', backend = 'cpu', headers = { 'toy.h' }, libraries = { 'libtoy.so' } }");
    expect_command(IN_SCRATCH SWIVEL_GEN " import -I. toy && " SWIVEL_GEN " generate --backend cpu", 0, "");
    plant("toy.h", "s/TOY_BLUE/TOY_BLUE = 2/");
    plant("out/cpu/fortran/swivel_toy_types.f90", "s/TOY_RED = 0/TOY_RED = 7/");
    const program_result *result =
        run_command(IN_SCRATCH "sh \"$OLDPWD/make/check-abi.sh\" " SWIVEL_GEN " specs out work -I.");
    expect_outcome(result, 1, "the value of TOY_BLUE differs");
    expect_outcome(result, 1, "TOY_RED: wrong value: 7, header has 0");
}
