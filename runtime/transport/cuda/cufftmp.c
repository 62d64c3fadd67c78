/* cuFFTMp's reshape, which moves whole boxes, the part that stays included. It needs arrays on NVSHMEM's
 * symmetric heap. An array that it cannot take goes through a buffer that it can. */
#include "transport/cuda/layout.h"

#include "base/memory.h"

#include <swivel/cufftmp.h>
#include <swivel/native.h>
#include <swivel/nvshmem.h>

#define RESULT cufftResult
#define OUT_OF_MEMORY CUFFT_ALLOC_FAILED
#define ERROR_NAME swivel_cufftmp_error_name
#define ERROR_MESSAGE swivel_cufftmp_error_message
#include "device/driver/call.h"

enum { IN, OUT, SIDES };

typedef struct {
    swivel_mp_layout layout;
    swivel_plan *copy; /* between the caller's array and the buffer; null if the box is empty */
    void *buffer;      /* from the first execution that needs it */
    char *array;       /* what cuFFTMp gets in this execution */
} side;

typedef struct {
    swivel_channel base;
    swivel_group *group;
    swivel_device *device;
    cufftReshapeHandle handle;
    side sides[SIDES];
    void *workspace; /* never null, since places in the heap are measured from it */
} mp_channel;

/* NVSHMEM wants one size from all ranks, and gives all of them memory or none. */
static swivel_status alloc_symmetric(swivel_channel *base, void **memory, size_t bytes) {
    mp_channel *channel = (mp_channel *)base;
    uint64_t most = bytes;
    MPI_Request request;
    SWIVEL_TRY(SWIVEL_MPI_WAIT(request, MPI_Iallreduce, MPI_IN_PLACE, &most, 1, MPI_UINT64_T, MPI_MAX,
                               channel->group->comm));
    SWIVEL_TRY(swivel_agree(channel->group, swivel_device_make_current(channel->device)));
    *memory = most ? nvshmem_malloc(most) : NULL;
    return *memory || !most ? SWIVEL_SUCCESS
                            : swivel_fail(SWIVEL_ERROR_OUT_OF_MEMORY,
                                          "NVSHMEM's heap has no room for %zu bytes.", (size_t)most);
}

static swivel_status free_symmetric(swivel_channel *base, void *memory) {
    swivel_status status = swivel_device_sync(((mp_channel *)base)->device);
    if (memory)
        nvshmem_free(memory);
    return status;
}

/* Collective. The caller's arrays serve only if they are at one place in the symmetric heap on all ranks. */
static swivel_status choose_array(mp_channel *channel, side *own, const void *array) {
    int fits = own->layout.is_callers && array && nvshmem_ptr(array, nvshmem_my_pe());
    int64_t place = fits ? (int64_t)((uintptr_t)array - (uintptr_t)channel->workspace) : INT64_MAX;
    int64_t bounds[] = {~place, place};
    MPI_Request request;
    SWIVEL_TRY(SWIVEL_MPI_WAIT(request, MPI_Iallreduce, MPI_IN_PLACE, bounds, 2, MPI_INT64_T, MPI_MAX,
                               channel->group->comm));
    if (fits && ~bounds[0] == bounds[1]) {
        own->array = (char *)array + own->layout.offset_bytes;
        return SWIVEL_SUCCESS;
    }
    if (!own->buffer)
        SWIVEL_TRY(swivel_channel_alloc(&channel->base, channel->group, channel->device, &own->buffer,
                                        own->layout.bytes));
    own->array = own->buffer;
    return SWIVEL_SUCCESS;
}

static void start(swivel_channel *base, swivel_run *run) {
    mp_channel *channel = (mp_channel *)base;
    side *in = &channel->sides[IN], *out = &channel->sides[OUT];
    SWIVEL_STEP(run, swivel_device_make_current(channel->device));
    run->status = swivel_agree(channel->group, run->status);
    SWIVEL_STEP(run, choose_array(channel, in, run->in[0]));
    SWIVEL_STEP(run, choose_array(channel, out, run->out[0]));
    if (run->status != SWIVEL_SUCCESS)
        return;
    if (in->array == in->buffer)
        swivel_run_plan(run, in->copy, in->buffer, run->in[0]);
    /* It writes to its peers, whose streams must have come as far. */
    nvshmemx_sync_all_on_stream(run->stream->native);
    swivel_run_note(run, CALL(cufftMpExecReshapeAsync, channel->handle, out->array, in->array,
                              channel->workspace, run->stream->native));
    if (out->array == out->buffer)
        swivel_run_plan(run, out->copy, run->out[0], out->buffer);
}

static void release(swivel_channel *base) {
    mp_channel *channel = (mp_channel *)base;
    swivel_device_sync(channel->device);
    swivel_device_make_current(channel->device);
    for (int i = 0; i < SIDES; i++) {
        swivel_plan_destroy(channel->sides[i].copy);
        swivel_channel_free(base, channel->device, channel->sides[i].buffer);
    }
    swivel_channel_free(base, channel->device, channel->workspace);
    if (channel->handle)
        cufftMpDestroyReshape(channel->handle);
}

static swivel_status prepare_reshape(swivel_channel **base, const swivel_traffic *traffic) {
    mp_channel *channel;
    SWIVEL_TRY(swivel_mp_check(traffic));
    SWIVEL_TRY(swivel_cufftmp_load());

    SWIVEL_TRY(swivel_nvshmem_load());
    SWIVEL_TRY(SWIVEL_NEW(channel, 1));
    *channel =
        (mp_channel){{.start = start, .release = release, .alloc = alloc_symmetric, .free = free_symmetric},
                     .group = traffic->group,
                     .device = traffic->device};
    *base = &channel->base;
    for (int i = 0; i < SIDES; i++)
        SWIVEL_TRY(swivel_mp_lay_out(&channel->sides[i].layout, &channel->sides[i].copy, traffic, i == OUT));
    SWIVEL_TRY(swivel_device_make_current(traffic->device));
    return CALL(cufftMpCreateReshape, &channel->handle);
}

static swivel_status make_reshape(mp_channel *channel, const swivel_traffic *traffic,
                                  size_t *workspace_bytes) {
    const swivel_mp_layout *in = &channel->sides[IN].layout, *out = &channel->sides[OUT].layout;
    SWIVEL_TRY(CALL(cufftMpMakeReshape, channel->handle, (size_t)traffic->pattern->element.in_bytes,
                    SWIVEL_MP_RANK, in->lower, in->upper, in->strides, out->lower, out->upper, out->strides,
                    (void *)&channel->group->comm, CUFFT_COMM_MPI));
    return CALL(cufftMpGetReshapeSize, channel->handle, workspace_bytes);
}

swivel_status swivel_open_cufftmp(swivel_channel **base, const swivel_traffic *traffic) {
    swivel_group *group = traffic->group;
    SWIVEL_TRY(swivel_agree(group, prepare_reshape(base, traffic)));
    mp_channel *channel = (mp_channel *)*base;
    size_t bytes = 0;
    SWIVEL_TRY(swivel_agree(group, make_reshape(channel, traffic, &bytes)));
    return swivel_channel_alloc(*base, group, traffic->device, &channel->workspace, bytes ? bytes : 1);
}
