/* Checks what one rank can check alone. */
#include "reshape/description.h"

#include "base/integers.h"
#include "reshape/route.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_FIELDS = 1 << 16 };

static swivel_status check_travel(const swivel_options *options) {
    if (options->travel_precision != SWIVEL_DOUBLE && !options->arithmetic)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                           "Travelling in lower precision needs the option 'arithmetic', which says what the "
                           "elements are.");
    return SWIVEL_SUCCESS;
}

static swivel_status describe_reshape(swivel_description *own, const swivel_request *request) {
    const swivel_options *options = &own->options;
    swivel_storage in = {"input", own->element.in_bytes, options->in_offset, options->order, 0, NULL};
    swivel_storage out = {"output", own->element.out_bytes, options->out_offset, options->order, 1, NULL};
    SWIVEL_TRY(swivel_box_describe(own->in, &own->in_span, request->rank, request->in, &in));
    return swivel_box_describe(own->out, &own->out_span, request->rank, request->out, &out);
}

static swivel_status read_ghosts(swivel_description *own, const swivel_halo *halo, int rank) {
    SWIVEL_REQUIRE(halo->below);
    if (halo->fields < 0 || halo->fields > MAX_FIELDS)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The halo has %d fields, but may have up to %d.",
                           halo->fields, MAX_FIELDS);
    if (own->element.in_bytes != own->element.out_bytes)
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                           "A halo exchange cannot change its array's precision.");
    own->fields = (int)swivel_max(halo->fields, 1);
    own->ghosts.faces_only = halo->faces_only != 0;
    for (int i = 0; i < rank; i++) {
        int64_t below = own->ghosts.below[i] = halo->below[i];
        int64_t above = own->ghosts.above[i] = halo->above ? halo->above[i] : below;
        own->ghosts.periodic[i] = halo->periodic && halo->periodic[i];
        if (swivel_min(below, above) < 0 || swivel_max(below, above) > SWIVEL_MAX_INDEX)
            return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT,
                               "A halo's widths are %" PRId64 " and %" PRId64 ", but must be from 0 to 2^60.",
                               below, above);
    }
    return SWIVEL_SUCCESS;
}

/* The array is the grown box. Its row then shrinks to the interior, and keeps the strides. */
static swivel_status describe_halo(swivel_description *own, const swivel_request *request) {
    int rank = request->rank;
    swivel_storage storage = {
        "interior", own->element.in_bytes, own->options.in_offset, own->options.order, 1, NULL};
    SWIVEL_TRY(swivel_box_describe(own->in, &own->in_span, rank, request->in, &storage));
    SWIVEL_TRY(read_ghosts(own, request->halo, rank));
    if (!swivel_span_is_empty(own->in_span)) {
        int64_t lower[SWIVEL_MAX_RANK], upper[SWIVEL_MAX_RANK];
        for (int i = 0; i < rank; i++) {
            lower[i] = request->in->lower[i] - own->ghosts.below[i];
            upper[i] = request->in->upper[i] + own->ghosts.above[i];
        }
        storage.extra = ", ghost cells included. Without strides, the array is dense with them";
        SWIVEL_TRY(swivel_box_describe(own->in, &own->in_span, rank,
                                       &(swivel_box){lower, upper, request->in->strides}, &storage));
        for (int i = 0; i < rank; i++) {
            own->in[i] = request->in->lower[i];
            own->in[rank + i] = request->in->upper[i];
            own->in[swivel_row_length(rank) - 1] += own->ghosts.below[i] * own->in[2 * rank + i];
        }
    }
    memcpy(own->out, own->in, sizeof own->out);
    own->out_span = own->in_span;
    return SWIVEL_SUCCESS;
}

swivel_status swivel_describe(swivel_description *description, const swivel_request *request) {
    swivel_device *device = request->device;
    *description = (swivel_description){.fields = 1};
    SWIVEL_TRY(request->status);
    SWIVEL_REQUIRE(device);
    SWIVEL_TRY(swivel_options_resolve(&description->options, request->options));
    SWIVEL_TRY(swivel_route_read(&description->options));
    SWIVEL_TRY(check_travel(&description->options));
    SWIVEL_TRY(swivel_options_refuse_fft(&description->options));
    SWIVEL_TRY(swivel_element_describe(&description->element, request->element_bytes,
                                       description->options.arithmetic));
    SWIVEL_TRY(request->halo ? describe_halo(description, request) : describe_reshape(description, request));
    if (!device->backend->has_addresses &&
        (description->in_span.lower < 0 || description->out_span.lower < 0))
        return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "A box reaches before the start of its buffer.");
    return SWIVEL_SUCCESS;
}
