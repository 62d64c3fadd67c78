/* The `swivel` command, as a user runs it. */
#include "base/integers.h"
#include "support/devices.h"
#include "support/programs.h"

#define SWIVEL "\"$SWIVEL_BUILD/bin/swivel\" "

DEVICE_TEST(bench, checks_every_variant) {
    swivel_device_info info;
    OK(swivel_device_get_info(device, &info));
    setenv("SWIVEL_DEVICE", info.backend, 1);
    expect_command(
        SWIVEL "bench --extents 130,9,7 --perm 1,2,0 --variant all --samples 1 --format tsv 2>/dev/null | "
               "cut -f 5,6,13 | tr '\\t\\n' ' ,'",
        0,
        "variant bytes_moved result,plain 131040 right,strided 131040 right,unaligned 131040 right,"
        "scale 131040 right,accumulate 196560 right,convert 98280 right,in-place 131040 right,"
        "halo 175552 right,"); /* 16 (134 13 11 - 130 9 7) */
}

Test(bench, runs_drawn_shapes_of_every_family) {
    expect_command(
        SWIVEL "bench --device cpu --draw 2 --megabytes 1 --samples 1 --format summary | cut -c 1-32", 0,
        "tensor    plain          2     0\npencil    plain          2     0\nskinny    plain          2   "
        "  0\n"
        "narrow    plain          2     0\nhighrank  plain          2     0\nsmall     plain          2   "
        "  0\n");
}

Test(bench, summary_is_the_geometric_mean_and_the_worst_of_the_rows) {
    expect_command(SWIVEL
                   "bench --device cpu --draw 3 --family small --samples 1 --format tsv 2>&1 | awk '"
                   "$13 == \"right\" { sum += log($10 / $9); n++; if (n == 1 || $12 < worst) worst = $12 } "
                   "$2 == \"plain\" { print n, (exp(sum / n) - $5) ^ 2 < 1e-3, (worst - $6) ^ 2 < 1e-5 }'",
                   0, "3 1 1\n");
}

Test(bench, selects_within_each_family) {
    expect_command(
        "printf 'a 1 1 0\\nb 4 1 0\\na 2 1 0\\nb 5 1 0\\na 3 1 0\\nc 6 1 0\\nc 7 1 0\\nc 8 1 0\\nc 9 1 "
        "0\\n' | " SWIVEL
        "bench - --family C,a --every 2 --skip 1 --list | cut -f 2 | tr '\\n' ' '; echo end",
        0, "element_bytes 2 7 9 end");
}

Test(bench, seed_decides_the_shapes) {
    expect_command("for seed in 5 5 6; do " SWIVEL
                   "bench --draw 3 --seed $seed --list | cksum; done | uniq -c | cut -c 1-7",
                   0, "      2\n      1\n");
}

Test(bench, reads_its_own_results_from_a_path_with_spaces) {
    expect_command("cd \"$(mktemp -d)\" && trap 'rm -r \"$PWD\"' EXIT && " SWIVEL
                   "bench --device cpu --extents 5,4 --format tsv >'my cases.tsv' && " SWIVEL
                   "bench 'my cases.tsv' --list",
                   0, "perm\ngiven\t8\t5,4\t1,0\n");
}

Test(command, names_the_cause_of_bad_input) {
    static const char *const mistakes[][2] = {
        {SWIVEL, "Usage"},
        {SWIVEL "bnch", "no command 'bnch'"},
        {SWIVEL "info now", "'now'"},
        {SWIVEL "bench --extnts 3", "'--extnts'"},
        {SWIVEL "bench --extents", "needs a value"},
        {SWIVEL "bench --perm 1,0", "need --extents"},
        {SWIVEL "bench --extents 3,4 --perm 1,2", "axes 0 to 1"},
        {SWIVEL "bench --extents 3,4 --seed 2", "need --draw"},
        {SWIVEL "bench --draw 0", "--draw must be"},
        {SWIVEL "bench --family pencil,pensil", "'pensil'"},
        {SWIVEL "bench --skip 9", "leaves no case"},
        {SWIVEL "bench --effort hard", "no effort 'hard'"},
        {SWIVEL "bench --variant plain,", "no variant ''"},
        {SWIVEL "bench --device abacus", "'abacus'"},
        {SWIVEL "bench --device cpu --extents 3,4 --variant halo", "three axes"},
        {SWIVEL "bench absent.tsv", "absent.tsv cannot be read"},
    };
    for (int i = 0; i < SWIVEL_COUNT(mistakes); i++)
        expect_command(mistakes[i][0], 2, mistakes[i][1]);
}

Test(command, fails_when_the_work_cannot_be_done) {
    expect_command(SWIVEL "bench --device cpu --extents 1000000,1000000,100", 1, "needs 1600000.0 GB");
    expect_command(SWIVEL "bench --list >/dev/full", 1, "could not be written");
}

Test(info, says_why_a_library_did_not_load) {
    expect_command(
        "SWIVEL_DEVICE=cpu SWIVEL_THREADS=3 SWIVEL_NVRTC_LIBRARY=/absent/nvrtc.so " SWIVEL
        "info | grep -c -e '^  nvrtc .*/absent/nvrtc.so' -e 'default is cpu:0' -e 'use 3 threads' -e 'at "
        "most'",
        0, "4\n");
}

Test(info, says_when_the_cache_cannot_be_written) {
    expect_command("SWIVEL_CACHE_DIR=$SWIVEL_BUILD/bin/swivel/cache " SWIVEL "info", 0,
                   "cannot be written (Not a directory)");
    expect_command("SWIVEL_CACHE_DIR=$SWIVEL_BUILD/not/made/yet " SWIVEL "info | grep 'cannot be written'", 1,
                   "");
}

Test(peers, fftw_gives_right_results_in_the_same_harness) {
    if (run_command(SWIVEL "info | grep -q '^  fftw *Loaded'")->status != 0)
        cr_skip_test("FFTW is absent.");
    expect_command(
        "\"$SWIVEL_BUILD/tests/bench/peers/fftw\" --draw 2 --family small --samples 1 --format tsv | "
        "cut -f 13,14",
        0, "right\tFFTW\nright\tFFTW\n");
}

Test(chart, shows_the_geometric_mean_and_the_worst_of_the_right_results) {
    require_command("lua5.4");
    expect_command(
        "printf '%s\\n' 'family element_bytes extents perm variant library device call_us copy_us result' "
        "'a 4 2,2 1,0 plain L D&D 4 1 right' 'a 4 3,3 1,0 plain L D&D 2 2 right' "
        "'a 4 4,4 1,0 plain L D&D 1 9 WRONG' 'a 4 2,2 1,0 plain Peer D&D 10' | tr ' ' '\\t' | "
        "lua5.4 tests/bench/chart/main.lua /dev/stdout /dev/stdin | "
        "grep -c -e '^| a | 0.50 / 0.25 | 0.10 / 0.10 (1 of 2) |' -e '>0.50<' -e '>D&amp;D<'",
        0, "4\n");
}
