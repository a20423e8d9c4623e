// Kernels whose time goes to loads, stores and their addresses.
__device__ inline int thread_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

struct alignas(16) Particle {
  float4 position, velocity;
};

// Struct copies. One step of a bitonic sort by depth, between partners `gap` apart.
extern "C" __global__ void order_pairs(Particle *particles, int pairs, int gap) {
  const int pair = thread_index();
  if (pair >= pairs) return;
  const int low = 2 * pair - (pair & (gap - 1));
  const Particle a = particles[low], b = particles[low + gap];
  if (a.position.z > b.position.z) {
    particles[low] = b;
    particles[low + gap] = a;
  }
}

// Shared addresses. A block compares each row of its tile with each other row.
extern "C" __global__ void row_distances(const float *tiles, float *distances, int length, int pitch) {
  extern __shared__ float tile[];
  const int rows = blockDim.x, row = blockIdx.x * rows + threadIdx.y;
  for (int k = threadIdx.x; k < length; k += rows) tile[k * pitch + threadIdx.y] = tiles[row * length + k];
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < length; k++) sum += __builtin_fabsf(tile[k * pitch + threadIdx.y] - tile[k * pitch + threadIdx.x]);
  distances[row * rows + threadIdx.x] = sum;
}

// Constant offsets. The wave equation, to the fourth order, in rows of a fixed pitch.
constexpr int PITCH = 1024;
__device__ inline float cross(const float *u, int x, int y, int reach) {
  return u[y * PITCH + x - reach] + u[y * PITCH + x + reach] + u[(y - reach) * PITCH + x] + u[(y + reach) * PITCH + x];
}

extern "C" __global__ void wave_step(const float *__restrict__ now, float *__restrict__ before, int width, float courant) {
  const int x = thread_index(), y = blockIdx.y + 2;
  if (x < 2 || x >= width - 2) return;
  const float here = now[y * PITCH + x];
  const float curvature = 16 * cross(now, x, y, 1) - cross(now, x, y, 2) - 60 * here;
  before[y * PITCH + x] = 2 * here - before[y * PITCH + x] + courant * curvature;
}

// An index that is widened before a branch and used after it. Balls fall, and bounce off a floor.
extern "C" __global__ void bounce(const float *height, const float *speed, const float *elasticity,
                                  float *__restrict__ new_height, float *__restrict__ new_speed, int n, float dt) {
  const int i = thread_index();
  if (i >= n) return;
  const float next = height[i] + dt * speed[i];
  if (next < 0) {
    new_speed[i] = -elasticity[i] * speed[i];
    new_height[i] = 0;
  } else {
    new_height[i] = next;
    new_speed[i] = speed[i] - 10 * dt;
  }
}

// Loads that LLVM merges. The commonest words of a dictionary are kept in shared memory.
constexpr int COMMON = 128;
extern "C" __global__ void decode(const int *__restrict__ dictionary, const int *codes, int *words, int n) {
  __shared__ int common[COMMON];
  common[threadIdx.x] = dictionary[threadIdx.x];
  __syncthreads();
  for (int i = thread_index(); i < n; i += gridDim.x * COMMON) {
    const int code = codes[i];
    words[i] = code < COMMON ? common[code] : dictionary[code];
  }
}

// A reference's alignment. The range of each group of four samples.
struct alignas(16) Samples {
  int value[4];
};

__device__ inline int range_of(const Samples &samples) {
  int low = 1 << 30, high = -low;
  for (int value : samples.value) {
    low = value < low ? value : low;
    high = value > high ? value : high;
  }
  return high - low;
}

extern "C" __global__ void sample_ranges(const Samples *groups, int *ranges, int n) {
  const int i = thread_index();
  if (i < n) ranges[i] = range_of(groups[i]);
}

// Atomic subtraction, which each compiler spells in its own way. Many orders draw on few stocks.
extern "C" __global__ void draw_stock(double *stock, const int *items, const double *amounts, int n) {
  const int i = thread_index();
  if (i >= n) return;
#ifdef __NVCC__
  __nv_atomic_fetch_sub(&stock[items[i]], amounts[i], __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_SYSTEM);
#else
  __atomic_fetch_sub(&stock[items[i]], amounts[i], __ATOMIC_RELAXED);
#endif
}
