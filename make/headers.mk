# The vendors' headers that import and check-abi read: pinned, and unpacked into the build folder only.
HEADERS ?= $(BUILD)/headers
CUDA_HOME ?= /usr/local/cuda
# hipFFT, hipSOLVER and RCCL are read over the HIP that their packages were built with.
HEADER_PATHS := -I$(HEADERS) -I$(HEADERS)/rocm5 -I$(CUDA_HOME)/include -Iruntime/include -Iout/common/include
FETCH := sh make/fetch-headers.sh

HEADER_SETS := rocm_stable rocm_testing rocm5 cuda12
LARGE_HEADER_SETS := cufftmp nvshmem rocm_stable_libraries rocm_testing_libraries

.PHONY: headers headers-all
headers: ## fetch the pinned ROCm and CUDA 12 headers (about 25 MB) for import and check-abi
	-@$(MAKE) -k $(HEADER_SETS:%=$(HEADERS)/%.fetched)
headers-all: headers ## the same, with cuFFTMp's and NVSHMEM's, and the symbols of ROCm's libraries (700 MB)
	-@$(MAKE) -k $(LARGE_HEADER_SETS:%=$(HEADERS)/%.fetched)

# Only Debian's testing suite has ROCm 6's headers, and it drops old versions. A set that cannot be fetched leaves no
# folder, and check-abi then names its APIs as not checked.
$(HEADERS)/rocm_stable.fetched: SOURCE = debian $(HEADERS) trixie libhipfft-dev=6.1.2 libhipsolver-dev=5.5.1 librccl-dev=5.4.3
$(HEADERS)/rocm_testing.fetched: SOURCE = debian $(HEADERS)/rocm6 forky libamdhip64-dev=6.4.3 libhipblas-dev=6.4.4 \
    libhipblas-common-dev=7.1.0 libroctx-dev=6.4.1
$(HEADERS)/rocm_stable_libraries.fetched: SOURCE = debian $(HEADERS) trixie libhipfft0=6.1.2 libhipsolver0=5.5.1 librccl1=5.4.3
$(HEADERS)/rocm_testing_libraries.fetched: SOURCE = debian $(HEADERS)/rocm6 forky libamdhip64-6=6.4.3 libhiprtc6=6.4.3 \
    libhipblas2=6.4.4 libroctx64-4=6.4.1
$(HEADERS)/rocm_testing_libraries.fetched: | $(HEADERS)/rocm_testing.fetched
$(HEADERS)/rocm5.fetched: SOURCE = debian $(HEADERS)/rocm5 trixie libamdhip64-dev=5.7.1 libhipblas-dev=5.5.1
$(HEADERS)/cuda12.fetched: SOURCE = conda $(HEADERS)/cuda12 cuda-cudart-dev_linux-64=12.9.79 cuda-crt-dev_linux-64=12.9.86 \
    cuda-nvrtc-dev=12.9.86 libcufft-dev=11.4.1.4 libcublas-dev=12.9.1.4 libcusolver-dev=11.7.5.82 libcusparse-dev=12.5.10.65
$(HEADERS)/cufftmp.fetched: SOURCE = wheel $(HEADERS)/cufftmp nvidia-cufftmp-cu13==12.6.0.3
$(HEADERS)/nvshmem.fetched: SOURCE = wheel $(HEADERS)/nvshmem nvidia-nvshmem-cu13==3.9.1

# hipfftXt.h is C but for this one name.
$(HEADERS)/cstddef:
	@mkdir -p $(@D)
	echo '#include <stddef.h>' >$@

$(HEADERS)/%.fetched: | $(HEADERS)/cstddef
	$(FETCH) $(SOURCE)
	@touch $@
