/* Spreads the shared memory accesses of a warp over the banks. */
#include "geometry/tile_banks.h"

#include "base/integers.h"

/* A swizzle moves whole chunks, so the bytes of one run lie in 8 banks at most. A warp therefore takes a line
 * of each of four runs, whose bytes are in different words if there are enough runs. */
static void choose_bands(swivel_tile_shape *shape) {
    enum { BAND_CHUNKS = SWIVEL_LINE / SWIVEL_CHUNK, MIXED_ROWS = 16 };
    swivel_tile_side *out = &shape->sides[SWIVEL_OUTPUT];
    uint32_t rows = out->rows < MIXED_ROWS ? out->rows : (uint32_t)swivel_round_up(out->rows, MIXED_ROWS);
    uint32_t positions = rows * (uint32_t)swivel_round_up(out->chunks, BAND_CHUNKS);
    if (rows == 1 || positions == 0 || 4 * positions > 5 * out->positions)
        return;
    shape->band_rows = rows;
    shape->band_magic = swivel_tile_magic(rows, 0);
    const swivel_tile_row_level *first = &shape->levels[0].rows[SWIVEL_OUTPUT];
    uint32_t apart = first->shared_step - first->step.low * shape->levels[0].run_step; /* modulo a chunk */
    shape->row_mix = rows < MIXED_ROWS ? 0 : apart & 1 ? 3 : apart >> 1 & 1;
    out->chunks = BAND_CHUNKS;
    out->chunks_magic = swivel_tile_magic(BAND_CHUNKS, 0);
    out->positions = positions;
}

static uint32_t level_steps(uint32_t position, uint32_t level, uint32_t magic) {
    return level ? (uint32_t)((uint64_t)position * magic >> 32) : position;
}

/* The shared address of the first item that a thread stores. */
static uint32_t first_address(const swivel_tile_shape *shape, uint32_t thread, uint32_t chunk_items) {
    const swivel_tile_side *out = &shape->sides[SWIVEL_OUTPUT];
    uint32_t slots = out->chunks ? out->chunks : shape->edges;
    uint32_t row =
        (uint32_t)((uint64_t)thread * (out->chunks ? out->chunks_magic : shape->edges_magic) >> 31);
    uint32_t band = (uint32_t)((uint64_t)row * shape->band_magic >> 31), slot = thread - (row - band) * slots;
    row -= band * shape->band_rows;
    row ^= ((row ^ row >> 2) & shape->row_mix) * 5;
    uint32_t address = 0, offset = out->offset.low;
    for (uint32_t k = 0; k < out->row_levels; k++) {
        const swivel_tile_row_level *level = &shape->levels[k].rows[SWIVEL_OUTPUT];
        address += level_steps(row, k, level->magic) * level->shared_step;
        offset += level_steps(row, k, level->magic) * level->step.low;
    }
    uint32_t item =
        out->chunks ? slot * chunk_items + -offset % SWIVEL_SECTOR * chunk_items / SWIVEL_CHUNK : slot;
    for (uint32_t k = 0; k < shape->run_levels; k++)
        address += level_steps(item, k, shape->levels[k].run_magic) * shape->levels[k].run_step;
    return address;
}

enum { WARP = 32, BANK_BYTES = 4 };

static int count_banks(const uint32_t *addresses, uint32_t count, uint32_t shift) {
    uint32_t banks = 0;
    for (uint32_t i = 0; i < count; i++)
        banks |= 1U << (addresses[i] ^ (addresses[i] >> shift & 0x70)) / BANK_BYTES % WARP;
    return __builtin_popcount(banks);
}

/* Takes the shift that spreads the threads served together over the most banks. */
static void choose_swizzle(swivel_tile_shape *shape, const swivel_tile_problem *problem) {
    enum { LEAST_SHIFT = 3, MOST_SHIFT = 12 };
    uint32_t threads =
                 (uint32_t)swivel_min(WARP, (int64_t)WARP * BANK_BYTES / problem->item_bytes[SWIVEL_INPUT]),
             addresses[WARP];
    for (uint32_t i = 0; i < threads; i++)
        addresses[i] = first_address(shape, i, (uint32_t)(SWIVEL_CHUNK / problem->item_bytes[SWIVEL_OUTPUT]));
    /* Swizzling costs two instructions an item, which single bytes can least afford. */
    int most = count_banks(addresses, threads, 31) * (problem->item_bytes[SWIVEL_OUTPUT] == 1 ? 6 : 5) / 4;
    for (uint32_t shift = LEAST_SHIFT; shift <= MOST_SHIFT; shift++) {
        int banks = count_banks(addresses, threads, shift);
        if (banks > most) {
            most = banks;
            shape->swizzle_shift = shift;
        }
    }
}

void swivel_tile_spread_banks(swivel_tile_shape *shape, const swivel_tile_problem *problem) {
    if (problem->item_bytes[SWIVEL_OUTPUT] == 1)
        choose_bands(shape);
    choose_swizzle(shape, problem);
}
