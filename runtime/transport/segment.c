/* Makes a segment. The node's first rank makes an anonymous file, and the others open it through /proc. */
#include "transport/segment.h"

#include "base/integers.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    int64_t bytes;
    /* The file, from the first rank only. */
    int process, descriptor;
    uint64_t device, inode;
} offer;

static swivel_status refused(const char *step) {
    int is_full = errno == ENOMEM || errno == ENOSPC || errno == EFBIG;
    return swivel_fail(is_full ? SWIVEL_ERROR_OUT_OF_MEMORY : SWIVEL_ERROR_UNAVAILABLE,
                       "%s shared memory failed: %s.", step, strerror(errno));
}

static swivel_status create_file(offer *own) {
    struct stat facts;
    own->descriptor = memfd_create("swivel", MFD_CLOEXEC);
    if (own->descriptor < 0 || fstat(own->descriptor, &facts) != 0)
        return refused("Creating");
    own->process = getpid();
    own->device = facts.st_dev;
    own->inode = facts.st_ino;
    return SWIVEL_SUCCESS;
}

static swivel_status open_file(int *descriptor, const offer *first) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd/%d", first->process, first->descriptor);
    struct stat facts;
    if (stat(path, &facts) != 0)
        return refused("Finding");
    if (facts.st_dev != first->device || facts.st_ino != first->inode)
        return swivel_fail(SWIVEL_ERROR_UNAVAILABLE,
                           "The ranks of a node are in different process namespaces.");
    *descriptor = open(path, O_RDWR | O_CLOEXEC);
    return *descriptor < 0 ? refused("Opening") : SWIVEL_SUCCESS;
}

/* Reserving pages now puts them near this rank, and turns a later SIGBUS into an error. */
static swivel_status reserve(int descriptor, int64_t offset, int64_t bytes) {
    while (fallocate(descriptor, 0, offset, bytes) != 0)
        if (errno != EINTR)
            return refused("Allocating");
    return SWIVEL_SUCCESS;
}

static swivel_status map_parts(swivel_segment *segment, const swivel_group *group, const offer *offers,
                               int *descriptor) {
    int64_t total = 0, offset = 0;
    for (int i = 0; i < group->node_size; total += offers[i++].bytes)
        offset = i == group->node_rank ? total : offset;
    if (total / sysconf(_SC_PAGESIZE) > sysconf(_SC_PHYS_PAGES))
        return swivel_fail(SWIVEL_ERROR_OUT_OF_MEMORY,
                           "%zu bytes of shared memory are more than the node has.", (size_t)total);
    if (group->node_rank > 0)
        SWIVEL_TRY(open_file(descriptor, offers));
    char *memory = mmap(NULL, (size_t)total, PROT_READ | PROT_WRITE, MAP_SHARED, *descriptor, 0);
    if (memory == MAP_FAILED)
        return refused("Mapping");
    segment->bytes = (size_t)total;
    for (int i = 0; i < group->node_size; memory += offers[i++].bytes)
        segment->parts[i] = memory;
    return reserve(*descriptor, offset, offers[group->node_rank].bytes);
}

swivel_status swivel_segment_create(swivel_segment *segment, swivel_group *group, size_t bytes) {
    static const size_t beyond_any_node = (size_t)1 << 50;
    *segment = (swivel_segment){0};
    offer own = {.descriptor = -1}, *offers = NULL;
    own.bytes = swivel_round_up(swivel_max((int64_t)(bytes < beyond_any_node ? bytes : beyond_any_node), 1),
                                sysconf(_SC_PAGESIZE));
    swivel_status status = SWIVEL_NEW(segment->parts, group->node_size);
    if (status == SWIVEL_SUCCESS)
        status = SWIVEL_NEW(offers, group->node_size);
    if (status == SWIVEL_SUCCESS && group->node_rank == 0)
        status = create_file(&own);
    status = swivel_agree(group, status);
    if (status == SWIVEL_SUCCESS)
        status = swivel_allgather(group->node, offers, &own, sizeof own);
    if (status == SWIVEL_SUCCESS)
        status = swivel_agree(group, map_parts(segment, group, offers, &own.descriptor));
    if (own.descriptor >= 0)
        close(own.descriptor);
    free(offers);
    if (status != SWIVEL_SUCCESS)
        swivel_segment_destroy(segment);
    return status;
}

void swivel_segment_destroy(swivel_segment *segment) {
    if (segment->bytes)
        munmap(segment->parts[0], segment->bytes);
    free((void *)segment->parts);
    *segment = (swivel_segment){0};
}
