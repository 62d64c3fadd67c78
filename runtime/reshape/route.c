/* Names the transports, and knows where each applies. */
#include "reshape/route.h"

#include "base/integers.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char *const NAMES[] = {"default", "shared", "pipelined", "alltoall", "nccl", "cufftmp"};

static int parse_name(swivel_transport *transport, const char *text, size_t length) {
    for (int i = 0; i < SWIVEL_COUNT(NAMES); i++)
        if (strlen(NAMES[i]) == length && strncasecmp(text, NAMES[i], length) == 0) {
            *transport = (swivel_transport)i;
            return 1;
        }
    return 0;
}

swivel_status swivel_route_read(swivel_options *options) {
    if ((unsigned)options->transport > SWIVEL_TRANSPORT_CUFFTMP ||
        (unsigned)options->off_node_transport > SWIVEL_TRANSPORT_CUFFTMP)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                           "The options name a transport that does not exist.");
    if ((unsigned)options->travel_precision > SWIVEL_HALF)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The option 'travel_precision' has no value %d.",
                           (int)options->travel_precision);
    const char *text = getenv("SWIVEL_TRANSPORT");
    if (options->transport || options->off_node_transport || !text || !*text)
        return SWIVEL_SUCCESS;
    const char *plus = strchrnul(text, '+');
    if (parse_name(&options->transport, text, (size_t)(plus - text)) &&
        (!*plus || parse_name(&options->off_node_transport, plus + 1, strlen(plus + 1))))
        return SWIVEL_SUCCESS;
    return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                       "SWIVEL_TRANSPORT is '%s', but must be default, shared, pipelined, alltoall, nccl or "
                       "cufftmp, or two of them as ON_NODE+OFF_NODE.",
                       text);
}

swivel_channel_open *swivel_transport_opener(swivel_transport transport, const swivel_device *device) {
    switch (transport) {
    case SWIVEL_TRANSPORT_SHARED:
        return swivel_is_host(device)           ? swivel_open_ring
               : device->backend->export_memory ? swivel_open_ipc
                                                : NULL;
    case SWIVEL_TRANSPORT_PIPELINED:
        return swivel_open_pipelined;
    case SWIVEL_TRANSPORT_ALLTOALL:
        return swivel_open_alltoall;
    default:
        break;
    }
#ifdef SWIVEL_WITH_cuda
    if (device->backend == &swivel_backend_cuda)
        return transport == SWIVEL_TRANSPORT_NCCL ? swivel_open_nccl : swivel_open_cufftmp;
#endif
#ifdef SWIVEL_WITH_hip
    if (device->backend == &swivel_backend_hip && transport == SWIVEL_TRANSPORT_NCCL)
        return swivel_open_rccl;
#endif
    return NULL;
}

static swivel_status check_device(swivel_transport transport, const swivel_device *device) {
    if (transport == SWIVEL_TRANSPORT_DEFAULT || swivel_transport_opener(transport, device))
        return SWIVEL_SUCCESS;
    return swivel_fail(SWIVEL_ERROR_UNSUPPORTED, "The %s back end has no transport '%s'.",
                       device->backend->name, NAMES[transport]);
}

static swivel_status check_route(swivel_route route, const swivel_group *group, const swivel_device *device) {
    if (route.off_node == SWIVEL_TRANSPORT_SHARED)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The transport 'shared' cannot reach other nodes.");
    if (route.on_node == SWIVEL_TRANSPORT_CUFFTMP ? route.off_node && route.off_node != route.on_node
                                                  : route.off_node == SWIVEL_TRANSPORT_CUFFTMP)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                           "The transport 'cufftmp' cannot be mixed with another.");
    if (route.on_node == SWIVEL_TRANSPORT_SHARED && group->has_neighbours && !group->shares_memory)
        return swivel_fail(SWIVEL_ERROR_UNAVAILABLE, "The ranks of a node cannot map each other's memory.");
    SWIVEL_TRY(check_device(route.on_node, device));
    return check_device(route.off_node, device);
}

swivel_status swivel_route_settle(swivel_route *route, const swivel_group *group,
                                  const swivel_device *device) {
    SWIVEL_TRY(check_route(*route, group, device));
    if (!route->off_node)
        route->off_node =
            route->on_node > SWIVEL_TRANSPORT_SHARED ? route->on_node : SWIVEL_TRANSPORT_PIPELINED;
    if (!route->on_node)
        route->on_node = group->shares_memory && swivel_transport_opener(SWIVEL_TRANSPORT_SHARED, device)
                             ? SWIVEL_TRANSPORT_SHARED
                             : route->off_node;

    if (!group->has_neighbours)
        route->on_node = route->off_node;
    else if (group->node_size == group->size)
        route->off_node = route->on_node;
    return SWIVEL_SUCCESS;
}

void swivel_route_name(char name[SWIVEL_ROUTE_NAME_BYTES], swivel_route route) {
    snprintf(name, SWIVEL_ROUTE_NAME_BYTES, route.on_node == route.off_node ? "%s" : "%s+%s",
             NAMES[route.on_node], NAMES[route.off_node]);
}
