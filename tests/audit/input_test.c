/* Sources as people save them, and input that is damaged or no Fortran at all. */
#include "audit/auditing.h"
#include "support/mutation.h"

#include <stdio.h>

#define COPY_STYLES "cp -r tests/audit/styles \"$SCRATCH/my [code]\" && cd \"$SCRATCH/my [code]\" && "
#define EDIT_EACH "find . -type f -exec sed -i -E "
#define COPIED "\"$SCRATCH/my [code]\""

TestSuite(input, .init = audit_start, .fini = scratch_remove);

Test(input, crlf_a_byte_order_mark_blank_lines_and_latin_1_change_nothing) {
    expect_outcome(run_command(COPY_STYLES EDIT_EACH
                               "'s/$/\\r/; /^#/!s/$/\\n \\r/; 1s/^/\\xef\\xbb\\xbf! \\xe9\\n/' {} +"),
                   0, "");
    expect_marked_findings(COPIED, "");
}

Test(input, letter_case_tabs_and_a_missing_last_line_break_change_nothing) {
    expect_outcome(run_command(COPY_STYLES "sed -i -E -z 's/\\n  /\\n\\t/g; s/\\n$//' *.f90 && "
                                           "sed -i -E '/^\\s*&/!s/^[^!\\x22\\x27]*/\\U&/' *.f90 *.f03"),
                   0, "");
    expect_marked_findings(COPIED, "");
}

Test(input, lone_carriage_returns_and_a_stray_line_in_fixed_form_change_nothing) {
    expect_outcome(
        run_command("cd tests/audit/sample && tr '\\n' '\\r' <driver_loader.f90 >\"$SCRATCH/a.f90\" && "
                    "sed '1s/^C/$Id/' *.f >\"$SCRATCH/b.f\" && " AUDIT "\"$SCRATCH\""),
        1, "10 wrong; 2 not checked");
}

Test(input, paths_may_have_spaces_quotes_and_leading_dashes) {
    expect_outcome(
        run_command(
            "cp tests/audit/sample/*.F90 \"$SCRATCH/-it's \\\"a\\\" \\$(file).F90\" && " IN_SCRATCH AUDIT
            "-DHAVE_CUDA -- -it*"),
        1, "\n-it's \"a\" $(file).F90:26: error: cudaErrorNoDevice");
}

Test(input, that_cannot_be_audited_is_named) {
    static const char *const cases[][2] = {
        {"", "audit needs Fortran files or folders"},
        {"absent.f90", "absent.f90: No such file"},
        {"empty", "there is no Fortran file in empty"},
        {"code.c", "name their header with --header"},
        {"utf16.f90", "utf16.f90: this file holds zero bytes; save it as UTF-8"},
        {"pipe.f90", "pipe.f90: this is not a file or a folder"},
        {"a.f90 --format json", "--format is text or tsv"},
        {"a.f90 --compiler no-such-compiler", "cannot start 'no-such-compiler'"},
        {"a.f90 --compiler false", "audit needs gfortran"},
    };
    expect_outcome(run_command(IN_SCRATCH "mkdir empty && mkfifo pipe.f90 && echo end | tee a.f90 >code.c && "
                                          "iconv -t UTF-16 a.f90 >utf16.f90"),
                   0, "");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_outcome(run_command(IN_SCRATCH AUDIT "%s", cases[i][0]), 2, cases[i][1]);
}

Test(input, that_includes_or_uses_itself_ends) {
    scratch_write("a.f90", "module a\n use b\n include 'a.inc'\n integer, parameter :: cudaSuccess = 1\nend\n"
                           "module b\n use a\nend\n");
    scratch_write("a.inc", "include 'a.inc'\n");
    scratch_write("c.F90", "#include \"c.F90\"\ninteger, parameter :: hipSuccess = 0\n");
    const program_result *result = run_command(IN_SCRATCH "ln -s . loop && " AUDIT ".");
    expect_outcome(result, 1, "cudaSuccess: wrong value");
    expect_outcome(result, 1, "the preprocessor failed");
}

Test(input, that_multiplies_its_includes_is_stopped) {
    expect_outcome(
        run_command(IN_SCRATCH
                    "for i in 1 2 3 4 5 6 7 8; do yes \"include '$((i + 1))'\" | head -n 30 >$i; done; "
                    "echo 'bind(C)' >9 && echo \"include '1'\" >a.f90 && " AUDIT "a.f90"),
        0, "one file includes more than 1000 others");
}

Test(input, leaves_no_file_behind) {
    expect_outcome(
        run_command(
            "cp tests/audit/styles/kinds/*.f90 tests/audit/styles/blas.F90 \"$SCRATCH\" && " IN_SCRATCH
            "TMPDIR=$PWD " AUDIT ". >/dev/null; echo \"<$(ls -A | xargs)>\""),
        0, "<blas.F90 precision.f90>");
}

/* A fault of the audit's own scripts would end it with status 2. */
Test(input, survives_fuzzing) {
    static const char *const originals[] = {"loader.f90",  "loader_by_name.f90", "runtime.f90",
                                            "layouts.f03", "cards.for",          "mixed.F08"};
    static const char *const words[] = {"(",
                                        ")",
                                        "'",
                                        "\"",
                                        "&\n",
                                        "\n",
                                        ";",
                                        ",",
                                        "::",
                                        "=",
                                        "%",
                                        "//",
                                        "[",
                                        "!",
                                        "\t",
                                        "\nend\n",
                                        "\ncontains\n",
                                        "\ninterface\n",
                                        "\ntype t\n",
                                        "\nenum, bind(c)\n",
                                        "\nmodule m\n",
                                        "\n#endif\n",
                                        "(99999999999)",
                                        " bind(c) ",
                                        "\nfunction f(",
                                        "\ncall c_f_procpointer(",
                                        "\xff",
                                        NULL};
    enum { ROOM = 32768, ORIGINALS = sizeof originals / sizeof *originals };
    random_source source = {{5}};
    char path[64], text[ROOM];
    for (long round = 0, rounds = fuzz_rounds(18); round < rounds; round++) {
        snprintf(path, sizeof path, "tests/audit/styles/%s", originals[round % ORIGINALS]);
        char *original = read_text_file(path);
        snprintf(text, ROOM, "%s", original);
        free(original);
        for (int changes = random_between(&source, 1, 40); changes > 0; changes--)
            mutate_text(text, ROOM, words, &source);
        scratch_write(originals[round % ORIGINALS], "%s", text);
        if (round % ORIGINALS == ORIGINALS - 1) {
            const program_result *result = run_command(IN_SCRATCH AUDIT "--format tsv . >/dev/null");
            cr_expect_leq(result->status, 1, "Round %ld: %s", round, result->output);
        }
    }
}
