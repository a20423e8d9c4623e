// Kernels whose time goes to math functions. They are compiled with fast math.

// Blinn-Phong highlights of several lights, then gamma correction. Cosines are positive.
extern "C" __global__ void shade(const float *cosines, const float *lights, float *pixels, int n, int count, float shininess) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const float cosine = cosines[i];
  float sum = 0;
  for (int light = 0; light < count; light++) sum += powf(cosine * lights[light], shininess);
  pixels[i] = powf(sum / count, 1 / 2.2f);
}

// A gated recurrent unit with one cell, along each sequence.
extern "C" __global__ void gated_cell(const float *inputs, float *states, int n, int steps, float feedback) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float state = states[i];
  for (int step = 0; step < steps; step++) {
    const float x = inputs[step * n + i], gate = 1 / (1 + expf(-x));
    state += gate * (tanhf(x + feedback * state) - state);
  }
  states[i] = state;
}
