/* `make gen` and `make check-gen`, in a copy of the tree that has a few small APIs. */
#include "support/generator.h"

#define MAKE \
    IN_SCRATCH "env -u MAKEFLAGS make -s BUILD=build GEN=\"$SWIVEL_BUILD/bin/swivel-gen\" -o " SWIVEL_GEN

static void copy_tree(void) {
    generator_start();
    expect_outcome(
        run_command("cp -r --parents Makefile make/compile.mk make/setup.mk make/library.mk "
                    "make/generator.mk runtime/include specs/swivel specs/kernels specs/nvrtc specs/roctx "
                    "\"$SCRATCH\""),
        0, "");
}

TestSuite(make, .init = copy_tree, .fini = scratch_remove);

Test(make, one_back_end_gets_its_folder_and_the_common_one) {
    expect_outcome(run_command(MAKE " gen && mv out whole && " MAKE " gen BACKEND=hip"), 0, "");
    cr_assert_str_eq(run_command(IN_SCRATCH "ls out")->output, "common\nhip\n");
    expect_outcome(run_command(IN_SCRATCH "diff -r whole/hip out/hip && diff -r whole/common out/common"), 0,
                   "");
}

Test(make, one_back_end_leaves_the_others_alone) {
    expect_outcome(run_command(MAKE " gen && echo edited >> out/cuda/nvrtc.c && " MAKE
                                    " gen BACKEND=hip && tail -n 1 out/cuda/nvrtc.c"),
                   0, "0 written, 0 removed\nedited");
}

Test(make, an_unknown_back_end_is_named) {
    expect_outcome(run_command(MAKE " gen BACKEND=metal"), 2, "the back end 'metal'");
    expect_outcome(run_command(IN_SCRATCH "test ! -e out"), 0, "");
}

Test(make, check_gen_fails_on_a_changed_a_missing_and_a_stray_file) {
    static const char *const cases[][2] = {
        {"echo edited >> out/cuda/nvrtc.c", "-edited"},
        {"rm out/cuda/nvrtc.c", "nvrtc.c"},
        {"touch out/cuda/stray.c", "stray.c"},
    };
    expect_outcome(run_command(MAKE " gen check-gen && cp -r out clean"), 0, "");
    for (int i = 0; i < 3; i++)
        expect_outcome(
            run_command(IN_SCRATCH "rm -r out && cp -r clean out && %s && " MAKE " check-gen", cases[i][0]),
            2, cases[i][1]);
}
