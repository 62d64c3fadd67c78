/* Plans the stages of a block. */
#include "fft/cpu/block.h"

#include "base/integers.h"
#include "base/memory.h"
#include "fft/cpu/split.h"

/* Short lines go in groups, since a call of few points is dominated by its overhead. Others go as few at a
 * time as alignment allows, which spreads the prefetching evenly. */
enum { CALL_POINTS = 512, LEAST_LONE_POINTS = 96 };

/* A longer line that is read at a stride does not stay in the first cache. */
enum { MOST_STRIDED_POINTS = 512 };

/* Rows this far apart meet in a few sets of a cache. */
enum { CLASHING_STRIDE = 2048 };

enum { LONGEST_STRIP = 16384, LARGEST_FETCHED_BLOCK = 640 << 10 };

typedef struct {
    swivel_fft_program *program;
    swivel_fft_view out, now;
    swivel_fft_buffer buffer; /* that holds `now` */
    swivel_store store;
    int is_for_slot;
} builder;

static void release(swivel_fft_step *base) {
    swivel_fft_block_plan *block = (swivel_fft_block_plan *)base;
    for (swivel_fft_stage *stage = block->stages; stage < block->stages + block->count; stage++) {
        swivel_fftw_destroy(&stage->plans[0]);
        swivel_fftw_destroy(&stage->plans[1]);
        swivel_fft_strip_release(&stage->strip);
    }
}

static swivel_fft_buffer other_than(swivel_fft_buffer buffer) {
    return buffer == SWIVEL_BLOCK_A ? SWIVEL_BLOCK_B : SWIVEL_BLOCK_A;
}

static void need_scratch(const builder *from, int64_t bytes) {
    from->program->scratch_bytes = swivel_max(from->program->scratch_bytes, bytes);
}

static swivel_fft_view scratch_like(const builder *from, const swivel_fft_view *like,
                                    swivel_fft_order order) {
    swivel_fft_view view = swivel_fft_padded(&like->box, order, like->element_bytes, SWIVEL_FFT_SCRATCH_A);
    need_scratch(from, swivel_fft_span(&view).upper);
    return view;
}

static swivel_fft_order with_fastest(const swivel_fft_view *view, int axis) {
    return swivel_fft_promote(swivel_fft_order_of(view), 1U << axis, 0);
}

static int is_contiguous(const swivel_fft_view *view, int axis) {
    return view->strides[axis] == view->element_bytes;
}

static int clashes(const swivel_fft_view *view, int axis) {
    return view->strides[axis] % CLASHING_STRIDE == 0;
}

static int is_fetched_whole(const swivel_fft_view *view) {
    return swivel_fft_volume(&view->box) * view->element_bytes <= LARGEST_FETCHED_BLOCK;
}

static swivel_status gather(builder *from, swivel_fft_stage *stage, swivel_fft_order order) {
    swivel_fft_view was = from->now;
    from->now = scratch_like(from, &was, order);
    from->buffer = other_than(from->buffer);
    return swivel_fft_copy_plan(&stage->gather, from->program, &from->now, &was, SWIVEL_STORE_CACHED);
}

/* Sets the stage on its way from `now` to `next`, and gives what FFTW needs to know of it. */
static swivel_fftw_request direct(builder *from, swivel_fft_stage *stage, int axis,
                                  const swivel_fft_view *next, swivel_fft_buffer to) {
    const swivel_fft_problem *problem = &from->program->problem;
    swivel_fft_view in = from->now;
    stage->from = from->buffer;
    stage->to = from->buffer = to;
    stage->spare = other_than(to == SWIVEL_BLOCK_OUT ? stage->from : to);
    stage->lines = swivel_fft_lines(next, &in, 1U << axis);
    if (stage->lines.rank == 0)
        stage->lines.axes[stage->lines.rank++] = (swivel_axis){1, 0, 0};
    stage->in_bytes = swivel_fft_extent(&in.box, axis) * in.element_bytes;
    stage->out_bytes = swivel_fft_extent(&next->box, axis) * next->element_bytes;
    from->now = *next;
    return (swivel_fftw_request){.transform = problem->transforms[axis],
                                 .is_backward = problem->is_backward,
                                 .is_complex = in.element_bytes > swivel_fft_real_bytes(problem),
                                 .precision = stage->precision = problem->precision,
                                 .line = {problem->lengths[axis], in.strides[axis], next->strides[axis]},
                                 .may_destroy = stage->from != SWIVEL_BLOCK_IN,
                                 .effort = from->program->options.effort};
}

