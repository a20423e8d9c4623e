// Kernels whose time goes to a loop, and to the locals that it keeps in registers or on the stack.
__device__ inline int thread_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

// Locals behind a phi of pointers. A binomial distribution, built in two buffers that change places.
constexpr int OUTCOMES = 8;
extern "C" __global__ void count_successes(const float *chances, float *odds, int n, int trials) {
  const int i = thread_index();
  if (i >= n) return;
  float first[OUTCOMES] = {1}, second[OUTCOMES];
  float *known = first, *next = second;
  for (int trial = 0; trial < trials; trial++) {
    const float p = chances[trial * n + i];
    next[0] = known[0] * (1 - p);
    for (int k = 1; k < OUTCOMES; k++) next[k] = known[k] * (1 - p) + known[k - 1] * p;
    float *const spare = known;
    known = next;
    next = spare;
  }
  for (int k = 0; k < OUTCOMES; k++) odds[k * n + i] = known[k];
}

// Inlining. A sponge hash, whose large permutation takes the state by reference and has two calls.
constexpr int WORDS = 8, ROUNDS = 20;
__device__ void permute(unsigned (&state)[WORDS]) {
#pragma unroll
  for (int step = 0; step < ROUNDS * WORDS; step++) {
    const unsigned sum = state[step % WORDS] + state[(step + 1) % WORDS] + step;
    state[step % WORDS] = (sum ^ sum >> 13) * 0x9E3779B1u ^ state[(step + 5) % WORDS];
  }
}

extern "C" __global__ void sponge_hash(const unsigned *messages, unsigned *digests, int n, int length) {
  const int i = thread_index();
  if (i >= n) return;
  unsigned state[WORDS] = {};
  for (int k = 0; k < length; k++) {
    state[0] ^= messages[k * n + i];
    permute(state);
  }
  state[WORDS - 1] ^= length;
  permute(state);
  digests[i] = state[0];
}

// Full unrolling. A small network for each point, whose hidden layer is a local array.
constexpr int INPUTS = 8, HIDDEN = 48;
extern "C" __global__ void tiny_network(const float *points, const float *__restrict__ weights, float *scores, int n) {
  const int i = thread_index();
  if (i >= n) return;
  float input[INPUTS], hidden[HIDDEN], score = 0;
  for (int k = 0; k < INPUTS; k++) input[k] = points[k * n + i];
  for (int h = 0; h < HIDDEN; h++) {
    float sum = 0;
    for (int k = 0; k < INPUTS; k++) sum += weights[h * INPUTS + k] * input[k];
    hidden[h] = sum > 0 ? sum : 0;
  }
  for (int h = 0; h < HIDDEN; h++) score += weights[HIDDEN * INPUTS + h] * hidden[h];
  scores[i] = score;
}

// An error path. Each step along a linked list is checked, and the report takes references.
struct Fault {
  int index, size;
};

__device__ __noinline__ void report(Fault *fault, const int &index, const int &size) {
  fault->index = index;
  fault->size = size;
  __trap();
}

extern "C" __global__ void follow_links(const int *links, int *ends, Fault *fault, int n, int hops) {
  const int i = thread_index();
  if (i >= n) return;
  int node = i;
  for (int hop = 0; hop < hops; hop++) {
    const int next = links[node];
    if (next < 0 || next >= n) report(fault, next, n);
    node = next;
  }
  ends[i] = node;
}

// A loop of unknown count. With a thread for each column, only unrolling hides the loads' latency.
extern "C" __global__ void weigh_columns(const float *__restrict__ matrix, const float *__restrict__ weights, float *sums,
                                         int rows, int columns) {
  const int column = thread_index();
  if (column >= columns) return;
  float sum = 0;
  for (int row = 0; row < rows; row++) sum += weights[row] * matrix[row * columns + column];
  sums[column] = sum;
}

// A divisor that the loop never changes, in 32 bits. The sum of a number's digits in any base.
extern "C" __global__ void digit_sums(const unsigned *numbers, unsigned *sums, int n, unsigned base) {
  const int i = thread_index();
  if (i >= n) return;
  unsigned sum = 0;
  for (unsigned rest = numbers[i]; rest != 0; rest /= base) sum += rest % base;
  sums[i] = sum;
}

// The same in 64 bits. Modular powers, by squaring.
extern "C" __global__ void modular_powers(const unsigned *bases, unsigned *powers, int n, unsigned exponent, size_t modulus) {
  const int i = thread_index();
  if (i >= n) return;
  size_t power = 1, square = bases[i];
  for (; exponent != 0; exponent /= 2) {
    if (exponent % 2) power = power * square % modulus;
    square = square * square % modulus;
  }
  powers[i] = power;
}

// A sum in memory. For each star of a cluster, the count and the mass of those that are brighter.
constexpr int STARS = 64;
struct Rank {
  int count, mass;
};

extern "C" __global__ void rank_stars(const int *brightness, const int *mass, Rank *ranks, int stars) {
  __shared__ int lights[STARS], masses[STARS];
  const int i = thread_index(), own = lights[threadIdx.x] = brightness[i];
  masses[threadIdx.x] = mass[i];
  __syncthreads();
  ranks[i].count = ranks[i].mass = 0;
  for (int other = 0; other < stars; other++) {
    if (lights[other] > own) {
      ranks[i].count++;
      ranks[i].mass += masses[other];
    }
  }
}
