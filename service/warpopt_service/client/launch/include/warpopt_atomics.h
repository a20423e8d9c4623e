// nvcc's atomic loads and stores. Every scope is widened to the system's, which holds them all.
#pragma once
#pragma clang system_header

enum {
  __NV_ATOMIC_RELAXED = __ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME = __ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE = __ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE = __ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL = __ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST = __ATOMIC_SEQ_CST
};
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};
#define __nv_atomic_load_n(pointer, ...) __atomic_load_n(pointer, __warpopt_order(__VA_ARGS__))
#define __nv_atomic_store_n(pointer, value, ...) \
  __atomic_store_n(pointer, value, __warpopt_order(__VA_ARGS__))
#define __nv_atomic_load(pointer, to, ...) __atomic_load(pointer, to, __warpopt_order(__VA_ARGS__))
#define __nv_atomic_store(pointer, from, ...) \
  __atomic_store(pointer, from, __warpopt_order(__VA_ARGS__))
#define __warpopt_order(order, ...) (order)
