/* Tuning results survive export and import, however the file was saved. */
#include "copy/layouts.h"
#include "copy/tuner.h"
#include "support/programs.h"
#include "support/scratch.h"

#include <stdio.h>

static const char *folder;
static char path[64];

static void use_empty_cache(void) {
    scratch_create();
    folder = getenv("SCRATCH");
    snprintf(path, sizeof path, "%s/my results.txt", folder);
    setenv("SWIVEL_CACHE_DIR", folder, 1);
}

static swivel_status import_text(const char *text) {
    scratch_write("my results.txt", "%s", text);
    return swivel_tuning_import(path);
}

static const char *exported(void) {
    OK(swivel_tuning_export(path));
    return run_command("cat '%s'", path)->output;
}

TestSuite(tuning, .init = use_empty_cache, .fini = scratch_remove);

Test(tuning, export_holds_this_process_and_the_cache_in_order) {
    swivel_cache_write("tuning", "b; earlier", "7", 1);
    setenv("SWIVEL_CACHE_DIR", "/dev/null/unwritable", 1);
    swivel_tuning_remember("a; now", (int[]){1, -2}, 2);
    setenv("SWIVEL_CACHE_DIR", folder, 1);
    cr_assert_str_eq(exported(), "swivel tuning results, format 1\na; now = 1 -2\nb; earlier = 7\n");
}

Test(tuning, a_file_saved_on_windows_imports_alike) {
    OK(import_text("\xef\xbb\xbfSwivel Tuning Results, Format 1\r\n\r\n\tx = y\t=\t3 4 \r\nz = 5"));
    int values[2];
    cr_assert(swivel_tuning_recall("x = y", values, 2) && values[0] == 3 && values[1] == 4);
    cr_assert_not(swivel_tuning_recall("z", values, 2));
    cr_assert_str_eq(exported(), "swivel tuning results, format 1\nx = y = 3 4\nz = 5\n");
}

Test(tuning, importing_again_rewrites_only_what_changed) {
    OK(import_text("swivel tuning results, format 1\na = 1\nb = 2\n"));
    run_command("cd '%s' && for f in *.tuning; do ln $f link.$f; done", folder);
    OK(import_text("swivel tuning results, format 1\na = 1\nb = 3\n"));
    cr_assert_str_eq(run_command("find '%s' -name 'link.*' -links 2 | wc -l", folder)->output, "1\n");
    swivel_blob cached;
    cr_assert(swivel_cache_read("tuning", "b", &cached) && strcmp(cached.data, "3") == 0);
    free(cached.data);
}

Test(tuning, a_bad_file_is_named_and_changes_nothing) {
    REFUSED(import_text("swivel tuning results, format 1\na = 1\nb = two\n"), SWIVEL_ERROR_FILE,
            "results.txt:3");
    REFUSED(import_text("swivel tuning results, format 2\na = 1\n"), SWIVEL_ERROR_FILE, "has format 2");
    REFUSED(import_text(""), SWIVEL_ERROR_FILE, "does not start with");
    REFUSED(swivel_tuning_import(folder), SWIVEL_ERROR_FILE, "not a regular file");
    REFUSED(swivel_tuning_import("/absent/results"), SWIVEL_ERROR_FILE, "No such file");
    REFUSED(swivel_tuning_export("/absent/results"), SWIVEL_ERROR_FILE, "No such file");
    cr_assert_str_eq(exported(), "swivel tuning results, format 1\n");
}

/* This pins the key of format 1: with another key, the plan would be measured and a second line exported. */
Test(tuning, an_imported_result_is_used_without_measuring) {
    swivel_device *device = open_or_skip("opencl");
    char text[512];
    snprintf(text, sizeof text,
             "swivel tuning results, format 1\ntile; opencl; %s; 0:0 4:1:1 90:280:4 70:4:360 = 100 5000 256 "
             "1 20000 0\n",
             device->name);
    OK(import_text(text));
    swivel_options options = SWIVEL_OPTIONS_INIT;
    options.effort = SWIVEL_EFFORT_MEASURE;
    layout shape = transposed_layout(2, (int64_t[]){70, 90}, (int[]){1, 0});
    swivel_plan *plan;
    OK(swivel_plan_transpose(&plan, device, 2, shape.extents, shape.perm, 4, &options));
    check_copy(device, plan, &shape, 1, 4, (placement){0});
    cr_assert_str_eq(exported(), text);
    swivel_device_close(device);
}
