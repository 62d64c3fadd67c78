/* Keeps the pretend machine's devices and objects. */
#include "machine.h"

#include <ctype.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 256 };

typedef struct object {
    struct object *next;
    char *start;
    size_t bytes;
    unsigned long long serial;
} object;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static object *objects;
static _Atomic int live;

enum { MOST_DEVICES = 64 };

/* Each variable picks from what the one before it has left, up to its first number that is out of range. */
static int list_visible(int *devices) {
    static const char *const variables[] = {"ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES",
                                            "CUDA_VISIBLE_DEVICES"};
    const char *total = getenv("SWIVEL_STANDIN_DEVICES");
    int count = total ? (int)strtol(total, NULL, 10) : 1, before[MOST_DEVICES];
    count = count < MOST_DEVICES ? count : MOST_DEVICES;
    for (int i = 0; i < MOST_DEVICES; i++)
        devices[i] = i;
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        char *list = getenv(variables[i]);
        if (!list)
            continue;
        memcpy(before, devices, sizeof before);
        int kept = 0;
        for (long number; kept < MOST_DEVICES && isdigit(*list) && (number = strtol(list, &list, 10)) < count;
             list += *list == ',')
            devices[kept++] = before[number];
        count = kept;
    }
    return count;
}

int standin_device_count(void) {
    int devices[MOST_DEVICES];
    return list_visible(devices);
}

int standin_physical_device(int device) {
    int devices[MOST_DEVICES];
    return device >= 0 && device < list_visible(devices) ? devices[device] : -1;
}

int *standin_current_device(void) {
    static _Thread_local int device;
    return &device;
}

void *standin_new(size_t bytes) {
    static unsigned long long serial;
    object *made = bytes <= STANDIN_DEVICE_BYTES ? calloc(1, sizeof *made + ALIGNMENT + bytes) : NULL;
    if (!made)
        return NULL;
    char *start = (char *)(made + 1);
    start += ALIGNMENT - (uintptr_t)start % ALIGNMENT;
    pthread_mutex_lock(&lock);
    *made = (object){objects, start, bytes, ++serial};
    objects = made;
    live++;
    pthread_mutex_unlock(&lock);
    return start;
}

int standin_delete(void *start) {
    pthread_mutex_lock(&lock);
    object **link = &objects;
    while (*link && (*link)->start != start)
        link = &(*link)->next;
    object *found = *link;
    if (found) {
        *link = found->next;
        live--;
    }
    pthread_mutex_unlock(&lock);
    int existed = found != NULL;
    free(found);
    return existed || !start;
}

void *standin_find(const void *address, size_t *bytes, unsigned long long *serial) {
    pthread_mutex_lock(&lock);
    const object *found = objects;
    while (found && (uintptr_t)address - (uintptr_t)found->start >= found->bytes)
        found = found->next;
    void *start = found ? found->start : NULL;
    if (found && bytes)
        *bytes = found->bytes;
    if (found && serial)
        *serial = found->serial;
    pthread_mutex_unlock(&lock);
    return start;
}

int standin_live_objects(void) {
    return live;
}
