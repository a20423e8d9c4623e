// Runs the kernel of functor.cu, and checks its result.
#include "functor.cu"

#include <cstdio>

int main() {
  constexpr int n = 1024;
  unsigned char *level;
  Grade f;
  cudaError_t error = cudaMallocManaged(&level, n);
  if (!error)
    error = cudaMallocManaged(&f.score, n * sizeof(float));
  if (!error) {
    for (int i = 0; i < n; ++i)
      level[i] = i % 32;
    for (int i = 0; i < 32; ++i)
      f.curve[i] = i * i;
    f.level = level;
    grade<<<4, 128>>>(n, f);
    error = cudaGetLastError();
  }
  if (error || (error = cudaDeviceSynchronize())) {
    std::fprintf(stderr, "%s\n", cudaGetErrorString(error));
    return 1;
  }
  int wrong = 0;
  for (int i = 0; i < n; ++i)
    wrong += f.score[i] != f.curve[i % 32];
  std::printf("%d of %d scores are wrong\n", wrong, n);
  return wrong != 0;
}
