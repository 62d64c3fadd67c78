/* Remembers tuning results: in memory for this process, and in the disk cache for later ones. */
#include "copy/tuning.h"

#include "base/memory.h"
#include "copy/tuner.h"

#include <search.h>
#include <string.h>

static const char KIND[] = "tuning";

/* A search tree of strings, each a key that is followed, past its zero byte, by the values. */
static void *results;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static int compare(const void *a, const void *b) {
    return strcmp(a, b);
}

static const char *values_of(const void *node) {
    return strchr(*(char *const *)node, '\0') + 1;
}

static swivel_status keep(const char *key, const char *values, int replaces) {
    char *result;
    SWIVEL_TRY(swivel_format(&result, "%s%c%s", key, '\0', values));
    pthread_mutex_lock(&lock);
    char **node = tsearch(result, &results, compare), *spare = result;
    if (node && (*node == result || replaces)) {
        spare = *node == result ? NULL : *node;
        *node = result;
    }
    pthread_mutex_unlock(&lock);
    free(spare);
    return node ? SWIVEL_SUCCESS : swivel_host_exhausted();
}

static int is_cached(const char *key, const char *values) {
    swivel_blob text;
    if (!swivel_cache_read(KIND, key, &text))
        return 0;
    int is_same = strcmp(text.data, values) == 0;
    free(text.data);
    return is_same;
}

/* Every process of every job may import the same file, and replacing an entry costs many times a read. */
swivel_status swivel_tuning_store(const char *key, const char *values) {
    if (!is_cached(key, values))
        swivel_cache_write(KIND, key, values, strlen(values));
    return keep(key, values, 1);
}

static int parse_values(const char *text, int *values, int count) {
    for (char *end; count > 0; count--, text = end) {
        *values++ = (int)strtol(text, &end, 10);
        if (end == text)
            return 0;
    }
    return 1;
}

int swivel_tuning_recall(const char *key, int *values, int count) {
    pthread_mutex_lock(&lock);
    const void *node = tfind(key, &results, compare);
    int is_found = node && parse_values(values_of(node), values, count);
    pthread_mutex_unlock(&lock);
    swivel_blob text;
    if (!is_found && swivel_cache_read(KIND, key, &text)) {
        is_found = parse_values(text.data, values, count);
        free(text.data);
    }
    return is_found;
}

void swivel_tuning_remember(const char *key, const int *values, int count) {
    swivel_blob text = {0};
    FILE *stream = open_memstream(&text.data, &text.bytes);
    if (!stream)
        return;
    for (int i = 0; i < count; i++)
        fprintf(stream, i ? " %d" : "%d", values[i]);
    if (fclose(stream) == 0 && text.data)
        swivel_tuning_store(key, text.data);
    free(text.data);
}

static void keep_cached(const char *key, const char *values, void *status) {
    if (keep(key, values, 0) != SWIVEL_SUCCESS)
        *(swivel_status *)status = SWIVEL_ERROR_OUT_OF_MEMORY;
}

static void print_result(const void *node, VISIT visit, void *stream) {
    if (visit == postorder || visit == leaf)
        fprintf(stream, "%s = %s\n", *(char *const *)node, values_of(node));
}

swivel_status swivel_tuning_print(FILE *stream) {
    swivel_status status = SWIVEL_SUCCESS;
    swivel_cache_visit(KIND, keep_cached, &status);
    pthread_mutex_lock(&lock);
    twalk_r(results, print_result, stream);
    pthread_mutex_unlock(&lock);
    return status;
}
