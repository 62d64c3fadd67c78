/* Compiles, loads and launches kernels on CUDA and HIP. */

static swivel_status driver_version(swivel_device *device, int *version) {
    (void)device;
    return CALL(API(DriverGetVersion), version);
}

static swivel_status compiler_version(swivel_device *device, int *version) {
    (void)device;
    int major, minor;
    SWIVEL_TRY(RTC_LOAD());
    RTC(Result) result = RTC(Version)(&major, &minor);
    if (result != 0)
        return swivel_fail(SWIVEL_ERROR_VENDOR, "The compiler gave no version (%s).", RTC_ERROR_NAME(result));
    *version = 100 * major + minor;
    return SWIVEL_SUCCESS;
}

static swivel_status report_log(RTC(Program) program, RTC(Result) result) {
    size_t bytes = 0;
    char *log;
    RTC(GetProgramLogSize)(program, &bytes);
    SWIVEL_TRY(SWIVEL_NEW(log, bytes + 1));
    if (bytes)
        RTC(GetProgramLog)(program, log);
    swivel_set_last_error("A kernel did not compile (%s):\n%s", RTC_ERROR_NAME(result), log);
    free(log);
    return SWIVEL_ERROR_COMPILATION;
}

/* Cuts `options` up in place. */
static swivel_status build(RTC(Program) program, char *options, swivel_blob *binary) {
    const char *words[256];
    int count = 0;
    for (char *word; (word = strtok_r(options, " \t\r\n", &options)); words[count++] = word)
        if (count == SWIVEL_COUNT(words))
            return swivel_fail(SWIVEL_ERROR_INVALID_ARGUMENT, "The compiler takes at most %d options.",
                               count - 1);
    RTC(Result) result = RTC(CompileProgram)(program, count, words);
    if (result != 0 || (result = RTC_BINARY_SIZE(program, &binary->bytes)) != 0)
        return report_log(program, result);
    SWIVEL_TRY(SWIVEL_NEW(binary->data, binary->bytes));
    if ((result = RTC_BINARY(program, binary->data)) == 0)
        return SWIVEL_SUCCESS;
    free(binary->data);
    return report_log(program, result);
}

static swivel_status compile(swivel_device *device, const char *source, const char *options,
                             swivel_blob *binary) {
    RTC(Program) program;
    RTC(Result) result = RTC(CreateProgram)(&program, source, "kernel", 0, NULL, NULL);
    if (result != 0)
        return swivel_fail(SWIVEL_ERROR_COMPILATION, "The compiler did not start (%s).",
                           RTC_ERROR_NAME(result));
    char *all_options;
    swivel_status status = swivel_format(&all_options, "--gpu-architecture=%s %s", device->target, options);
    if (status == SWIVEL_SUCCESS)
        status = build(program, all_options, binary);
    free(all_options);
    RTC(DestroyProgram)(&program);
    return status;
}

static swivel_status load(swivel_device *device, const swivel_blob *binary, void **module) {
    RETURN_WITHIN(device, CALL(API(ModuleLoadData), (MODULE *)module, binary->data));
}

static swivel_status unload(swivel_device *device, void *module) {
    RETURN_WITHIN(device, CALL(API(ModuleUnload), module));
}

static swivel_status find_function(swivel_device *device, void *module, const char *name, void **function) {
    RETURN_WITHIN(device, CALL(API(ModuleGetFunction), (FUNCTION *)function, module, name));
}

static swivel_status launch(swivel_stream *stream, const swivel_launch_request *request) {
    void *values[SWIVEL_MAX_ARGUMENTS];
    for (int i = 0; i < request->argument_count; i++)
        values[i] = (void *)request->arguments[i].value;
    RETURN_WITHIN(stream->device, launch_values(stream, request, values));
}
