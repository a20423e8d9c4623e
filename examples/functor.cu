// A loop template that takes its functor by value, as Thrust, Kokkos and RAJA do.
// Stock LLVM copies the functor to each thread's stack. functor.ll was made with:
//   clang++ -x cuda --cuda-device-only --cuda-gpu-arch=sm_90 -O3 -Xclang -disable-llvm-passes \
//       -gline-tables-only -fdebug-compilation-dir=. -emit-llvm -S functor.cu

struct Grade {
  const unsigned char *level;
  float *score;
  float curve[32];

  __device__ void operator()(int i) const { score[i] = curve[level[i] % 32]; }
};

template <class F> __device__ void strided(int n, F f) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    f(i);
}

__global__ void grade(int n, Grade f) { strided(n, f); }
