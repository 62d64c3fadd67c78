/* Chooses among a problem's variants: other routes, other sizes of block on the CPU, and on GPUs whether to
 * overlap. */
#include "fft/program.h"

#include "base/integers.h"
#include "base/memory.h"
#include "transport/race.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The first is the estimate. Cheap messages favour slabs, and dear ones pencils. */
static const swivel_fft_variant VARIANTS[] = {
    {SWIVEL_FFT_MESSAGE_COST, SWIVEL_FFT_SMALL_BLOCK / 2, 0},
    {0, SWIVEL_FFT_SMALL_BLOCK / 2, 0},
    {100 * SWIVEL_FFT_MESSAGE_COST, SWIVEL_FFT_SMALL_BLOCK / 2, 0},
    {SWIVEL_FFT_MESSAGE_COST, SWIVEL_FFT_SMALL_BLOCK / 4, 0},
    {SWIVEL_FFT_MESSAGE_COST, SWIVEL_FFT_SMALL_BLOCK, 0},
    {SWIVEL_FFT_MESSAGE_COST, SWIVEL_FFT_SMALL_BLOCK * 2, 0},
    {SWIVEL_FFT_MESSAGE_COST, SWIVEL_FFT_SMALL_BLOCK / 2, 1},
};
enum { MAX_RIVALS = SWIVEL_COUNT(VARIANTS), PARAMETERS = sizeof *VARIANTS / sizeof(int), KEY_BYTES = 512 };

_Static_assert((int)MAX_RIVALS <= (int)SWIVEL_MAX_RIVALS, "A race has room for every variant.");

typedef struct {
    const swivel_fft_program *model;
    int count;
    swivel_fft_program *rivals[MAX_RIVALS];
    void *in, *out, *workspace;
} contest;

/* Exported tuning results hold this hash, so it cannot change. */
static uint64_t mix(uint64_t hash, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ (uint64_t)values[i]) * UINT64_C(0x100000001b3) + (hash >> 32);
    return hash;
}

static void write_key(char *key, const swivel_fft_program *model, unsigned needs) {
    const swivel_fft_problem *problem = &model->problem;
    uint64_t hash = mix(1, problem->lengths, SWIVEL_FFT_AXES);
    for (int i = 0; i < SWIVEL_FFT_AXES; i++)
        hash = mix(hash, &(int64_t){problem->transforms[i]}, 1);
    for (int i = 0; i < (problem->out ? 2 : 1) * problem->processes; i++) {
        const swivel_fft_view *view = &problem->in[i];
        hash = mix(mix(mix(hash, view->box.lower, SWIVEL_FFT_AXES), view->box.upper, SWIVEL_FFT_AXES),
                   view->strides, SWIVEL_FFT_AXES);
    }
    snprintf(key, KEY_BYTES,
             "fft %s %s: %d ranks, %d a node, %d threads, flags %u%d%d, transports %d%d, %016" PRIx64,
             model->device->backend->name, model->device->name, problem->processes, model->group->node_size,
             problem->threads, needs, problem->is_backward, problem->may_overwrite, model->options.transport,
             model->options.off_node_transport, mix(hash, problem->element_bytes, 2));
}

/* Gives -1 if no variant of this release is known. */
static swivel_status recall(int *variant, const swivel_fft_program *model, const char *key) {
    swivel_fft_variant known;
    *variant = -1;
    SWIVEL_TRY(swivel_recall_together(model->group, key, (int *)&known, PARAMETERS));
    for (int i = 0; i < MAX_RIVALS; i++)
        if (memcmp(&VARIANTS[i], &known, sizeof known) == 0)
            *variant = i;
    return SWIVEL_SUCCESS;
}

static swivel_status create_variant(swivel_fft_program **program, const swivel_fft_program *model,
                                    int variant, unsigned needs) {
    swivel_fft_program varied = *model;
    varied.variant = VARIANTS[variant];
    return swivel_fft_program_create(program, &varied, needs);
}

/* Apart from their routes. */
static int differ(const swivel_fft_program *model, const swivel_fft_variant *a, const swivel_fft_variant *b) {
    return model->problem.engine == SWIVEL_FFT_IN_CACHE
               ? a->block_bytes != b->block_bytes
               : model->route.off_node == SWIVEL_TRANSPORT_SHARED && a->flips_overlap != b->flips_overlap;
}