/* The axis along which a strip's lines are neighbours, or -1 if there are too few. */
static int strip_axis(const builder *from, int axis, int is_last) {
    const swivel_fft_problem *problem = &from->program->problem;
    if (swivel_fft_is_fourier(problem->transforms[axis]) || problem->lengths[axis] > LONGEST_STRIP)
        return -1;
    swivel_fft_order order = swivel_fft_order_of(is_last ? &from->out : &from->now);
    for (const int *other = order.axes; other < order.axes + SWIVEL_FFT_AXES; other++)
        if (*other != axis &&
            2 * swivel_fft_extent(&from->now.box, *other) * from->now.element_bytes >= SWIVEL_FFT_CACHE_LINE)
            return *other;
    return -1;
}

static swivel_status plan_strips(builder *from, swivel_fft_stage *stage, int axis, int across, int is_last) {
    if (!is_contiguous(&from->now, across) ||
        (from->buffer == SWIVEL_BLOCK_IN && (clashes(&from->now, axis) || !is_fetched_whole(&from->now))))
        SWIVEL_TRY(gather(from, stage, with_fastest(&from->now, across)));
    int writes_output = is_last && from->store == SWIVEL_STORE_CACHED && is_contiguous(&from->out, across) &&
                        !clashes(&from->out, axis);
    int stays = from->buffer != SWIVEL_BLOCK_IN;
    swivel_fft_view next = writes_output ? from->out
                           : stays       ? from->now
                                         : scratch_like(from, &from->now, with_fastest(&from->now, across));
    swivel_fftw_request request = direct(from, stage, axis, &next,
                                         writes_output ? SWIVEL_BLOCK_OUT
                                         : stays       ? from->buffer
                                                       : SWIVEL_BLOCK_A);
    stage->group = SWIVEL_FFT_CACHE_LINE / next.element_bytes;
    SWIVEL_TRY(swivel_fft_strip_create(&stage->strip, &request, stage->scale));
    need_scratch(from, swivel_fft_strip_scratch_bytes(&stage->strip));
    return SWIVEL_SUCCESS;
}

static int has_aligned_lines(const swivel_fft_view *view, int axis) {
    int is_aligned = is_contiguous(view, axis);
    for (int i = 0; i < SWIVEL_FFT_AXES; i++)
        is_aligned &= i == axis || view->strides[i] % SWIVEL_FFTW_ALIGNMENT == 0;
    return is_aligned;
}

static int has_unaligned_calls(const swivel_fft_stage *stage) {
    int64_t bits = 0;
    for (int i = 0; i < stage->lines.rank; i++) {
        const swivel_axis *axis = &stage->lines.axes[i];
        int64_t step = i == 0 ? stage->group : 1;
        bits |= step < axis->extent
                    ? step * (stage->from == SWIVEL_BLOCK_IN ? 0 : axis->in) | step * axis->out
                    : 0;
    }
    return bits % SWIVEL_FFTW_ALIGNMENT != 0;
}

static swivel_status plan_calls(swivel_fft_stage *stage, swivel_fftw_request request, int64_t element_bytes) {
    swivel_axis lines = stage->lines.axes[0];
    int64_t group = request.line.extent >= LEAST_LONE_POINTS
                        ? swivel_divide_up(SWIVEL_FFTW_ALIGNMENT, element_bytes)
                        : swivel_round_up(swivel_divide_up(CALL_POINTS, request.line.extent),
                                          SWIVEL_FFT_CACHE_LINE / element_bytes);
    stage->group = stage->from == SWIVEL_BLOCK_IN ? 1 : swivel_min(group, lines.extent);
    request.is_unaligned = has_unaligned_calls(stage);
    for (int i = 0; i < 2; i++) {
        int64_t count = i == 0 ? stage->group : lines.extent % stage->group;
        request.lines = count > 1 ? (swivel_axis){count, lines.in, lines.out} : (swivel_axis){1, 0, 0};
        if (count == 0)
            continue;
        SWIVEL_TRY(swivel_fftw_create(&stage->plans[i], &request));
        SWIVEL_TRY(swivel_fftw_split(&stage->plans[i], &request));
    }
    return SWIVEL_SUCCESS;
}

