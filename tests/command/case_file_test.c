/* Case files as people save them, bad ones, and mutated ones. */
#include "base/integers.h"
#include "command/bench/cases.h"
#include "support/devices.h"
#include "support/mutation.h"

#define CLEAN CASE_TITLES "\npencil\t8\t5,6,7\t1,2,0\nsmall\t4\t3,2\t1,0\n"

static swivel_status parse(case_list *list, const char *text, size_t bytes) {
    char *copy = calloc(bytes + 1, 1);
    swivel_status status = cases_parse(list, memcpy(copy, text, bytes), bytes, "cases");
    free(copy);
    return status;
}

/* The text lasts until the next call. */
static const char *printed(const case_list *list) {
    static char text[1 << 16];
    FILE *stream = fmemopen(text, sizeof text, "w");
    cases_print(stream, list);
    fclose(stream);
    return text;
}

Test(case_file, gives_the_same_cases_however_it_was_saved) {
    static const char *const texts[] = {
        CLEAN,
        "pencil\t8\t5,6,7\t1,2,0\nsmall\t4\t3,2\t1,0",
        "\xef\xbb\xbf" CASE_TITLES "\r\npencil\t8\t5,6,7\t1,2,0\r\n\r\nsmall\t4\t3,2\t1,0\r\n",
        "\xef\xbb\xbfpencil\t8\t5,6,7\t1,2,0\rsmall\t4\t3,2\t1,0\r",
        "\n# 2 cases\n  \t\nPencil \t\t8\t5, 6, 7\t1,2,0\t\n\t\t\t\nSMALL\t4\t3x2\t1,0\tnote\n",
        "pencil   8  5,6,7  1,2,0\nsmall    4  3,2    1,0\n",
        "Perm\tnote\tFamily\tExtents\tElement_Bytes\n1,2,0\t\tpencil\t5,6,7\t8\n1,0\tb\tsmall\t3,2\t4\n",
        "id\t" CASE_TITLES "\tp50\n\tpencil\t8\t5,6,7\t1,2,0\n2\tsmall\t4\t3,2\t1,0\t3.5\n",
        "family,element_bytes,extents,perm\npencil,8,\"5,6,7\",\"1,2,0\"\n,,,\n\"small\",4,\"3,2\",\"1,0\"\n",
        "family;element_bytes;extents;perm\npencil;8;5,6,7;1,2,0\nsmall;4;3,2;1,0\n",
        "Shapes of run 2\n\n" CLEAN,
        CASE_TITLES "\npencil\t8\t5,6,7\t1,2,0\n" CASE_TITLES "\nsmall\t4\t3,2\t1,0\n",
    };
    for (int i = 0; i < SWIVEL_COUNT(texts); i++) {
        case_list list = {0};
        cr_assert_eq(parse(&list, texts[i], strlen(texts[i])), SWIVEL_SUCCESS, "%d: %s", i,
                     swivel_last_error());
        cr_assert_str_eq(printed(&list), CLEAN, "%d gave %s", i, printed(&list));
        free(list.items);
    }
}

Test(case_file, names_the_line_and_the_cause_of_a_mistake) {
    static const char *const mistakes[][2] = {
        {"", "cases holds no case"},
        {CASE_TITLES "\n", "cases holds no case"},
        {"family\textents\tperm\n", "cases:1: The title row has no column 'element_bytes'"},
        {"a\t4\t3,2\n", "cases:1: The column 'perm' is missing"},
        {"a\t4\t3,2\n" CLEAN, "cases:1: The column 'perm' is missing"},
        {CLEAN "\r\n\r\na\tfour\t3,2\t1,0\n", "cases:6: The element size must be"},
        {CLEAN "stray words\n", "cases:4: "},
        {"a\t0\t3,2\t1,0\n", "The element size must be"},
        {"a\t4\t3,0\t1,0\n", "The extents must be"},
        {"a\t4\t3.2\t1,0\n", "The extents must be"},
        {"a\t4\t3,2,\t1,0\n", "The extents must be"},
        {"a\t4\t99999999999999999999\t0\n", "The extents must be"},
        {"a\t4\t4294967296,4294967296\t1,0\n", "more than 2^50 bytes"},
        {"a\t4\t1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1\t0\n", "at most 32 axes"},
        {"a\t4\t3,2\t2,1\n", "each of the axes 0 to 1 once"},
        {"a\t4\t3,2\t0,0\n", "each of the axes 0 to 1 once"},
        {"a\t4\t3,2\t0\n", "each of the axes 0 to 1 once"},
        {"a b\t4\t3,2\t1,0\n", "A family's name"},
    };
    for (int i = 0; i < SWIVEL_COUNT(mistakes); i++) {
        case_list list = {0};
        REFUSED(parse(&list, mistakes[i][0], strlen(mistakes[i][0])), SWIVEL_ERROR_FILE, mistakes[i][1]);
        free(list.items);
    }
}

