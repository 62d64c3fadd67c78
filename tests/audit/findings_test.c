/* What the audit finds in hand-written bindings, and how it tells of it. */
#include "audit/auditing.h"

#define IN_SAMPLE "cd tests/audit/sample && "

TestSuite(findings, .init = audit_start, .fini = scratch_remove);

Test(findings, in_the_sample_are_the_expected_ones) {
    expect_outcome(
        run_command(IN_SAMPLE AUDIT_ROWS
                    "-DHAVE_CUDA *.f* *.F90 | cut -f 1,3,4 | cut -d : -f 1 | sort >\"$SCRATCH/found\" && "
                    "cut -d : -f 1 expected.tsv | sort | diff - \"$SCRATCH/found\""),
        0, "");
}

Test(findings, follow_the_preprocessor_branch_that_is_chosen) {
    cr_expect_str_eq(
        run_command(IN_SAMPLE AUDIT_ROWS "-D HAVE_HIP runtime_portable.F90 | cut -f 2,3")->output,
        "line\tname\n44\thipGetDeviceCount\n97\thipMemcpyAsync\n110\thipMemset\n");
    expect_outcome(run_command(IN_SAMPLE AUDIT "runtime_portable.F90"), 0,
                   "choose with -D among: HAVE_CUDA,");
}

Test(findings, in_many_styles_of_code_are_the_marked_ones) {
    expect_marked_findings("tests/audit/styles", "");
}

Test(findings, read_like_those_of_a_compiler) {
    const program_result *result = run_command(IN_SAMPLE AUDIT "fft_opencl_fixed.f driver_loader.f90");
    expect_outcome(
        result, 1,
        "fft_opencl_fixed.f:78: error: cufftDestroy: wrong handle type: argument 1 (PLAN) is a c_ptr, "
        "header has cufftHandle (32 bits)\n"
        "    declared:  TYPE(C_PTR), VALUE :: PLAN\n"
        "    header:    cufftResult cufftDestroy(cufftHandle plan)  [cuFFT 12.0]\n"
        "    corrected: integer(c_int), value :: PLAN\n");
    expect_outcome(result, 1,
                   "not checked, as no spec or header declares them (--header names your own): dlopen");
    expect_outcome(result, 1, "in 2 files (32 functions, 0 types, 26 constants): 10 wrong; 2 not checked\n");
}

Test(findings, can_be_accepted_by_name) {
    expect_outcome(run_command(AUDIT "tests/audit/styles/known_faults.f90 --ignore cudaMalloc "
                                     "--ignore hipGetDeviceCount"),
                   1, "3 wrong; 2 not checked");
}

Test(findings, leave_out_one_vendors_names_with_the_values_of_the_other_that_is_called) {
    scratch_write("both.F90", "module both\n"
                              "  integer, parameter :: HIPBLAS_OP_T = 1\n"
                              "  interface\n"
                              "    integer function version(number) bind(C, name=SYMBOL)\n"
                              "    end function\n"
                              "  end interface\n"
                              "end module\n");
    expect_outcome(run_command(IN_SCRATCH AUDIT "-DSYMBOL='\"cudaGetDevice\"' both.F90"), 0,
                   "0 wrong; 0 not");
    expect_outcome(run_command(IN_SCRATCH AUDIT "-DSYMBOL='\"hipGetDevice\"' both.F90"), 1,
                   "HIPBLAS_OP_T: wrong value: 1, header has 112");
}

Test(findings, leave_out_what_the_projects_own_c_code_defines) {
    scratch_write("own.f90",
                  "interface\n  subroutine scale() bind(C, name='cudaScale')\n  end\nend interface\n");
    expect_outcome(run_command(IN_SCRATCH AUDIT "."), 1, "cudaScale: absent symbol");
    scratch_write("c/template.h", "extern \"C\" void cudaScale(void)\n{\n}\n");
    expect_outcome(run_command(IN_SCRATCH AUDIT "."), 0, "0 wrong; 1 not checked");
}

Test(findings, name_an_argument_whose_kind_is_unknown_and_check_the_rest) {
    scratch_write("a.f90", "module a\n  use far_away\n  interface\n"
                           "    integer function f(p, n) bind(C, name='cudaMalloc')\n"
                           "      import\n      integer, value :: p\n      integer(big), value :: n\n"
                           "    end\n  end interface\nend\n");
    const program_result *result = run_command(IN_SCRATCH AUDIT "a.f90");
    expect_outcome(result, 1, "cudaMalloc: extra VALUE: argument 1");
    expect_outcome(result, 1, "cudaMalloc(n)");
    expect_outcome(result, 1, "modules that were not found (-I names their folders): far_away");
    scratch_write("lib/far.f90", "module far_away\n  integer, parameter :: big = 4\nend\n");
    expect_outcome(run_command(IN_SCRATCH AUDIT "-Ilib a.f90"), 1, "argument 2 (n) is a 32-bit integer");
    expect_outcome(run_command(IN_SCRATCH "gfortran -fsyntax-only lib/far.f90 && " AUDIT "-I. a.f90"), 1,
                   "argument 2 (n) is a 32-bit integer");
}

Test(findings, depend_on_the_compilers_flags) {
    scratch_write("a.f90", "interface\n  integer(4) function f(n) bind(C, name='cudaGetDevice')\n    integer "
                           "n\n  end\nend interface\n");
    expect_outcome(run_command(IN_SCRATCH AUDIT "a.f90"), 0, "1 declaration checked");
    expect_outcome(run_command(IN_SCRATCH AUDIT "--compiler 'gfortran -fdefault-integer-8' a.f90"), 1,
                   "points to a 64-bit integer");
}

Test(findings, leave_out_a_symbol_whose_version_the_driver_or_a_macro_chooses) {
    scratch_write("a.f90",
                  "use iso_c_binding\nabstract interface\n  integer function release(p) bind(C)\n"
                  "    integer(8), value :: p\n  end\nend interface\n"
                  "interface\n  subroutine f() bind(C, name='cuStreamQuery_ptsz')\n  end\nend interface\n"
                  "procedure(release), pointer :: p\n"
                  "status = cuGetProcAddress('cuMemFree', address)\ncall c_f_procpointer(address, p)\nend\n");
    const program_result *result = run_command(IN_SCRATCH AUDIT "a.f90");
    expect_outcome(result, 0, "another version of the function: cuStreamQuery_ptsz");
    expect_outcome(result, 0, "(1 function, 0 types, 0 constants): 0 wrong");
    expect_outcome(run_command(IN_SCRATCH "sed -i s/cuGetProcAddress/find/ a.f90 && " AUDIT "a.f90"), 1,
                   "cuMemFree: redirected symbol");
}
