/* Covers a tile of short records that go to planes. A permutation of each load gathers the same field of a
 * few records into one wider element, and those are transposed. */
#include "base/integers.h"
#include "base/memory.h"
#include "copy/cpu/blocks.h"

typedef struct {
    int64_t fields[SWIVEL_LINE]; /* their offsets in the output */
    unsigned char lanes[SWIVEL_LINE];
} split_tables;

/* The tile's first axis counts the records, and its second their fields. */
static int64_t loaded_bytes(const swivel_cpu_fill_kernel *kernel, const swivel_cpu_elements *tile) {
    return (kernel->element / tile->element - 1) * tile->axes[0].in + tile->axes[1].extent * tile->element;
}

static int64_t cost(const swivel_cpu_fill_kernel *kernel, const swivel_cpu_elements *tile, int64_t bound) {
    const swivel_axis *records = tile->axes, *fields = tile->axes + 1;
    int64_t element = tile->element;
    if (tile->rank < 2 || element >= kernel->element || kernel->element % element ||
        records->out != element || records->in < 0 || records->extent * element < SWIVEL_LINE ||
        fields->in != element || fields->extent * kernel->element > SWIVEL_LINE ||
        loaded_bytes(kernel, tile) > SWIVEL_LINE)
        return bound;
    return kernel->cost * swivel_divide_up(records->extent * element, SWIVEL_LINE) *
           swivel_cpu_count_outside(tile, 3);
}

static swivel_status cover(swivel_cpu_fill *fill, swivel_cpu_blocks *blocks,
                           const swivel_cpu_elements *tile) {
    const swivel_axis *records = tile->axes, *fields = tile->axes + 1;
    int64_t element = tile->element, wide = fill->kernel->element;
    split_tables *made;
    SWIVEL_TRY(SWIVEL_NEW(made, 1));
    fill->table_memory = made;
    fill->tables =
        (swivel_cpu_tables){.offsets = made->fields,
                            .lanes = made->lanes,
                            .repeats = fields->extent,
                            .in_stride = wide / element * records->in,
                            .mask = UINT64_MAX >> (SWIVEL_LINE - loaded_bytes(fill->kernel, tile))};
    for (int64_t field = 0; field < fields->extent; field++) {
        made->fields[field] = field * fields->out;
        for (int64_t byte = 0; byte < wide; byte++)
            made->lanes[field * wide + byte] =
                (unsigned char)(byte / element * records->in + field * element + byte % element);
    }
    blocks->seeds[blocks->seed_count++] = (swivel_cpu_step){0};
    swivel_cpu_add_loop(blocks, records, SWIVEL_LINE / element);
    for (int i = 2; i < tile->rank; i++)
        swivel_cpu_add_loop(blocks, &tile->axes[i], 1);
    return SWIVEL_SUCCESS;
}

const swivel_cpu_method swivel_cpu_by_splitting = {cost, cover};
