/* Packs long rows by string moves. A vector store first fetches its line from the core that read it last,
 * which between chiplets or sockets costs more than memory does. A long string move overwrites whole lines
 * without that, so rows are first gathered on the stack. */
#include "transport/rows.h"

#include "base/integers.h"
#include "base/memory.h"

#include <stdalign.h>
#include <string.h>

enum { SHORTEST_ROW = 512, STRETCH = 4096, CACHE_LINE = 64, BYTES_AHEAD = 8192 };

typedef struct {
    swivel_plan base;
    swivel_move move;
} rows_plan;

/* Steps through the input by rows or stretches of them, and from its end back to its start. */
typedef struct {
    const char *row;
    int64_t at, index[SWIVEL_MAX_AXES];
} cursor;

typedef struct {
    const char *start;
    int64_t bytes; /* at least a line, and under two stretches */
} span;

int swivel_has_long_rows(const swivel_move *move) {
    return move->rank > 0 && move->axes[0].in == 1 && move->axes[0].out == 1 &&
           move->axes[0].extent >= SHORTEST_ROW;
}

static void next_row(cursor *place, const swivel_move *move) {
    place->at = 0;
    for (int i = 1; i < move->rank; i++) {
        place->row += move->axes[i].in;
        if (++place->index[i] < move->axes[i].extent)
            return;
        place->row -= place->index[i] * move->axes[i].in;
        place->index[i] = 0;
    }
}

static inline span next_span(cursor *place, const swivel_move *move) {
    int64_t rest = move->axes[0].extent - place->at;
    span next = {place->row + place->at, rest - STRETCH < STRETCH ? rest : STRETCH};
    place->at += next.bytes;
    if (next.bytes == rest)
        next_row(place, move);
    return next;
}

static inline void gather(char *to, span from, span later) {
    for (int64_t at = 0; at + CACHE_LINE <= from.bytes; at += CACHE_LINE) {
        __builtin_prefetch(later.start + at, 0, 2);
        memcpy(to + at, from.start + at, CACHE_LINE);
    }
    __builtin_prefetch(later.start + later.bytes - 1, 0, 2);
    memcpy(to + from.bytes - CACHE_LINE, from.start + from.bytes - CACHE_LINE, CACHE_LINE);
}

/* Returns the end of what it wrote. */
static char *move_string(char *out, const char *in, size_t bytes) {
#ifdef __x86_64__
    __asm__ volatile("rep movsb" : "+D"(out), "+S"(in), "+c"(bytes) : : "memory");
    return out;
#else
    return (char *)memcpy(out, in, bytes) + bytes;
#endif
}

static swivel_status execute(swivel_plan *base, void *out, const void *in, swivel_stream *stream) {
    (void)stream;
    const swivel_move *move = &((rows_plan *)base)->move;
    alignas(CACHE_LINE) char gathered[3 * STRETCH];
    cursor place = {.row = (const char *)in + move->in_offset}, ahead = place;
    char *to = (char *)out + move->out_offset;
    int64_t left = swivel_move_count(move), filled = 0;
    for (int64_t fetched = 0; fetched < swivel_min(left, BYTES_AHEAD);) {
        span first = next_span(&ahead, move);
        for (int64_t at = 0; at < first.bytes; at += CACHE_LINE)
            __builtin_prefetch(first.start + at, 0, 2);
        fetched += first.bytes;
    }
    while (left > 0) {
        span next = next_span(&place, move);
        gather(gathered + filled, next, next_span(&ahead, move));
        filled += next.bytes;
        left -= next.bytes;
        if (filled >= STRETCH || left == 0) {
            to = move_string(to, gathered, (size_t)filled);
            filled = 0;
        }
    }
    return SWIVEL_SUCCESS;
}

swivel_status swivel_solve_by_rows(swivel_plan **plan, swivel_device *device, const swivel_move *move) {
    rows_plan *made;
    SWIVEL_TRY(SWIVEL_NEW(made, 1));
    *made = (rows_plan){{.device = device, .execute = execute}, *move};
    *plan = &made->base;
    return SWIVEL_SUCCESS;
}