static swivel_status enter_rivals(contest *race, unsigned needs) {
    const swivel_fft_problem *problem = &race->model->problem;
    swivel_fft_route routes[MAX_RIVALS];
    for (int i = 0; i < MAX_RIVALS; i++) {
        SWIVEL_TRY(swivel_agree(race->model->group,
                                swivel_fft_route_find(&routes[i], problem, VARIANTS[i].message_cost)));
        int is_new = 1;
        for (int j = 0; j < i; j++)
            is_new &= memcmp(&routes[i], &routes[j], sizeof *routes) != 0 ||
                      differ(race->model, &VARIANTS[i], &VARIANTS[j]);
        if (is_new) {
            SWIVEL_TRY(create_variant(&race->rivals[race->count], race->model, i, needs));
            race->count++;
        }
    }
    return SWIVEL_SUCCESS;
}

/* Where an array starts in its allocation: negative strides reach back from there. */
static int64_t lead(const swivel_fft_view *view) {
    return swivel_round_up(-swivel_min(swivel_fft_span(view).lower, 0), SWIVEL_FFT_RUN_BYTES);
}

static swivel_status lay_track(contest *race) {
    swivel_device *device = race->model->device;
    int rank = race->model->group->rank;
    const swivel_fft_view *in = &race->model->problem.in[rank];
    int64_t out_bytes = 0, workspace_bytes = 0;
    for (int i = 0; i < race->count; i++) {
        const swivel_fft_view *out = &race->rivals[i]->problem.out[rank];
        out_bytes = swivel_max(out_bytes, lead(out) + swivel_fft_span(out).upper);
        workspace_bytes =
            swivel_max(workspace_bytes, (int64_t)swivel_fft_program_workspace_bytes(race->rivals[i]));
    }
    SWIVEL_TRY(swivel_alloc_zeros(device, &race->in, (size_t)(lead(in) + swivel_fft_span(in).upper)));
    SWIVEL_TRY(swivel_alloc_zeros(device, &race->out, (size_t)out_bytes));
    SWIVEL_TRY(swivel_alloc_zeros(device, &race->workspace, (size_t)workspace_bytes));
    for (int i = 0; i < race->count; i++)
        SWIVEL_TRY(swivel_fft_program_bind(race->rivals[i], race->workspace));
    return SWIVEL_SUCCESS;
}

static swivel_status run_rival(void *context, int candidate) {
    contest *race = context;
    swivel_fft_program *rival = race->rivals[candidate];
    int rank = rival->group->rank;
    return swivel_fft_program_run(
        rival, race->out ? (char *)race->out + lead(&rival->problem.out[rank]) : NULL,
        race->in ? (char *)race->in + lead(&rival->problem.in[rank]) : NULL, &rival->device->default_stream);
}

static swivel_status hold_race(contest *race, swivel_fft_program **program, const char *key, unsigned needs) {
    SWIVEL_TRY(enter_rivals(race, needs));
    int winner = 0;
    if (race->count > 1) {
        SWIVEL_TRY(swivel_agree(race->model->group, lay_track(race)));
        SWIVEL_TRY(swivel_race_together(race->model->group, race->model->device, race->count, run_rival, race,
                                        &winner));
    }
    *program = race->rivals[winner];
    race->rivals[winner] = NULL;
    if (race->model->group->rank == 0)
        swivel_tuning_remember(key, (const int *)&(*program)->variant, PARAMETERS);
    return swivel_fft_program_bind(*program, NULL);
}

swivel_status swivel_fft_program_choose(swivel_fft_program **program, const swivel_fft_program *model,
                                        unsigned needs) {
    char key[KEY_BYTES];
    int variant = 0;
    if (model->options.effort == SWIVEL_EFFORT_MEASURE) {
        write_key(key, model, needs);
        SWIVEL_TRY(recall(&variant, model, key));
    }
    if (variant >= 0)
        return create_variant(program, model, variant, needs);
    contest race = {.model = model};
    swivel_status status = hold_race(&race, program, key, needs);
    for (int i = 0; i < race.count; i++)
        swivel_fft_program_destroy(race.rivals[i]);
    swivel_free(model->device, race.in);
    swivel_free(model->device, race.out);
    swivel_free(model->device, race.workspace);
    return status;
}
