/* cuFFT and hipFFT, written once.
 *
 * The including file gives the vendor's names: FFT(x) for calls and types, CONSTANT(x), and LIBRARY, LOAD,
 * ERROR_NAME and ERROR_MESSAGE. It includes its vendor's scope.h. */
#define RESULT FFT(Result)
#define OUT_OF_MEMORY CONSTANT(ALLOC_FAILED)
#include "device/driver/call.h"

typedef struct {
    swivel_device *device;
    FFT(Handle) handle;
    int is_created;
    swivel_fft_shape shape;
} vendor_plan;

static int64_t stored_extent(const swivel_fft_shape *shape, int axis, int is_output) {
    int is_halved =
        axis == 0 && shape->core == (is_output ? SWIVEL_FFT_CORE_FROM_REALS : SWIVEL_FFT_CORE_TO_REALS);
    return is_halved ? shape->axes[0].extent / 2 + 1 : shape->axes[axis].extent;
}

static int64_t stride_of(const swivel_axis *axis, int is_output) {
    return is_output ? axis->out : axis->in;
}

/* Each side must be a box within a larger array, with its axes in order. */
static int accepts(const swivel_fft_shape *shape) {
    for (int is_output = 0; is_output < 2; is_output++)
        for (int i = 1; i < shape->rank; i++) {
            int64_t inner = stride_of(&shape->axes[i - 1], is_output),
                    outer = stride_of(&shape->axes[i], is_output);
            if (outer % inner != 0 || outer / inner < stored_extent(shape, i - 1, is_output))
                return 0;
        }
    return 1;
}

static FFT(Type) type_of(const swivel_fft_shape *shape) {
    static const FFT(Type) types[][2] = {{CONSTANT(Z2Z), CONSTANT(C2C)},
                                         {CONSTANT(Z2Z), CONSTANT(C2C)},
                                         {CONSTANT(D2Z), CONSTANT(R2C)},
                                         {CONSTANT(Z2D), CONSTANT(C2R)}};
    return types[shape->core][shape->precision == SWIVEL_SINGLE];
}

/* The vendor lists axes slowest first. */
static swivel_status make_plan(vendor_plan *plan, int64_t *work_bytes) {
    const swivel_fft_shape *shape = &plan->shape;
    int rank = (int)shape->rank;
    long long lengths[3], embedded[2][3];
    for (int i = 0; i < rank; i++) {
        lengths[rank - 1 - i] = shape->axes[i].extent;
        for (int side = 0; side < 2; side++)
            embedded[side][rank - 1 - i] =
                i + 1 < rank ? stride_of(&shape->axes[i + 1], side) / stride_of(&shape->axes[i], side)
                             : stored_extent(shape, i, side);
    }
    SWIVEL_TRY(CALL(FFT(Create), &plan->handle));
    plan->is_created = 1;
    SWIVEL_TRY(CALL(FFT(SetAutoAllocation), plan->handle, 0));
    size_t bytes = 0;
    SWIVEL_TRY(CALL(FFT(MakePlanMany64), plan->handle, rank, lengths, embedded[0], shape->axes[0].in,
                    shape->batch.in, embedded[1], shape->axes[0].out, shape->batch.out, type_of(shape),
                    shape->batch.extent, &bytes));
    *work_bytes = (int64_t)bytes;
    return SWIVEL_SUCCESS;
}

static swivel_status create(void **plan, int64_t *work_bytes, swivel_device *device,
                            const swivel_fft_shape *shape) {
    vendor_plan *made;
    SWIVEL_TRY(SWIVEL_NEW(made, 1));
    *plan = made;
    made->device = device;
    made->shape = *shape;
    RETURN_WITHIN(device, make_plan(made, work_bytes));
}

static swivel_status transform(const vendor_plan *plan, void *out, void *in, void *work,
                               swivel_stream *stream) {
    int is_single = plan->shape.precision == SWIVEL_SINGLE;
    int direction = plan->shape.core == SWIVEL_FFT_CORE_FORWARD ? -1 : 1;
    SWIVEL_TRY(CALL(FFT(SetStream), plan->handle, stream->native));
    if (work)
        SWIVEL_TRY(CALL(FFT(SetWorkArea), plan->handle, work));
    if (plan->shape.core == SWIVEL_FFT_CORE_FROM_REALS)
        return is_single ? CALL(FFT(ExecR2C), plan->handle, in, out)
                         : CALL(FFT(ExecD2Z), plan->handle, in, out);
    if (plan->shape.core == SWIVEL_FFT_CORE_TO_REALS)
        return is_single ? CALL(FFT(ExecC2R), plan->handle, in, out)
                         : CALL(FFT(ExecZ2D), plan->handle, in, out);
    return is_single ? CALL(FFT(ExecC2C), plan->handle, in, out, direction)
                     : CALL(FFT(ExecZ2Z), plan->handle, in, out, direction);
}

static swivel_status run(void *plan, swivel_fft_place out, swivel_fft_place in, void *work,
                         swivel_stream *stream) {
    RETURN_WITHIN(stream->device, transform(plan, (char *)out.memory + out.offset,
                                            (char *)in.memory + in.offset, work, stream));
}

static void destroy(void *plan) {
    vendor_plan *own = plan;
    SCOPE scope;
    if (own->is_created && enter(own->device, &scope) == SWIVEL_SUCCESS) {
        FFT(Destroy)(own->handle);
        leave(own->device, scope);
    }
    free(own);
}

const swivel_fft_library LIBRARY = {
    .has_reals = 1, .load = LOAD, .accepts = accepts, .create = create, .run = run, .destroy = destroy};
