/* Keeps the tables of exports and of mappings. Opening a peer's allocation is slow, so mappings last until
 * the owner drops them. */
#include "transport/exports.h"

static int still_exists(swivel_device *device, const swivel_export *slot) {
    uint64_t id;
    return slot->serial && device->backend->allocation_id(device, slot->base, &id) == SWIVEL_SUCCESS &&
           id == slot->id;
}

static swivel_export *make_room(swivel_exports *exports) {
    swivel_export *oldest = exports->slots;
    for (swivel_export *slot = exports->slots; slot < exports->slots + exports->count; slot++) {
        if (!still_exists(exports->device, slot))
            *slot = (swivel_export){0};
        oldest = slot->last_use < oldest->last_use ? slot : oldest;
    }
    return oldest;
}

swivel_status swivel_exports_find(swivel_exports *exports, const char *pointer, swivel_place *place) {
    swivel_device *device = exports->device;
    swivel_export fresh = {.serial = ++exports->clock}, *slot = exports->slots, *end = slot + exports->count;
    SWIVEL_TRY(device->backend->allocation_id(device, pointer, &fresh.id));
    while (slot < end &&
           (slot->id != fresh.id || (uintptr_t)pointer - (uintptr_t)slot->base >= slot->memory.bytes))
        slot++;
    if (slot == end) {
        SWIVEL_TRY(device->backend->export_memory(device, pointer, &fresh.memory));
        fresh.base = pointer - fresh.memory.offset;
        slot = make_room(exports);
        *slot = fresh;
    }
    slot->last_use = exports->clock;
    *place = (swivel_place){(int)(slot - exports->slots), pointer - slot->base};
    return SWIVEL_SUCCESS;
}

swivel_status swivel_mappings_prune(swivel_device *device, swivel_mapping *mappings,
                                    const swivel_export *slots, int count) {
    for (int i = 0; i < count; i++) {
        if (!mappings[i].serial || (slots && slots[i].serial == mappings[i].serial))
            continue;
        mappings[i].serial = 0;
        SWIVEL_TRY(swivel_device_sync(device));
        SWIVEL_TRY(device->backend->close_memory(device, mappings[i].base));
    }
    return SWIVEL_SUCCESS;
}

swivel_status swivel_mappings_find(swivel_device *device, swivel_mapping *mappings,
                                   const swivel_export *slots, swivel_place place, const char **pointer) {
    swivel_mapping *mapping = &mappings[place.slot];
    if (!mapping->serial)
        SWIVEL_TRY(device->backend->open_memory(device, &slots[place.slot].memory, &mapping->base));
    mapping->serial = slots[place.slot].serial;
    *pointer = (const char *)mapping->base + place.offset;
    return SWIVEL_SUCCESS;
}
