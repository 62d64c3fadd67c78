/* The CPU's solver: picks a policy by the problem's size, and deals the tiles out to threads. */
#include "copy/solver.h"

#include "base/integers.h"
#include "base/memory.h"
#include "base/pool.h"
#include "copy/cpu/instructions.h"
#include "copy/cpu/schedule.h"

/* Bytes read and written, from which prefetching, threads and streaming stores are used. */
static const int64_t PREFETCHED_BYTES = 16384;
static const int64_t THREADED_BYTES = 524288;
static const int64_t LARGE_BYTES = 16777216;
/* A thread's share of one array is taken to be in its own cache if it spans no more. */
static const int64_t CACHED_SPAN = 600000;
/* Bytes read and written by one task. A thread gets one task, or more if they can be large. */
static const int64_t SMALLEST_TASK = 32768;
static const int64_t LARGE_TASK = 16777216;
static const int64_t MOST_ROUNDS = 6;

typedef struct {
    swivel_cpu_schedule schedule;
    int64_t first_task, tasks;
} part;

typedef struct {
    swivel_plan base;
    swivel_cpu_operation operation;
    int count;
    part *parts;
    int64_t tasks; /* 0 on the calling thread alone */
} cpu_plan;

typedef struct {
    const cpu_plan *plan;
    char *out;
    const char *in;
} execution;

static const part *part_of_task(const cpu_plan *plan, int64_t task) {
    const part *first = plan->parts;
    for (int count = plan->count; count > 1; count -= count / 2)
        if (first[count / 2].first_task <= task)
            first += count / 2;
    return first;
}

/* Where tiles are written whole, those of the outermost level's last step may go with the step before. */
static int64_t first_sweep(const part *own, int64_t task) {
    const swivel_cpu_tiling *tiling = &own->schedule.tiling;
    int64_t count = own->schedule.sweep_count,
            even = task * (count / own->tasks) + swivel_min(task, count % own->tasks);
    if (own->schedule.route >= SWIVEL_CPU_BUFFERED || task == 0 || task == own->tasks)
        return even;
    const swivel_cpu_level *outer = &tiling->levels[tiling->level_count - 1];
    int64_t doubled =
        outer->step.along[0] || outer->step.along[1] ? count - 2 * (count / outer->count) : count;
    return even - swivel_max(even - doubled, 0) / 2;
}

static void run_task(void *context, int64_t task, int thread) {
    (void)thread;
    const execution *call = context;
    const part *own = part_of_task(call->plan, task);
    int64_t index = task - own->first_task;
    swivel_cpu_schedule_run(&own->schedule, &call->plan->operation, call->out, call->in,
                            first_sweep(own, index), first_sweep(own, index + 1));
}

static swivel_status execute(swivel_plan *base, void *out, const void *in, swivel_stream *stream) {
    (void)stream;
    const cpu_plan *plan = (cpu_plan *)base;
    if (plan->tasks)
        swivel_parallel_for(plan->tasks, run_task, &(execution){plan, out, in});
    else
        for (const part *next = plan->parts; next < plan->parts + plan->count; next++)
            swivel_cpu_schedule_run(&next->schedule, &plan->operation, out, in, 0,
                                    next->schedule.sweep_count);
    return SWIVEL_SUCCESS;
}

static void release(swivel_plan *base) {
    cpu_plan *plan = (cpu_plan *)base;
    for (int i = 0; i < plan->count; i++)
        swivel_cpu_schedule_release(&plan->parts[i].schedule);
    free(plan->parts);
}

static swivel_cpu_factor factor_of(const double value[2], int conjugates) {
    double sign = conjugates ? -1 : 1;
    return (swivel_cpu_factor){{value[0], sign * value[0]}, {-sign * value[1], value[1]}};
}

