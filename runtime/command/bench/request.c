/* The command line of `swivel bench`. */
#include "command/bench/request.h"

#include "base/integers.h"
#include "base/memory.h"
#include "copy/plan.h"

#include <getopt.h>
#include <search.h>
#include <string.h>
#include <strings.h>

const char BENCH_USAGE[] =
    "Usage: swivel bench [OPTION...] [CASE_FILE...]\n"
    "Checks and times layout changes, beside the fastest plain copy of the same bytes.\n"
    "\n"
    "Cases (with none given, as --draw 2):\n"
    "  CASE_FILE            a table of family, element_bytes, extents and perm; - is standard input\n"
    "  --extents N,N,...    one shape, fastest axis first\n"
    "  --perm N,N,...       output axis i is input axis perm[i] (default: reversed)\n"
    "  --element-bytes N    (default: 8)\n"
    "  --draw N             N fresh shapes each of tensor, pencil, skinny, narrow, highrank and small\n"
    "  --seed N             of the drawing (default: 1)\n"
    "  --megabytes N        about what a drawn shape holds, unless it is small (default: 250)\n"
    "  --family NAME,...    only these families\n"
    "  --every N            only every Nth case of each family\n"
    "  --skip N             after its first N\n"
    "  --list               print the cases as a case file, and time nothing\n"
    "\n"
    "Running:\n"
    "  --device NAME        cpu, cuda:N, hip:N or opencl:N (default: SWIVEL_DEVICE, or the best)\n"
    "  --effort NAME        estimate or measure (default: SWIVEL_EFFORT, or estimate)\n"
    "  --variant NAME,...   plain (the default), strided, unaligned, scale, accumulate, convert,\n"
    "                       in-place, halo, or all; each runs on the cases that it applies to\n"
    "  --samples N          the best of N counts (default: 3)\n"
    "  --format NAME        table (the default), summary, or tsv\n"
    "\n"
    "The exit status is 1 if a result is wrong or a case fails, and 2 for bad input.\n";

/* clang-format off */
enum { EXTENTS, PERM, ELEMENT_BYTES, DRAW, SEED, MEGABYTES, FAMILY, EVERY, SKIP, DEVICE, EFFORT, VARIANT, SAMPLES,
       FORMAT, LIST, HELP, OPTION_COUNT };
static const struct option OPTIONS[OPTION_COUNT + 1] = {
    {"extents", 1, 0, EXTENTS}, {"perm", 1, 0, PERM},       {"element-bytes", 1, 0, ELEMENT_BYTES},
    {"draw", 1, 0, DRAW},       {"seed", 1, 0, SEED},       {"megabytes", 1, 0, MEGABYTES},
    {"family", 1, 0, FAMILY},   {"every", 1, 0, EVERY},     {"skip", 1, 0, SKIP},
    {"device", 1, 0, DEVICE},   {"effort", 1, 0, EFFORT},   {"variant", 1, 0, VARIANT},
    {"samples", 1, 0, SAMPLES}, {"format", 1, 0, FORMAT},   {"list", 0, 0, LIST},
    {"help", 0, 0, HELP}};
/* clang-format on */

static swivel_status collect(char *values[OPTION_COUNT], int count, char **arguments) {
    optind = 0;
    for (int option; (option = getopt_long(count, arguments, ":h", OPTIONS, NULL)) != -1;) {
        if (option == ':')
            return refuse("The option '%s' needs a value.", arguments[optind - 1]);
        if (option == '?')
            return refuse("An option is unknown, at '%s'; see swivel bench --help.", arguments[optind - 1]);
        values[option == 'h' ? HELP : option] = optarg ? optarg : "";
    }
    return SWIVEL_SUCCESS;
}

/* Leaves the default in `value` if the option was not given. */
static swivel_status number(int64_t *value, char *const *values, int option, int64_t lowest,
                            int64_t highest) {
    char what[32];
    snprintf(what, sizeof what, "--%s", OPTIONS[option].name);
    return values[option] ? parse_integer(value, values[option], what, lowest, highest) : SWIVEL_SUCCESS;
}

static swivel_status choose(int *choice, const char *word, const char *what, const char *const *names,
                            int count) {
    for (*choice = 0; *choice < count; ++*choice)
        if (!word || strcasecmp(word, names[*choice]) == 0)
            return SWIVEL_SUCCESS;
    return refuse("There is no %s '%s'; see swivel bench --help.", what, word);
}

static swivel_status choose_variants(unsigned *variants, char *list) {
    do {
        const char *word = strsep(&list, ",");
        int variant;
        if (word && strcasecmp(word, "all") == 0) {
            *variants = ~0U;
            continue;
        }
        SWIVEL_TRY(choose(&variant, word, "variant", VARIANT_NAMES, VARIANT_COUNT));
        *variants |= 1U << variant;
    } while (list);
    return SWIVEL_SUCCESS;
}

