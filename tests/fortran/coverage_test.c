/* The Fortran modules have every call of the public C headers. */
#include "support/programs.h"
#include "support/scratch.h"

#include <criterion/criterion.h>

TestSuite(coverage, .init = scratch_create, .fini = scratch_remove);

/* Fortran has an argument for the kind of memory, and sections for offsets. */
#define OTHERWISE_COVERED "swivel_(alloc_pinned|alloc_managed|upload_at|download_at)$"

/* The compiler stops at a name that the module lacks. */
static void expect_covered(const char *module, const char *headers) {
    require_command("gfortran");
    const program_result *result = run_command(
        "cat %s | tr '\\n' ' ' | grep -oE 'SWIVEL_API [^(;]*' | grep -oE 'swivel_[a-z_]+$' "
        "| grep -vE '" OTHERWISE_COVERED "' | sed 's/^/use %s, only: /; $a end' >\"$SCRATCH/names.f90\" && "
        "gfortran -fsyntax-only -I\"$SWIVEL_BUILD/include\" \"$SCRATCH/names.f90\" && cat "
        "\"$SCRATCH/names.f90\"",
        headers, module);
    expect_outcome(result, 0, "only: swivel_plan_");
}

Test(coverage, swivel_has_each_call_of_swivel_h) {
    require_built("include/swivel.mod");
    expect_covered("swivel",
                   "$(ls runtime/include/swivel/*.h | grep -v view.h) out/common/include/swivel/status.h");
}

Test(coverage, swivel_mpi_has_each_call_of_swivel_mpi_h) {
    require_built("include/swivel_mpi.mod");
    expect_covered("swivel_mpi", "$(ls runtime/include/swivel/mpi/*.h | grep -v view.h)");
}