static swivel_status describe_operation(swivel_cpu_operation *operation,
                                        const swivel_arithmetic *arithmetic) {
    SWIVEL_TRY(swivel_cpu_choose_set(&operation->set));
    operation->is_on_amd = swivel_cpu_tunes_for_amd(operation->set);
    operation->in_item = swivel_item_in_bytes(arithmetic);
    operation->out_item = swivel_item_out_bytes(arithmetic);
    if (arithmetic) {
        operation->convert = operation->set->drains->convert[arithmetic->in][arithmetic->out];
        operation->scaling.alpha =
            factor_of(arithmetic->alpha, arithmetic->is_complex && arithmetic->conjugate);
        operation->scaling.beta = factor_of(arithmetic->beta, 0);
    }
    return SWIVEL_SUCCESS;
}

static int64_t traffic_of(const swivel_move *move, const swivel_cpu_operation *operation) {
    return swivel_min(swivel_move_count(move), INT64_C(1) << 40) * (operation->in_item + operation->out_item);
}

static int is_uncached(swivel_span span, int64_t traffic, int threads) {
    return traffic >= PREFETCHED_BYTES && span.upper > span.lower + CACHED_SPAN * threads;
}

/* With threads, the output may lie in another core's cache, and unaligned stores that miss are very slow. */
static swivel_cpu_policy policy_of(const swivel_problem *problem, const swivel_move *move, int64_t traffic,
                                   int threads) {
    const swivel_arithmetic *arithmetic = problem->arithmetic;
    int is_large = traffic >= LARGE_BYTES || problem->store == SWIVEL_STORE_STREAMING;
    return (swivel_cpu_policy){
        .is_large = is_large,
        .streams = is_large && !swivel_reads_output(arithmetic) && problem->store != SWIVEL_STORE_CACHED,
        .reads_output = swivel_reads_output(arithmetic),
        .fetches_reads = is_large || is_uncached(swivel_move_in_span(move, swivel_item_in_bytes(arithmetic)),
                                                 traffic, threads),
        .fetches_writes =
            is_large || threads > 1 ||
            is_uncached(swivel_move_out_span(move, swivel_item_out_bytes(arithmetic)), traffic, 1)};
}

static swivel_status deal_tasks(cpu_plan *plan, const swivel_problem *problem, int64_t traffic, int threads) {
    int64_t rounds = swivel_min(swivel_max(traffic / threads / LARGE_TASK, 1), MOST_ROUNDS);
    int64_t task = swivel_max(swivel_divide_up(traffic, threads * rounds), SMALLEST_TASK);
    for (int i = 0; i < plan->count; i++) {
        part *next = &plan->parts[i];
        next->first_task = plan->tasks;
        next->tasks = swivel_min(swivel_divide_up(traffic_of(&problem->moves[i], &plan->operation), task),
                                 next->schedule.sweep_count);
        plan->tasks += next->tasks;
    }
    return swivel_pool_start();
}

static swivel_status build(cpu_plan *plan, const swivel_problem *problem) {
    int threads;
    SWIVEL_TRY(swivel_pool_size(&threads));
    SWIVEL_TRY(describe_operation(&plan->operation, problem->arithmetic));
    SWIVEL_TRY(SWIVEL_NEW(plan->parts, problem->count));
    plan->count = problem->count;
    int64_t traffic = 0;
    for (int i = 0; i < plan->count; i++)
        traffic = swivel_min(traffic + traffic_of(&problem->moves[i], &plan->operation), INT64_MAX / 2);
    if (problem->is_serial || traffic < THREADED_BYTES)
        threads = 1;
    for (int i = 0; i < plan->count; i++)
        SWIVEL_TRY(swivel_cpu_schedule_prepare(&plan->parts[i].schedule, &problem->moves[i], &plan->operation,
                                               policy_of(problem, &problem->moves[i], traffic, threads)));
    return threads > 1 ? deal_tasks(plan, problem, traffic, threads) : SWIVEL_SUCCESS;
}

swivel_status swivel_solve_on_cpu(swivel_plan **plan, swivel_device *device, const swivel_problem *problem) {
    cpu_plan *made;
    SWIVEL_TRY(SWIVEL_NEW(made, 1));
    made->base = (swivel_plan){.device = device, .execute = execute, .release = release};
    swivel_status status = build(made, problem);
    if (status == SWIVEL_SUCCESS)
        *plan = &made->base;
    else
        swivel_plan_destroy(&made->base);
    return status;
}
