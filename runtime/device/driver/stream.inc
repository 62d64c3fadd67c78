/* Streams and events on CUDA and HIP. */

/* Vendors clamp a priority to the device's range, in which lower numbers go first and 0 is the default. */
static swivel_status create_stream(swivel_stream *stream, swivel_priority priority) {
    static const int numbers[] = {[SWIVEL_PRIORITY_HIGH] = -100, [SWIVEL_PRIORITY_LOW] = 100};
    /* A main stream keeps its order with the caller's work on the null stream. */
    unsigned flags = stream == &stream->device->default_stream ? 0 : STREAM_NON_BLOCKING;
    RETURN_WITHIN(stream->device,
                  CALL(API(StreamCreateWithPriority), (STREAM *)&stream->native, flags, numbers[priority]));
}

static swivel_status destroy_stream(swivel_stream *stream) {
    for (swivel_handle_kind kind = 0; kind < SWIVEL_HANDLE_KINDS; kind++)
        if (stream->handles[kind])
            destroy_handle(stream->device, kind, stream->handles[kind]);
    if (stream->is_borrowed || !stream->native)
        return SWIVEL_SUCCESS;
    RETURN_WITHIN(stream->device, CALL(API(StreamDestroy), stream->native));
}

static swivel_status sync_stream(swivel_stream *stream) {
    RETURN_WITHIN(stream->device, CALL(API(StreamSynchronize), stream->native));
}

static RESULT as_answer(RESULT result, int *is_done) {
    *is_done = result == 0;
    return result == NOT_READY ? 0 : result;
}

#define QUERY(function, native, is_done) checked(as_answer(function(native), is_done), NAME_OF(function))

static swivel_status query_stream(swivel_stream *stream, int *is_done) {
    RETURN_WITHIN(stream->device, QUERY(API(StreamQuery), stream->native, is_done));
}

/* Of the vendors' states, 0 alone means that the stream runs its work. */
static swivel_status query_capture(swivel_stream *stream, int *is_capturing) {
    RETURN_WITHIN(stream->device,
                  CALL(API(StreamIsCapturing), stream->native, (CAPTURE_STATUS *)is_capturing));
}

static swivel_status wait_for_event(swivel_stream *stream, swivel_event *event) {
    RETURN_WITHIN(stream->device, CALL(API(StreamWaitEvent), stream->native, event->native, 0));
}

static swivel_status create_flagged_event(swivel_event *event, unsigned flags) {
    RETURN_WITHIN(event->device, CALL(EVENT_CREATE, (EVENT *)&event->native, flags));
}

static swivel_status create_event(swivel_event *event) {
    return create_flagged_event(event, event->is_timed ? 0 : EVENT_UNTIMED);
}

static swivel_status destroy_event(swivel_event *event) {
    RETURN_WITHIN(event->device, CALL(API(EventDestroy), event->native));
}

static swivel_status record(swivel_event *event, swivel_stream *stream) {
    RETURN_WITHIN(event->device, CALL(API(EventRecord), event->native, stream->native));
}

static swivel_status sync_event(swivel_event *event) {
    RETURN_WITHIN(event->device, CALL(API(EventSynchronize), event->native));
}

static swivel_status query_event(swivel_event *event, int *is_done) {
    RETURN_WITHIN(event->device, QUERY(API(EventQuery), event->native, is_done));
}

static swivel_status elapsed_milliseconds(swivel_event *start, swivel_event *stop, float *milliseconds) {
    RETURN_WITHIN(start->device, CALL(API(EventElapsedTime), milliseconds, start->native, stop->native));
}

static swivel_status elapsed(swivel_event *start, swivel_event *stop, double *seconds) {
    float milliseconds;
    SWIVEL_TRY(elapsed_milliseconds(start, stop, &milliseconds));
    *seconds = 1e-3 * milliseconds;
    return SWIVEL_SUCCESS;
}
