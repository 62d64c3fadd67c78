/* Kernels compiled at run time, cached in memory and on disk. */
#include "jit/jit.h"

#include "base/memory.h"

#include <search.h>
#include <string.h>

static const char KIND[] = "kernel";

typedef struct {
    swivel_resource resource;
    swivel_device *device;
    const char *source;
    char *defines;
    void *module, *function;
} kernel_entry;

static int load_cached(swivel_device *device, const char *key, void **module) {
    swivel_blob binary;
    if (!swivel_cache_read(KIND, key, &binary))
        return 0;
    swivel_status status = device->backend->load(device, &binary, module);
    free(binary.data);
    return status == SWIVEL_SUCCESS;
}

/* A null key keeps the result out of the cache. */
static swivel_status compile_and_load(swivel_device *device, const char *key, const char *text,
                                      const char *options, void **module) {
    swivel_blob binary;
    SWIVEL_TRY(device->backend->compile(device, text, options, &binary));
    swivel_status status = device->backend->load(device, &binary, module);
    if (status == SWIVEL_SUCCESS && key)
        swivel_cache_write(KIND, key, binary.data, binary.bytes);
    free(binary.data);
    return status;
}

/* Swivel's own kernels mean the same to every compiler, so the driver's version stands in their key, and a
 * process that finds them all never loads the compiler. The caller's source may ask for its version. */
static swivel_status load_through_cache(swivel_device *device, const char *text, const char *options,
                                        int is_own, void **module) {
    int version = 0;
    char *key;
    SWIVEL_TRY(
        (is_own ? device->backend->driver_version : device->backend->compiler_version)(device, &version));
    SWIVEL_TRY(swivel_format(&key, "%s, %s, %s %d, options %s\n%s", device->name, device->target,
                             is_own ? "driver" : "compiler", version, options, text));
    swivel_status status = load_cached(device, key, module)
                               ? SWIVEL_SUCCESS
                               : compile_and_load(device, key, text, options, module);
    free(key);
    return status;
}

/* The cache cannot tell when another file has changed. */
static int may_read_files(const char *source, const char *options) {
    for (const char *mark = source; (mark = strchr(mark, '#')); mark++)
        if (strncmp(mark + 1 + strspn(mark + 1, " \t"), "include", sizeof "include" - 1) == 0)
            return 1;
    return strstr(options, "-include") != NULL;
}

static swivel_status load_source(swivel_device *device, const char *defines, const char *source,
                                 const char *options, int is_own, void **module) {
    static const char BOM[] = "\xef\xbb\xbf";
    if (strncmp(source, BOM, sizeof BOM - 1) == 0)
        source += sizeof BOM - 1;
    char *text;
    SWIVEL_TRY(swivel_format(&text, "%s%s#line 1\n%s", device->backend->dialect, defines, source));
    swivel_status status = may_read_files(source, options)
                               ? compile_and_load(device, NULL, text, options, module)
                               : load_through_cache(device, text, options, is_own, module);
    free(text);
    return status;
}

swivel_status swivel_jit_module(swivel_device *device, const char *defines, const char *source,
                                const char *options, void **module) {
    return load_source(device, defines, source, options, 0, module);
}

static int compare(const void *left, const void *right) {
    const kernel_entry *a = left, *b = right;
    return a->source == b->source ? strcmp(a->defines, b->defines)
                                  : ((uintptr_t)a->source > (uintptr_t)b->source ? 1 : -1);
}

static void free_entry(kernel_entry *entry) {
    const swivel_backend *backend = entry->device->backend;
    if (entry->function && backend->release_function)
        backend->release_function(entry->function);
    if (entry->module)
        backend->unload(entry->device, entry->module);
    free(entry->defines);
    free(entry);
}

static void release_entry(swivel_resource *resource) {
    kernel_entry *entry = (kernel_entry *)resource;
    tdelete(entry, &entry->device->kernels, compare);
    free_entry(entry);
}

static void *find_loaded(swivel_device *device, const char *defines, const char *source) {
    pthread_mutex_lock(&device->lock);
    kernel_entry **node =
        tfind(&(kernel_entry){.source = source, .defines = (char *)defines}, &device->kernels, compare);
    void *function = node ? (*node)->function : NULL;
    pthread_mutex_unlock(&device->lock);
    return function;
}

static swivel_status insert(swivel_device *device, kernel_entry *entry) {
    pthread_mutex_lock(&device->lock);
    const void *node = tsearch(entry, &device->kernels, compare);
    pthread_mutex_unlock(&device->lock);
    return node ? SWIVEL_SUCCESS : swivel_host_exhausted();
}

static swivel_status fill_entry(swivel_device *device, kernel_entry *entry, const char *defines,
                                const char *name) {
    SWIVEL_TRY(swivel_format(&entry->defines, "%s", defines));
    SWIVEL_TRY(load_source(device, defines, entry->source, "", 1, &entry->module));
    SWIVEL_TRY(device->backend->find_function(device, entry->module, name, &entry->function));
    return insert(device, entry);
}

/* Compiles outside the lock. Threads that race for one kernel each load it, which costs only memory. */
swivel_status swivel_jit_function(swivel_device *device, const char *defines, const char *source,
                                  const char *name, void **function) {
    if ((*function = find_loaded(device, defines, source)))
        return SWIVEL_SUCCESS;
    kernel_entry *entry;
    SWIVEL_TRY(SWIVEL_NEW(entry, 1));
    entry->device = device;
    entry->source = source;
    swivel_status status = fill_entry(device, entry, defines, name);
    if (status != SWIVEL_SUCCESS) {
        free_entry(entry);
        return status;
    }
    *function = entry->function;
    swivel_resources_add(&device->resources, &entry->resource, release_entry);
    return SWIVEL_SUCCESS;
}
