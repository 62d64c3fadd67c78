/* Picks the route of an exchange: by rule, or by a race among all ranks. */
#include "reshape/exchange.h"

#include "base/integers.h"
#include "base/memory.h"
#include "transport/race.h"
#include "transport/snapshot.h"

#include <swivel/mpi/reshape.h>

#include <inttypes.h>

enum { MAX_ROUTES = 6 };

typedef struct {
    swivel_job job;
    swivel_route routes[MAX_ROUTES];
    swivel_plan *plans[MAX_ROUTES];
    int count;
    void *in, *out, *workspace; /* scratch memory */
    void **fields;              /* of a halo: all the same array */
} contest;

static int same_route(swivel_route a, swivel_route b) {
    return a.on_node == b.on_node && a.off_node == b.off_node;
}

/* cuFFTMp takes no part: its speed depends on where the caller's arrays were allocated. */
static int list_routes(swivel_route *routes, const swivel_job *job) {
    int count = 0;
    for (int shares = 1; shares >= 0; shares--)
        for (int far = SWIVEL_TRANSPORT_PIPELINED; far <= SWIVEL_TRANSPORT_NCCL; far++) {
            swivel_route route = {shares ? SWIVEL_TRANSPORT_SHARED : (swivel_transport)far,
                                  (swivel_transport)far};
            int is_new =
                (!job->options.transport || job->options.transport == route.on_node) &&
                (!job->options.off_node_transport || job->options.off_node_transport == route.off_node) &&
                swivel_route_settle(&route, job->traffic.group, job->traffic.device) == SWIVEL_SUCCESS;
            for (int i = 0; i < count; i++)
                is_new &= !same_route(routes[i], route);
            if (is_new)
                routes[count++] = route;
        }
    return count;
}

static void *start_of(const contest *race, void *memory, swivel_span span) {
    return memory ? (char *)memory + swivel_snapshot_bytes(race->job.traffic.device, span) - span.upper
                  : NULL;
}

static swivel_status run_candidate(void *context, int candidate) {
    const contest *race = context;
    const swivel_traffic *traffic = &race->job.traffic;
    if (traffic->pattern->ghosts)
        return swivel_execute_fields(race->plans[candidate], traffic->fields, race->fields, NULL);
    return swivel_execute(race->plans[candidate], start_of(race, race->out, traffic->out_span),
                          start_of(race, race->in, traffic->in_span), NULL);
}

static swivel_status allocate_zeros(swivel_device *device, void **memory, swivel_span span) {
    return swivel_alloc_zeros(device, memory, swivel_snapshot_bytes(device, span));
}

static swivel_status allocate_scratch(contest *race) {
    const swivel_traffic *traffic = &race->job.traffic;
    size_t bytes = 0;
    for (int i = 0; i < race->count; i++)
        bytes = race->plans[i]->workspace_bytes > bytes ? race->plans[i]->workspace_bytes : bytes;
    SWIVEL_TRY(swivel_alloc(traffic->device, &race->workspace, bytes));
    for (int i = 0; i < race->count; i++)
        SWIVEL_TRY(swivel_plan_set_workspace(race->plans[i], race->workspace, bytes));
    SWIVEL_TRY(allocate_zeros(traffic->device, &race->in, traffic->in_span));
    if (!traffic->pattern->ghosts)
        return allocate_zeros(traffic->device, &race->out, traffic->out_span);
    SWIVEL_TRY(SWIVEL_NEW(race->fields, traffic->fields));
    for (int i = 0; i < traffic->fields; i++)
        race->fields[i] = start_of(race, race->in, traffic->in_span);
    return SWIVEL_SUCCESS;
}

/* Routes that cannot be planned, such as NCCL without its library, drop out. */
static swivel_status run_contest(contest *race, int *winner) {
    swivel_status status = SWIVEL_SUCCESS;
    int entered = race->count;
    race->job.options.own_workspace = 1;
    race->job.options.in_place = 0;
    race->job.traffic.effort = SWIVEL_EFFORT_ESTIMATE;
    race->count = 0;
    for (int i = 0; i < entered; i++) {
        status = swivel_exchange_create(&race->plans[race->count], &race->job, race->routes[i]);
        if (status == SWIVEL_SUCCESS)
            race->routes[race->count++] = race->routes[i];
    }
    if (race->count == 0)
        return status;
    const swivel_traffic *traffic = &race->job.traffic;
    SWIVEL_TRY(swivel_agree(traffic->group, allocate_scratch(race)));
    return swivel_race_together(traffic->group, traffic->device, race->count, run_candidate, race, winner);
}

