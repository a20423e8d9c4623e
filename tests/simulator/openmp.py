"""Builds OpenMP device code with clang, and launches its kernels as the host would."""

import re
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.simulator.harness import checked, target
from tests.support import need_program, no_gpu_libraries
from warpopt.ir import parse_module
from warpopt.simulator import Device, Order, Shape

ARCHS = ("sm_90", "gfx90a")
HEADER = """
int omp_get_level(void), omp_in_parallel(void), omp_get_thread_num(void), omp_get_num_threads(void);
int omp_get_team_num(void), omp_get_num_teams(void), omp_get_max_threads(void);
int omp_get_ancestor_thread_num(int), omp_get_team_size(int);
"""
CONFIGURATION = r"(@\w*_{}_l\d+_kernel_environment = .*?\{{ )i8 (\d), i8 (\d), i8 (\d)"


@cache
def device_ir(source, arch, *flags):
    command = [
        need_program("clang-22"),
        "-fopenmp",
        f"--offload-arch={arch}",
        *no_gpu_libraries(arch),
        "-O3",
    ]
    command += ["--offload-device-only", "-Xclang", "-disable-llvm-passes", "-emit-llvm", "-S"]
    command += ["-fno-discard-value-names", *flags, "-o-"]
    with TemporaryDirectory() as folder:
        (path := Path(folder, "source.c")).write_text(source)  # Clang reads it twice.
        Path(folder, "omp.h").write_text(HEADER)
        done = subprocess.run(
            [*command, f"-I{folder}", path], capture_output=True, text=True, check=False
        )
    assert done.returncode == 0, done.stderr
    return checked(done.stdout, arch)


def edited(text, pattern, replacement):
    text, count = re.subn(pattern, replacement, text)
    assert count, pattern
    return text


def configured(text, name, worker_loop=r"\2", nests=r"\3", mode=r"\4"):
    """With other values in the environment of the kernel in the C function of this name."""
    return edited(text, CONFIGURATION.format(name), rf"\1i8 {worker_loop}, i8 {nests}, i8 {mode}")


def spmdized(text, name):
    """With no guards: right only if the sequential code may be repeated."""
    return configured(text, name, worker_loop=0, mode=3)


def with_state_machine(text, name, arch, bound="%workers"):
    """Workers below the bound run a loop in the kernel, which knows its one region by an id."""
    [wrapper] = set(re.findall(r"ptr (@\w+_wrapper)", text))
    text = edited(configured(text, name, worker_loop=0), f"ptr {wrapper}", "ptr @region")
    [started] = re.findall(r"(%\w+) = call i32 @__kmpc_target_init", text)
    stack = 0 if arch == "sm_90" else 5
    cast = "bitcast" if stack == 0 else "addrspacecast"
    loop = f"""worker.exit:
      %slot = alloca ptr, addrspace({stack})
      %out = {cast} ptr addrspace({stack}) %slot to ptr
      %block = call i32 @__kmpc_get_hardware_num_threads_in_block()
      %workers = sub i32 %block, {target(arch).warp_size}
      %is.worker = icmp ult i32 {started}, {bound}
      br i1 %is.worker, label %wait, label %leave
    wait:
      call void @__kmpc_barrier_simple_generic(ptr null, i32 0)
      %active = call i1 @__kmpc_kernel_parallel(ptr %out)
      %work = load ptr, ptr %out
      %known = icmp eq ptr %work, @region
      br i1 %known, label %check, label %leave
    check:
      br i1 %active, label %run, label %done
    run:
      call void {wrapper}(i16 0, i32 {started})
      call void @__kmpc_kernel_end_parallel()
      br label %done
    done:
      call void @__kmpc_barrier_simple_generic(ptr null, i32 0)
      br label %wait
    leave:"""
    rest = """@region = private constant i8 undef
    declare i32 @__kmpc_get_hardware_num_threads_in_block()
    declare void @__kmpc_barrier_simple_generic(ptr, i32)
    declare i1 @__kmpc_kernel_parallel(ptr)
    declare void @__kmpc_kernel_end_parallel()
    """
    return checked(edited(text, r"(?m)^worker\.exit:.*", loop) + rest, arch)


@cache
def _module(text):
    return parse_module(text)


def launch(text, arch, name, threads, teams=1, order=Order.FORWARD, **arguments):
    """`threads` is the most for a region. The arguments go by their names in the source."""
    module = _module(text)
    [kernel] = [f for f in module.definitions if f.is_kernel and f"_{name}_l" in f.name]
    is_generic = re.search(CONFIGURATION.format(name), text)[4] == "1"
    shape = Shape((teams, 1, 1), (threads + is_generic * target(arch).warp_size, 1, 1))
    values = [arguments[argument.name] for argument in kernel.arguments[1:]]
    Device(module, target(arch)).launch(kernel.name, shape, [0, *values], order)
