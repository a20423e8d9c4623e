// Kernels for test_openmp.py. Each is launched by the name of its function.
#include <omp.h>

#pragma omp begin declare target
signed char __kmpc_is_spmd_exec_mode(void), __kmpc_is_generic_main_thread_id(int);
short __kmpc_parallel_level(void *, int);
int __kmpc_get_hardware_thread_id_in_block(void), __kmpc_get_hardware_num_threads_in_block(void);
int __kmpc_get_warp_size(void);
void __kmpc_barrier_simple_spmd(void *, int);
void *__kmpc_alloc_shared(unsigned long);
void __kmpc_free_shared(void *, unsigned long);
typedef void Body(int, int *);
void __kmpc_distribute_static_loop_4(void *, Body, int *, int, int, char);
void __kmpc_for_static_loop_4(void *, Body, int *, int, int, int, char);
void __kmpc_distribute_for_static_loop_4(void *, Body, int *, int, int, int, int, char);

static void count(int i, int *out) { __atomic_fetch_add(out + i, 1, __ATOMIC_RELAXED); }

static void ask(int *out) {
  out[0] = omp_get_level();
  out[1] = omp_in_parallel();
  out[2] = omp_get_thread_num();
  out[3] = omp_get_num_threads();
  out[4] = __kmpc_parallel_level(0, 0);
}
#pragma omp end declare target

void outside(int *out) {
#pragma omp target
  ask(out);
}

void inside(int *out, int wanted, int condition) {
#pragma omp target
  {
    int threads = wanted;
#pragma omp parallel firstprivate(out) num_threads(threads) if (condition)
    ask(out + 5 * omp_get_thread_num());
  }
}

void born(int *out) {
#pragma omp target parallel num_threads(5)
  ask(out + 5 * omp_get_thread_num());
}

void nested(int *out) {
#pragma omp target
  for (int round = 0; round < 2; round++) {
#pragma omp parallel firstprivate(out, round)
    if (round) ask(out + 7);
    else if (omp_get_thread_num() == 3) {
#pragma omp parallel firstprivate(out)
      {
        ask(out);
        out[5] = omp_get_ancestor_thread_num(1);
        out[6] = omp_get_team_size(1);
      }
    }
  }
}

void hardware(int *out) {
#pragma omp target teams
  {
    int id = __kmpc_get_hardware_thread_id_in_block();
    if (omp_get_team_num() == 1 && (id == 0 || !__kmpc_is_spmd_exec_mode())) {
      out[0] = __kmpc_is_spmd_exec_mode();
      out[1] = __kmpc_is_generic_main_thread_id(id);
      out[2] = id;
      out[3] = __kmpc_get_hardware_num_threads_in_block();
      out[4] = __kmpc_get_warp_size();
      out[5] = omp_get_max_threads();
      out[6] = omp_get_num_teams();
    }
  }
}

#define PRAGMA(text) _Pragma(#text)
#define LOOP(name, type, owner, construct)                   \
  void name(int *out, int n) {                               \
    int last;                                                \
    PRAGMA(omp target construct lastprivate(last) map(last)) \
    for (type i = 0; i < (type)n; i++) {                     \
      out[i] = omp_get_##owner##_num();                      \
      last = i;                                              \
    }                                                        \
  }
LOOP(even, int, thread, parallel for schedule(static))
LOOP(pairs, unsigned, thread, parallel for schedule(static, 2))
LOOP(marked, long, thread, parallel for schedule(monotonic : static, 3))
LOOP(vectors, unsigned long, thread, parallel for schedule(simd : static, 4))
LOOP(dynamic, int, thread, parallel for schedule(dynamic))
LOOP(shares, long, team, teams distribute)
LOOP(chunks, int, team, teams distribute dist_schedule(static, 2))

void exchange(int *out, int wanted) {
#pragma omp target
  {
    int threads = wanted;
#pragma omp parallel firstprivate(out) num_threads(threads)
    {
      int me = omp_get_thread_num(), count = omp_get_num_threads();
      out[me] = me;
#pragma omp barrier
      out[count + me] = out[count - 1 - me];
    }
  }
}

void parted(int *out) {
#pragma omp target parallel
  if (omp_get_thread_num()) {
    __kmpc_barrier_simple_spmd(0, 0);
    out[0] = 1;
  } else
    __kmpc_barrier_simple_spmd(0, 0);
}

void nested_barrier(int *out) {
#pragma omp target
  for (int once = 0; once < 1; once++) {
#pragma omp parallel firstprivate(out)
    if (omp_get_thread_num() == 3) {
#pragma omp parallel firstprivate(out)
      {
#pragma omp barrier
        out[0] = 1;
      }
    }
  }
}

void two_calls(int *out) {
#pragma omp target parallel
  if (omp_get_thread_num() >= __kmpc_get_warp_size()) {
    if (omp_get_thread_num() == __kmpc_get_warp_size()) out[0] = 5;
#pragma omp barrier
  } else {
#pragma omp barrier
    if (omp_get_thread_num() == 0) out[1] = out[0];
  }
}

void called_back(int *out, int which) {
#pragma omp target teams
  {
    int kind = which;
    if (kind == 0) __kmpc_distribute_static_loop_4(0, count, out, 5, 0, 0);
#pragma omp parallel firstprivate(out, kind)
    if (kind == 1) __kmpc_for_static_loop_4(0, count, out, 5, omp_get_num_threads(), 0, 0);
    else if (kind == 2)
      __kmpc_distribute_for_static_loop_4(0, count, out, 4, omp_get_num_threads(), 0, 0, 0);
  }
}

// With `out`, 64 captures, and then 65.
#define NINE(F, t) F(t##1) F(t##2) F(t##3) F(t##4) F(t##5) F(t##6) F(t##7) F(t##8) F(t##9)
#define ALL(F) NINE(F, a) NINE(F, b) NINE(F, c) NINE(F, d) NINE(F, e) NINE(F, f) NINE(F, g)
#define DECLARE(name) int name = 1;
#define ADD(name) +name
#define CAPTURING(name, more)                                \
  void name(int *out) {                                      \
    PRAGMA(omp target) {                                     \
      ALL(DECLARE) DECLARE(extra)                            \
      PRAGMA(omp parallel)                                   \
      if (omp_get_thread_num() == 0) out[0] = ALL(ADD) more; \
    }                                                        \
  }
CAPTURING(full, )
CAPTURING(overfull, +extra)

void chosen(int *out) {
#pragma omp target parallel
  {
#pragma omp master
    out[0] += 1 + omp_get_thread_num();
#pragma omp masked filter(2)
    out[1] += 1 + omp_get_thread_num();
#pragma omp single
    out[2] += 1;
#pragma omp critical
    out[3] += 1 + omp_get_thread_num();
  }
}

void summed(float *in, float *out) {
#pragma omp target
#pragma omp parallel firstprivate(in) reduction(+ : out[0 : 1])
  out[0] += in[omp_get_thread_num()];
}

void totalled(int *in, int sum) {
#pragma omp target teams reduction(+ : sum)
  sum += in[omp_get_team_num()];
}

void freed(int which, int size) {
#pragma omp target
  {
    void *blocks[] = {__kmpc_alloc_shared(4), __kmpc_alloc_shared(4)};
    __kmpc_free_shared(blocks[which], size);
  }
}