Test(case_file, that_is_not_text_is_refused) {
    case_list list = {0};
    REFUSED(parse(&list,
                  "\xff\xfe"
                  "a\0\t\0",
                  6),
            SWIVEL_ERROR_FILE, "UTF-16");
    REFUSED(cases_read(&list, "/dev/zero"), SWIVEL_ERROR_FILE, "larger than 16 MiB");
    REFUSED(cases_read(&list, "tests"), SWIVEL_ERROR_FILE, "Is a directory");
    REFUSED(cases_read(&list, "tests/absent"), SWIVEL_ERROR_FILE, "No such file");
}

/* Damages the text with a word, or with any byte. */
static void mutate(char *text, size_t room, random_source *source) {
    const char any[] = {(char)random_between(source, 1, 255), 0}, *ones = ",1,1,1,1,1,1,1,1,1,1,1";
    const char *const words[] = {"\t",
                                 "\n",
                                 "\r",
                                 ",",
                                 ";",
                                 "\"",
                                 " ",
                                 "x",
                                 "#",
                                 "-",
                                 "0",
                                 "1",
                                 "\"\"",
                                 "perm",
                                 any,
                                 ones,
                                 "9223372036854775807",
                                 (CLEAN),
                                 NULL};
    mutate_text(text, room, words, source);
}

/* What is accepted must print as a file that reads back the same. FUZZ_ROUNDS gives a longer run. */
Test(case_file, survives_fuzzing) {
    random_source source = {{9}};
    long rounds = fuzz_rounds(30000), accepted = 0;
    for (long round = 0; round < rounds; round++) {
        char text[1024] = CLEAN;
        for (int changes = random_between(&source, 1, 6); changes > 0; changes--)
            mutate(text, sizeof text, &source);
        case_list list = {0}, again = {0};
        if (parse(&list, text, strlen(text)) == SWIVEL_SUCCESS) {
            accepted++;
            const char *clean = printed(&list);
            if (parse(&again, clean, strlen(clean)) != SWIVEL_SUCCESS || again.count != list.count ||
                memcmp(again.items, list.items, (size_t)list.count * sizeof *list.items) != 0)
                cr_assert_fail("This does not read back: %s", text);
        } else if (strncmp(swivel_last_error(), "cases", strlen("cases")) != 0) {
            cr_assert_fail("The message '%s' does not name the file.", swivel_last_error());
        }
        free(list.items);
        free(again.items);
    }
    cr_assert(accepted > rounds / 100 && accepted < rounds / 2, "%ld were accepted.", accepted);
}

Test(drawing, gives_valid_cases_of_about_the_size_asked_for) {
    case_list list = {0}, again = {0};
    OK(cases_draw(&list, 100, 7, 250000000));
    const char *text = printed(&list);
    OK(parse(&again, text, strlen(text)));
    cr_assert_eq(again.count, 600);
    for (const bench_case *shape = list.items; shape < list.items + list.count; shape++) {
        double bytes = (double)shape->element_bytes;
        int is_identity = 1;
        for (int i = 0; i < shape->rank; i++) {
            bytes *= (double)shape->extents[i];
            is_identity &= shape->perm[i] == i;
        }
        int is_small = strcmp(shape->family, "small") == 0;
        cr_assert(bytes > (is_small ? 2e3 : 1e8) && bytes < (is_small ? 6e6 : 5e8), "%s: %g", shape->family,
                  bytes);
        cr_assert_not(is_identity);
    }
    free(list.items);
    free(again.items);
}
