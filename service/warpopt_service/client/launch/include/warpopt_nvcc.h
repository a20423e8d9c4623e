// What nvcc's dialect has, and clang's CUDA headers lack or define otherwise. It comes after those
// headers, and before the source.
#pragma once
#pragma clang system_header

#include "warpopt_atomics.h"

// clang would ignore the attribute, and leave the host with a variable of its own.
#undef __managed__
#define __managed__ _Pragma("GCC error \"clang has no __managed__ variables\"")

// Loads and stores with a cache hint are the toolkit's own. clang has few of them, and its loads are
// not volatile, so they could leave a loop that waits for another block.
#define __ldcg __warpopt_ldcg
#define __ldcs __warpopt_ldcs
#define __ldcv __warpopt_ldcv
#define __stwt __warpopt_stwt
#define __ldg __warpopt_unused_ldg
#define __funnelshift_l __warpopt_unused_funnelshift_l
#define __funnelshift_lc __warpopt_unused_funnelshift_lc
#define __funnelshift_r __warpopt_unused_funnelshift_r
#define __funnelshift_rc __warpopt_unused_funnelshift_rc
#undef __SM_32_INTRINSICS_HPP__
#include <sm_32_intrinsics.hpp>
#undef __ldg
#undef __funnelshift_l
#undef __funnelshift_lc
#undef __funnelshift_r
#undef __funnelshift_rc

// `min` and `max` in host code. Operands of mixed types are first converted, as for `a + b`.
#define __WARPOPT_INTEGER(MIN, MAX, R, A, B)                              \
  static inline __host__ R MIN(A __a, B __b) { return (R)__a < (R)__b ? (R)__a : (R)__b; } \
  static inline __host__ R MAX(A __a, B __b) { return (R)__a > (R)__b ? (R)__a : (R)__b; }
#define __WARPOPT_WIDTH(T)                                                \
  __WARPOPT_INTEGER(min, max, T, T, T)                                    \
  __WARPOPT_INTEGER(min, max, unsigned T, T, unsigned T)  \
  __WARPOPT_INTEGER(min, max, unsigned T, unsigned T, T)  \
  __WARPOPT_INTEGER(min, max, unsigned T, unsigned T, unsigned T)
#define __WARPOPT_FLOAT(R, A, B, SUFFIX)                                  \
  static inline __host__ R min(A __a, B __b) { return __builtin_fmin##SUFFIX(__a, __b); } \
  static inline __host__ R max(A __a, B __b) { return __builtin_fmax##SUFFIX(__a, __b); }
__WARPOPT_WIDTH(int)
__WARPOPT_WIDTH(long)
__WARPOPT_WIDTH(long long)
__WARPOPT_INTEGER(umin, umax, unsigned, unsigned, unsigned)
__WARPOPT_INTEGER(llmin, llmax, long long, long long, long long)
__WARPOPT_INTEGER(ullmin, ullmax, unsigned long long, unsigned long long, unsigned long long)
__WARPOPT_FLOAT(float, float, float, f)
__WARPOPT_FLOAT(double, double, double, )
__WARPOPT_FLOAT(double, float, double, )
__WARPOPT_FLOAT(double, double, float, )
#undef __WARPOPT_INTEGER
#undef __WARPOPT_WIDTH
#undef __WARPOPT_FLOAT