static void free_scratch(contest *race) {
    swivel_device *device = race->job.traffic.device;
    swivel_free(device, race->in);
    swivel_free(device, race->out);
    swivel_free(device, race->workspace);
    free((void *)race->fields);
}

static int64_t count_items(const swivel_parcels *parcels) {
    return swivel_parcels_items(parcels, 0, parcels->count);
}

/* The first rank's share stands for the problem. A result that is recalled for a like one is only slower. */
static swivel_status name_problem(char **key, const swivel_job *job) {
    const swivel_traffic *traffic = &job->traffic;
    const swivel_schedule *schedule = &job->schedule;
    return swivel_format(key,
                         "exchange on %s %s, ranks %d by %d, fields %d, transports %d %d, element %" PRId64
                         ", travel %d, sends %d of %" PRId64 ", receives %d of %" PRId64 ", keeps %" PRId64,
                         traffic->device->backend->name, traffic->device->name, traffic->group->size,
                         traffic->group->node_size, traffic->fields, (int)job->options.transport,
                         (int)job->options.off_node_transport, traffic->pattern->element.in_bytes,
                         (int)traffic->travel, schedule->sends.count, count_items(&schedule->sends),
                         schedule->receives.count, count_items(&schedule->receives),
                         count_items(&schedule->kept));
}

static swivel_status plan_recalled(swivel_plan **plan, const contest *race, const char *key) {
    int values[2];
    SWIVEL_TRY(swivel_recall_together(race->job.traffic.group, key, values, SWIVEL_COUNT(values)));
    for (int i = 0; i < race->count; i++)
        if (same_route(race->routes[i],
                       (swivel_route){(swivel_transport)values[0], (swivel_transport)values[1]}))
            return swivel_exchange_create(plan, &race->job, race->routes[i]);
    return SWIVEL_ERROR_UNAVAILABLE;
}

static swivel_status plan_fastest(swivel_plan **plan, contest *race, const swivel_job *job, const char *key) {
    int winner = 0;
    swivel_status status = run_contest(race, &winner);
    free_scratch(race);
    swivel_route route = race->routes[winner];
    if (status == SWIVEL_SUCCESS)
        status = swivel_exchange_create(plan, job, route);
    if (status == SWIVEL_SUCCESS && key)
        swivel_tuning_remember(key, (int[]){(int)route.on_node, (int)route.off_node}, 2);
    for (int i = 0; i < race->count; i++)
        swivel_plan_destroy(race->plans[i]);
    return status;
}

static swivel_status plan_measured(swivel_plan **plan, contest *race, const swivel_job *job) {
    char *key = NULL;
    if (job->traffic.group->rank == 0)
        name_problem(&key, job); /* without a key, nothing is remembered */
    swivel_status status = plan_recalled(plan, race, key);
    if (status != SWIVEL_SUCCESS)
        status = plan_fastest(plan, race, job, key);
    free(key);
    return status;
}

swivel_status swivel_exchange_choose(swivel_plan **plan, const swivel_job *job) {
    const swivel_options *options = &job->options;
    swivel_route route = {options->transport, options->off_node_transport};
    SWIVEL_TRY(swivel_route_settle(&route, job->traffic.group, job->traffic.device));
    contest race = {.job = *job};
    if (options->effort == SWIVEL_EFFORT_MEASURE && job->traffic.group->size > 1 &&
        options->transport <= SWIVEL_TRANSPORT_SHARED)
        race.count = list_routes(race.routes, job);
    if (race.count > 1)
        return plan_measured(plan, &race, job);
    swivel_status status = swivel_exchange_create(plan, job, route);
    if (status != SWIVEL_ERROR_UNAVAILABLE || options->transport || route.on_node != SWIVEL_TRANSPORT_SHARED)
        return status;
    route.on_node = route.off_node =
        options->off_node_transport ? options->off_node_transport : SWIVEL_TRANSPORT_PIPELINED;
    return swivel_exchange_create(plan, job, route);
}