/* Long contiguous lines are read where they are, unless the transform would destroy them. Transposing into a
 * view that clashes is slower than having FFTW write its order. */
static swivel_status plan_lines(builder *from, swivel_fft_stage *stage, int axis, int is_last) {
    const swivel_fft_problem *problem = &from->program->problem;
    int halves = axis == problem->halved;
    if (from->buffer == SWIVEL_BLOCK_IN &&
        (!is_contiguous(&from->now, axis) || problem->lengths[axis] < LEAST_LONE_POINTS ||
         (halves && problem->is_backward)))
        SWIVEL_TRY(gather(from, stage,
                          problem->lengths[axis] > MOST_STRIDED_POINTS ? with_fastest(&from->now, axis)
                                                                       : swivel_fft_order_of(&from->now)));
    int writes_output = is_last && from->is_for_slot && has_aligned_lines(&from->out, axis);
    int keeps_order = is_last && stage->scale == 1 && clashes(&from->out, axis);
    swivel_fft_view next = writes_output ? from->out
                                         : scratch_like(from, halves ? &from->out : &from->now,
                                                        keeps_order ? swivel_fft_order_of(&from->out)
                                                                    : with_fastest(&from->now, axis));
    int64_t element_bytes = from->now.element_bytes;
    SWIVEL_TRY(plan_calls(
        stage, direct(from, stage, axis, &next, writes_output ? SWIVEL_BLOCK_OUT : other_than(from->buffer)),
        element_bytes));
    need_scratch(from, stage->in_bytes);
    if (stage->from == SWIVEL_BLOCK_IN && swivel_fft_store_hint(from->program) == SWIVEL_STORE_STREAMING)
        stage->reads = swivel_fft_fetch_lines(&stage->lines, 0, stage->in_bytes, stage->group);
    if (writes_output)
        stage->writes = swivel_fft_fetch_lines(&stage->lines, 1, stage->out_bytes, stage->group);
    return SWIVEL_SUCCESS;
}

/* What no stage fetches line by line is spread over all the calls. Other cores may hold a slot's cache lines.
 */
static void plan_fetching(swivel_fft_block_plan *block, const builder *from, const swivel_fft_view *in) {
    int64_t calls = 0;
    for (const swivel_fft_stage *stage = block->stages; stage < block->stages + block->count; stage++)
        calls += swivel_move_count(&stage->lines) / stage->lines.axes[0].extent *
                 swivel_divide_up(stage->lines.axes[0].extent, stage->group);
    if (!block->stages[0].reads.dose && is_fetched_whole(in) &&
        swivel_fft_store_hint(from->program) == SWIVEL_STORE_STREAMING)
        block->next = swivel_fft_fetch_all(in, calls);
    if (from->is_for_slot && !block->stages[block->count - 1].writes.dose)
        block->claims = swivel_fft_fetch_all(&from->out, calls);
}

swivel_status swivel_fft_block_create(swivel_fft_block_plan **block, swivel_fft_program *program,
                                      const swivel_fft_task *task, swivel_store store) {
    swivel_fft_block_plan *made;
    SWIVEL_TRY(SWIVEL_FFT_ADD(program, made, NULL, release));
    *block = made;
    builder from = {program,         task->out, task->in,
                    SWIVEL_BLOCK_IN, store,     swivel_fft_is_chunk(task->out.array)};
    from.now.offset = from.out.offset = 0;
    swivel_fft_view in = from.now;
    int sequence[SWIVEL_FFT_AXES];
    made->count = swivel_fft_sequence(sequence, &program->problem, task->axes, task->order);
    for (int i = 0; i < made->count; i++) {
        int is_last = i == made->count - 1, across = strip_axis(&from, sequence[i], is_last);
        made->stages[i].scale = i == 0 ? task->scale : 1;
        SWIVEL_TRY(across < 0 ? plan_lines(&from, &made->stages[i], sequence[i], is_last)
                              : plan_strips(&from, &made->stages[i], sequence[i], across, is_last));
    }
    if (made->count > 0)
        plan_fetching(made, &from, &in);
    return from.buffer == SWIVEL_BLOCK_OUT
               ? SWIVEL_SUCCESS
               : swivel_fft_copy_plan(&made->scatter, program, &from.out, &from.now, store);
}
