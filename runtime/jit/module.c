/* Compiles, loads and unloads the caller's modules, and finds their functions. */
#include "jit/module.h"

#include "base/memory.h"
#include "jit/image.h"
#include "jit/jit.h"

#include <search.h>
#include <string.h>

static void release_function(void *item) {
    swivel_function *function = item;
    if (function->native && function->device->backend->release_function)
        function->device->backend->release_function(function->native);
    free(function->name);
    free(function);
}

static void release_module(swivel_resource *resource) {
    swivel_module *module = (swivel_module *)resource;
    tdestroy(module->functions, release_function);
    module->device->backend->unload(module->device, module->native);
    free(module);
}

static swivel_status check_request(swivel_module **module, const swivel_device *device) {
    SWIVEL_REQUIRE(module);
    *module = NULL;
    SWIVEL_REQUIRE(device);
    if (!device->backend->load)
        return swivel_fail(SWIVEL_ERROR_UNSUPPORTED,
                           "The %s back end runs no kernels of the caller's; an OpenCL driver for CPUs does.",
                           device->backend->name);
    return SWIVEL_SUCCESS;
}

/* Takes over `native`. */
static swivel_status wrap(swivel_module **module, swivel_device *device, void *native) {
    if (SWIVEL_NEW(*module, 1) != SWIVEL_SUCCESS) {
        device->backend->unload(device, native);
        return SWIVEL_ERROR_OUT_OF_MEMORY;
    }
    **module = (swivel_module){.device = device, .native = native};
    swivel_resources_add(&device->resources, &(*module)->resource, release_module);
    return SWIVEL_SUCCESS;
}

swivel_status swivel_module_compile(swivel_module **module, swivel_device *device, const char *source,
                                    const char *options) {
    SWIVEL_TRY(check_request(module, device));
    SWIVEL_REQUIRE(source);
    void *native;
    SWIVEL_TRY(swivel_jit_module(device, "", source, options ? options : "", &native));
    return wrap(module, device, native);
}

/* Takes over `image`. */
static swivel_status load(swivel_module **module, swivel_device *device, swivel_blob image) {
    void *native;
    swivel_status status = swivel_image_check(&image);
    if (status == SWIVEL_SUCCESS)
        status = device->backend->load(device, &image, &native);
    free(image.data);
    return status == SWIVEL_SUCCESS ? wrap(module, device, native) : status;
}

swivel_status swivel_module_load(swivel_module **module, swivel_device *device, const void *image,
                                 size_t bytes) {
    SWIVEL_TRY(check_request(module, device));
    SWIVEL_REQUIRE(image);
    swivel_blob copy;
    SWIVEL_TRY(swivel_image_new(&copy, bytes));
    memcpy(copy.data, image, bytes);
    return load(module, device, copy);
}

swivel_status swivel_module_load_file(swivel_module **module, swivel_device *device, const char *path) {
    SWIVEL_TRY(check_request(module, device));
    SWIVEL_REQUIRE(path);
    swivel_blob image;
    swivel_status status = swivel_image_read(&image, path);
    if (status == SWIVEL_SUCCESS)
        status = load(module, device, image);
    if (status != SWIVEL_SUCCESS)
        swivel_set_last_error("The module '%s' did not load. %s", path, swivel_last_error());
    return status;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const swivel_function *)a)->name, ((const swivel_function *)b)->name);
}

/* The module's function of that name, or null. With `adds`, an unknown one joins the module. */
static swivel_function *search(swivel_module *module, const swivel_function *wanted, int adds) {
    pthread_mutex_lock(&module->device->lock);
    swivel_function **node = adds ? tsearch(wanted, &module->functions, compare_names)
                                  : tfind(wanted, &module->functions, compare_names);
    swivel_function *found = node ? *node : NULL;
    pthread_mutex_unlock(&module->device->lock);
    return found;
}

static swivel_status look_up(swivel_module *module, swivel_function *function, const char *name) {
    const swivel_backend *backend = module->device->backend;
    function->device = module->device;
    function->signature.count = -1;
    SWIVEL_TRY(swivel_format(&function->name, "%s", name));
    SWIVEL_TRY(backend->find_function(module->device, module->native, name, &function->native));
    return backend->prepare_function(module->device, function->native, &function->signature);
}

swivel_status swivel_module_function(swivel_module *module, swivel_function **function, const char *name) {
    SWIVEL_REQUIRE(function);
    *function = NULL;
    SWIVEL_REQUIRE(module);
    SWIVEL_REQUIRE(name);
    if ((*function = search(module, &(swivel_function){.name = (char *)name}, 0)))
        return SWIVEL_SUCCESS;
    swivel_function *made;
    SWIVEL_TRY(SWIVEL_NEW(made, 1));
    swivel_status status = look_up(module, made, name);
    if (status == SWIVEL_SUCCESS && !(*function = search(module, made, 1)))
        status = swivel_host_exhausted();
    if (*function != made) /* it failed, or another thread came first */
        release_function(made);
    return status ? swivel_fail(status, "The module gave no kernel '%s'. %s", name, swivel_last_error())
                  : status;
}

void swivel_module_unload(swivel_module *module) {
    if (!module)
        return;
    swivel_device_sync(module->device);
    swivel_resources_release(&module->device->resources, &module->resource);
}

void *swivel_function_native(const swivel_function *function) {
    return function ? function->native : NULL;
}
