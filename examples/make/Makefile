# `make` builds through warpopt, and `make LAUNCHER=` without it.
LAUNCHER ?= warpopt launch
CLANG ?= clang++-22
CUDA_HOME ?= /usr/local/cuda
ARCHS ?= sm_80 sm_90
CUDAFLAGS ?= -O3

# Keeps the PTX in the program, where `strings` shows it.
KEEP_PTX := --cuda-include-ptx=all -Xcuda-fatbinary --compress=false

grade: main.o
	$(CLANG) $< -o $@ -L"$(CUDA_HOME)/lib64" -lcudart_static -ldl -lrt -pthread

main.o: ../main.cu
	$(LAUNCHER) $(CLANG) --cuda-path="$(CUDA_HOME)" $(ARCHS:%=--offload-arch=%) $(KEEP_PTX) \
	    $(CUDAFLAGS) -MMD -c $< -o $@

.PHONY: clean
clean:
	$(RM) grade main.o main.d

-include main.d