static swivel_status add_shape(case_list *cases, char *const *values) {
    if (!values[EXTENTS])
        return values[PERM] || values[ELEMENT_BYTES] ? refuse("--perm and --element-bytes need --extents.")
                                                     : SWIVEL_SUCCESS;
    const char *fields[FIELD_COUNT] = {"given", values[ELEMENT_BYTES] ? values[ELEMENT_BYTES] : "8",
                                       values[EXTENTS], values[PERM]};
    bench_case shape;
    SWIVEL_TRY(case_parse(&shape, fields));
    return cases_append(cases, &shape);
}

static swivel_status add_drawn(case_list *cases, char *const *values) {
    int64_t count = cases->count ? 0 : 2, seed = 1, megabytes = 250;
    SWIVEL_TRY(number(&count, values, DRAW, 1, 10000));
    SWIVEL_TRY(number(&seed, values, SEED, 0, UINT32_MAX));
    SWIVEL_TRY(number(&megabytes, values, MEGABYTES, 1, 1000000));
    if (count == 0 && (values[SEED] || values[MEGABYTES]))
        return refuse("--seed and --megabytes need --draw.");
    return cases_draw(cases, (int)count, seed, megabytes * 1000000);
}

/* Marks the cases of the listed families; without a list, all of them. */
static swivel_status mark_families(char *is_wanted, const case_list *cases, char *list) {
    memset(is_wanted, !list, (size_t)cases->count);
    while (list) {
        const char *name = strsep(&list, ",");
        int members = 0;
        for (int i = 0; i < cases->count; i++)
            if (strcasecmp(cases->items[i].family, name) == 0) {
                is_wanted[i] = 1;
                members++;
            }
        if (members == 0)
            return refuse("No case has the family '%s'.", name);
    }
    return SWIVEL_SUCCESS;
}

/* Unmarks the cases that are not at the wanted places within their families. */
static swivel_status mark_places(char *is_wanted, case_list *cases, int64_t skip, int64_t every) {
    if (!hcreate(2 * (size_t)cases->count))
        return swivel_host_exhausted();
    for (int i = 0; i < cases->count; i++) {
        ENTRY *seen = hsearch((ENTRY){cases->items[i].family, NULL}, ENTER);
        intptr_t place = (intptr_t)seen->data;
        seen->data = (void *)(place + 1); // NOLINT(performance-no-int-to-ptr)
        if (place < skip || (place - skip) % every)
            is_wanted[i] = 0;
    }
    hdestroy();
    return SWIVEL_SUCCESS;
}

static swivel_status select_cases(case_list *cases, char *const *values) {
    int64_t every = 1, skip = 0;
    SWIVEL_TRY(number(&every, values, EVERY, 1, MAX_CASES));
    SWIVEL_TRY(number(&skip, values, SKIP, 0, MAX_CASES));
    char is_wanted[MAX_CASES];
    SWIVEL_TRY(mark_families(is_wanted, cases, values[FAMILY]));
    SWIVEL_TRY(mark_places(is_wanted, cases, skip, every));
    int kept = 0;
    for (int i = 0; i < cases->count; i++)
        if (is_wanted[i])
            cases->items[kept++] = cases->items[i];
    cases->count = kept;
    return kept ? SWIVEL_SUCCESS : refuse("--skip leaves no case.");
}

static swivel_status parse_settings(bench_request *request, char *const *values) {
    static const char *const efforts[] = {"default", "estimate", "measure"};
    static const char *const formats[FORMAT_COUNT] = {"table", "tsv", "summary"};
    int effort, format;
    int64_t samples = 3;
    SWIVEL_TRY(choose(&effort, values[EFFORT], "effort", efforts, SWIVEL_COUNT(efforts)));
    SWIVEL_TRY(choose(&format, values[FORMAT], "format", formats, FORMAT_COUNT));
    SWIVEL_TRY(number(&samples, values, SAMPLES, 1, 10000));
    swivel_options resolved, options = {.size = sizeof options, .effort = (swivel_effort)effort};
    SWIVEL_TRY(swivel_options_resolve(&resolved, &options));
    request->effort = resolved.effort;
    request->format = (report_format)format;
    request->samples = (int)samples;
    request->device = values[DEVICE] ? values[DEVICE] : request->subject->device;
    request->wants_list = values[LIST] != NULL;
    return choose_variants(&request->variants, values[VARIANT]);
}

swivel_status request_parse(bench_request *request, int count, char **arguments) {
    char *values[OPTION_COUNT] = {0};

    SWIVEL_TRY(collect(values, count, arguments));
    request->wants_help = values[HELP] != NULL;
    if (request->wants_help)
        return SWIVEL_SUCCESS;
    SWIVEL_TRY(parse_settings(request, values));
    for (int i = optind; i < count; i++)
        SWIVEL_TRY(cases_read(&request->cases, arguments[i]));
    SWIVEL_TRY(add_shape(&request->cases, values));
    SWIVEL_TRY(add_drawn(&request->cases, values));
    return select_cases(&request->cases, values);
}
