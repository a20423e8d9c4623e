// clang turns host OpenMP into calls of LLVM's runtime, and nvcc's link has GCC's. This gives one
// object what parallel regions, static loops and reductions call, on top of GCC's runtime. A file
// that calls anything else is left to nvcc.
#pragma once
#pragma clang system_header

extern "C" {
void GOMP_parallel(void (*)(void *), void *, unsigned, unsigned);
void GOMP_barrier();
void GOMP_atomic_start();
void GOMP_atomic_end();
}

namespace __warpopt {

int thread() asm("omp_get_thread_num");
int threads() asm("omp_get_num_threads");

// Defines `__kmpc_NAME` as a local symbol, so that a program may still link LLVM's runtime.
#define __WARPOPT_ENTRY(TYPE, NAME, ...)                         \
  asm(".set __kmpc_" #NAME ", __warpopt_omp_" #NAME);            \
  static TYPE NAME(__VA_ARGS__) asm("__warpopt_omp_" #NAME);     \
  __attribute__((used)) static TYPE NAME(__VA_ARGS__)

// The body of a region takes two thread numbers, and one word for each variable that it captures.
// It is always given the most, since the caller removes arguments.
enum { most_captures = 256 };
struct Region {
  void *body;
  void *captures[most_captures];
};
template <int> using Word = void *;
template <class, int... I> struct Caller {
  static void run(void *data) {
    Region *region = static_cast<Region *>(data);
    int number = thread();
    typedef void Body(int *, int *, Word<I>...);
    reinterpret_cast<Body *>(region->body)(&number, &number, region->captures[I]...);
  }
};

static __thread unsigned next_team_size;  // 0 leaves it to the runtime.

__WARPOPT_ENTRY(void, push_num_threads, void *, int, int count) { next_team_size = count; }

__WARPOPT_ENTRY(void, fork_call, void *, int count, void *body, ...) {
  if (count > most_captures) __builtin_trap();
  Region region = {body, {}};
  __builtin_va_list words;
  __builtin_va_start(words, body);
  for (int i = 0; i < count; ++i) region.captures[i] = __builtin_va_arg(words, void *);
  __builtin_va_end(words);
  unsigned size = next_team_size;
  next_team_size = 0;
  GOMP_parallel(__make_integer_seq<Caller, int, most_captures>::run, &region, size, 0);
}

// Narrows a loop to this thread's first chunk. clang has made it count from 0 to `*upper`, by 1.
template <class T> void share(int schedule, int *is_last, T *lower, T *upper, T *stride, T chunk) {
  const int unchunked = 34, modifiers = 3 << 29;
  const T me = thread(), team = threads(), trips = *upper + 1;
  T first, size;
  if ((schedule & ~modifiers) == unchunked || chunk == 0) {
    const T each = trips / team, spare = trips % team;
    first = me * each + (me < spare ? me : spare);
    size = each + (me < spare);
    *stride = trips;
    *is_last = size != 0 && first + size == trips;
  } else {
    chunk = chunk < trips ? chunk : trips;
    const T chunks = *upper / chunk + 1;
    first = me * chunk;
    size = me < chunks ? chunk : 0;
    *stride = chunk * (chunks < team ? chunks : team);
    *is_last = me == (chunks - 1) % team;
  }
  *lower = size ? first : trips;
  if (size) *upper = first + size - 1;
}

#define __WARPOPT_LOOP(NAME, T)                                                                  \
  __WARPOPT_ENTRY(void, NAME, void *, int, int schedule, int *is_last, T *lower, T *upper,       \
                  T *stride, T, T chunk) {                                                       \
    share(schedule, is_last, lower, upper, stride, chunk);                                       \
  }
__WARPOPT_LOOP(for_static_init_4, unsigned)
__WARPOPT_LOOP(for_static_init_4u, unsigned)
__WARPOPT_LOOP(for_static_init_8, unsigned long)
__WARPOPT_LOOP(for_static_init_8u, unsigned long)
__WARPOPT_ENTRY(void, for_static_fini) {}

__WARPOPT_ENTRY(int, global_thread_num) { return 0; }  // Only these functions are given it.
__WARPOPT_ENTRY(void, barrier) { GOMP_barrier(); }

// 1 tells each thread to add its share to the result, and then to call `end_reduce`.
__WARPOPT_ENTRY(int, reduce_nowait) { return GOMP_atomic_start(), 1; }
__WARPOPT_ENTRY(void, end_reduce_nowait) { GOMP_atomic_end(); }
__WARPOPT_ENTRY(int, reduce) { return GOMP_atomic_start(), 1; }
__WARPOPT_ENTRY(void, end_reduce) { GOMP_atomic_end(), GOMP_barrier(); }

#undef __WARPOPT_LOOP
#undef __WARPOPT_ENTRY

}  // namespace __warpopt
