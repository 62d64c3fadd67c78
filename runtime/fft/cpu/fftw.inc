/* FFTW's planner in one precision. The including file gives REAL, FFTW(x) for the library's names, and
 * THREADS(x) for the same as strings. */

static void FFTW(run_complex)(void *plan, void *out, void *in) {
    FFTW(execute_dft)(plan, in, out);
}

static void FFTW(run_from_reals)(void *plan, void *out, void *in) {
    FFTW(execute_dft_r2c)(plan, in, out);
}

static void FFTW(run_to_reals)(void *plan, void *out, void *in) {
    FFTW(execute_dft_c2r)(plan, in, out);
}

static void FFTW(run_reals)(void *plan, void *out, void *in) {
    FFTW(execute_r2r)(plan, in, out);
}

static void FFTW(release)(void *plan) {
    pthread_mutex_lock(&planner);
    FFTW(destroy_plan)(plan);
    pthread_mutex_unlock(&planner);
}

static swivel_fftw_plan FFTW(create)(const swivel_fftw_request *request, void *out, void *in) {
    fftw_iodim64 dims[3];
    unsigned flags = describe(dims, request, sizeof(REAL));
    swivel_fftw_plan made = {.destroy = FFTW(release)};
    int threads = swap_threads(THREADS(planner_nthreads), THREADS(plan_with_nthreads), 1);
    if (request->transform == SWIVEL_FOURIER) {
        made.run = FFTW(run_complex);
        made.plan = FFTW(plan_guru64_dft)(1, dims, 1, dims + 1, in, out,
                                          request->is_backward ? FFTW_BACKWARD : FFTW_FORWARD, flags);
    } else if (request->transform != SWIVEL_FOURIER_HALVED) {
        made.run = FFTW(run_reals);
        made.plan = FFTW(plan_guru64_r2r)(1, dims, 1 + request->is_complex, dims + 1, in, out,
                                          &KINDS[request->transform], flags);
    } else if (request->is_backward) {
        made.run = FFTW(run_to_reals);
        made.plan = FFTW(plan_guru64_dft_c2r)(1, dims, 1, dims + 1, in, out, flags);
    } else {
        made.run = FFTW(run_from_reals);
        made.plan = FFTW(plan_guru64_dft_r2c)(1, dims, 1, dims + 1, in, out, flags);
    }
    swap_threads(THREADS(planner_nthreads), THREADS(plan_with_nthreads), threads);
    return made;
}

#undef REAL
#undef FFTW
#undef THREADS
