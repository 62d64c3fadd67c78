/* Which transport reaches the ranks of this node, and which the rest. */
#ifndef SWIVEL_RESHAPE_ROUTE_H
#define SWIVEL_RESHAPE_ROUTE_H

#include "transport/channel.h"

typedef struct {
    swivel_transport on_node, off_node;
} swivel_route;

enum { SWIVEL_ROUTE_NAME_BYTES = 32 };

/* Checks the options for travel. If both transports are the default, sets them from SWIVEL_TRANSPORT. */
swivel_status swivel_route_read(swivel_options *options);

/* Replaces the defaults of a route, and refuses one that this group or device cannot take. A group that lacks
 * one kind of peer gets the same transport for both. The result is the same on every rank. */
swivel_status swivel_route_settle(swivel_route *route, const swivel_group *group,
                                  const swivel_device *device);

void swivel_route_name(char name[SWIVEL_ROUTE_NAME_BYTES], swivel_route route);

/* Null if the device's back end lacks the transport. */
swivel_channel_open *swivel_transport_opener(swivel_transport transport, const swivel_device *device);

#endif
