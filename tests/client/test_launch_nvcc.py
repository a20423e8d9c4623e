"""`warpopt launch nvcc`, with a real nvcc, a real clang and a real service."""

import os
import re
import socket
from pathlib import Path

import pytest

from tests.client.command import run
from tests.service.server import COMMAND
from tests.support import TESTS, need_cuda_home, need_program, no_gpu_libraries, output_of
from warpopt_service.client.launch import nvcc as route
from warpopt_service.client.launch import toolkit
from warpopt_service.client.launch.nvcc import differences, gomp

OURS, NVCCS = "__cuda_module_ctor", "__cudaRegisterAll"  # What each front end calls its start-up.
KERNEL = "__global__ void k(float *p) { *p = 1; }\n"
ARITHMETIC = """
extern "C" __global__ void root(float *p) { p[0] = sqrtf(p[1]); }
extern "C" __global__ void length(float *p) { p[0] = hypotf(p[1], p[2]); }
extern "C" __global__ void quotient(float *p) { p[0] = p[1] / p[2]; }
extern "C" __global__ void fused(float *p) { p[0] = p[1] * p[2] + p[3]; }
extern "C" __global__ void in_order(float *p) { p[0] = (p[1] + 1e8f) - 1e8f; p[2] = p[3] != p[3]; }
extern "C" __global__ void exponential(float *p) { p[0] = expf(p[1]); }
extern "C" __global__ void wide(double *p) { p[0] = sqrt(p[1] / p[2]); }
#ifdef __FAST_MATH__
#error "The host's arithmetic must stay exact."
#endif
"""
DIALECT = """
#include <cstdio>
extern "C" __global__ void wait(int *p) { while (!__ldcg(p)) {} __stcs(p + 1, 1); }
extern "C" __global__ void handed_over(int *p) {
  __nv_atomic_store_n(p, __nv_atomic_load_n(p + 1, __NV_ATOMIC_ACQUIRE), __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
}
extern "C" __global__ void punned(int *a, float *b) { *a = 1; *b = 2; a[1] = *a; }
extern "C" __global__ void broadcast(int *p) {
  int v;
  if (threadIdx.x == 0) v = atomicAdd(p, 1);
  p[1 + threadIdx.x] = __shfl_sync(~0u, v, 0);
}
int other();
int main(int count, char **) {
  register unsigned narrowed[] = {count};
  printf("%u %g %ld %d %s %d", max(-1, narrowed[0]), min(NAN, 2.0), min(-1L, 2L), other(), TEXT, __CUDACC_VER_MAJOR__);
}
"""
UNRUNNABLE = """
struct Table { float at[32]; };
__attribute__((global)) void k(float *p, int i, Table t) { asm volatile("pmevent 1;"); *p = t.at[i]; }
"""
OPENMP = """
#include <cstdio>
#include <omp.h>
template <class T> int errors(T trips, int team, int chunk) {
  int visits[40] = {}, wrong = 0, a = 1, b = 2, c = 3, d = 4, e = 5;
  T last = 0;
  double sum = 0, half = 0.5;
#pragma omp parallel num_threads(team) firstprivate(half) reduction(+ : wrong)
  {
    wrong += omp_get_num_threads() != team || a + b + c + d + e != 15;
#pragma omp for lastprivate(last) reduction(+ : sum)
    for (T i = 0; i < trips; ++i) visits[last = i]++, sum += half;
    wrong += sum != trips * 0.5 || (trips && last != trips - 1);
#pragma omp barrier
#pragma omp for schedule(static, chunk) lastprivate(last)
    for (T i = trips; i > 0; --i) visits[last = i - 1]++, wrong += omp_get_thread_num() != (trips - i) / chunk % team;
  }
  for (T i = 0; i < 40; ++i) wrong += visits[i] != (i < trips ? 2 : 0);
  return wrong + (last != 0);
}
int main() {
  int wrong = 0;
  for (int trips : {0, 1, 2, 7, 33}) for (int team : {1, 3, 4}) for (int chunk : {1, 3, 1 << 30})
    wrong += errors<int>(trips, team, chunk) + errors<unsigned>(trips, team, chunk) + errors<long>(trips, team, chunk) + errors<size_t>(trips, team, chunk);
  printf("%d wrong", wrong);
}
"""


@pytest.fixture
def nvcc(tmp_path, monkeypatch, url):
    """Also runs the test in a folder with k.cu, and checks that it leaves no temporary file."""
    need_program("clang++-22")
    (temporary := tmp_path / "temporary").mkdir()
    home = need_cuda_home()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setenv("WARPOPT_URL", url)
    monkeypatch.setenv("PATH", f"{Path(COMMAND).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("WARPOPT_PRECOMPILE", "off")  # Hardly two tests have the same flags.
    monkeypatch.setenv("LIBRARY_PATH", str(home / "lib"))
    Path("k.cu").write_text(KERNEL)
    yield str(home / "bin" / "nvcc")
    assert list(temporary.iterdir()) == []


def launch(*command, status=0, **variables):
    variables = {
        name: os.environ[name] for name in ("WARPOPT_URL", "WARPOPT_PRECOMPILE")
    } | variables
    return run("launch", "--no-tune", *command, status=status, **variables)


def text_of(path):
    return Path(path).read_text(errors="replace")


def kernels(path):
    """The PTX of each kernel in an uncompressed object."""
    return dict(re.findall(r"\.entry (\w+)\((.*?)\n}", text_of(path), re.DOTALL))


def translated(nvcc, *flags):
    return " ".join(route.translate((nvcc, *flags, "-c", "k.cu"), "."))


@pytest.mark.parametrize("flags", ["", "--use_fast_math"])
def test_arithmetic_is_nvccs(nvcc, flags):
    def operations(ptx):
        found = re.findall(r"\b(?:sqrt|div|fma|ex2|add|setp)\.[\w.]*f(?:32|64)", ptx)
        return {re.sub(r"^(add|setp)\b.*?(\.ftz)?\.f32", r"\1\2", each) for each in found}

    Path("k.cu").write_text(ARITHMETIC)
    launch("--strict", nvcc, *flags.split(), "-no-compress", "-c", "k.cu")
    output_of(nvcc, *flags.split(), "-ptx", "k.cu")
    assert OURS in text_of("k.o")
    ours, theirs = kernels("k.o"), kernels("k.ptx")
    assert len(theirs) == 7
    assert {k: operations(ours[k]) for k in ours} == {k: operations(theirs[k]) for k in theirs}


def test_the_dialect_in_a_command_that_also_links(nvcc):
    Path("k.cu").write_text(DIALECT)
    Path("other.cpp").write_text("int other() { return 7; }\n")
    done = launch(
        "--strict", nvcc, '-DTEXT="a b"', "-no-compress", "k.cu", "other.cpp", "-o", "app"
    )
    assert "warning" not in done.stderr
    assert output_of("./app") == "4294967295 2 -1 7 a b 13"
    ptx = kernels("app")
    assert re.search(
        r"(\$L\w+):.*ld\.global\.cg.*bra\s+\1;.*st\.global\.cs", ptx["wait"], re.DOTALL
    )
    assert re.search(r"ld\.acquire\.sys.*st\.release\.sys", ptx["handed_over"], re.DOTALL)
    assert "ld.global" in ptx["punned"]
    assert re.search(r"@%p\d+ bra.*atom\.", ptx["broadcast"], re.DOTALL)


def test_images_option_files_and_dependencies(nvcc):
    Path("my headers").mkdir()
    Path("my headers/device.h").write_text("#define VALUE __CUDA_ARCH__\n")
    Path("k.cu").write_text(
        '#ifdef __CUDA_ARCH__\n#include "device.h"\n#else\n#define VALUE 0\n#endif\n__device__ int arch = VALUE;\n'
    )
    Path("flags").write_text('-I"my headers"\n--generate-code=arch=compute_80,code=[sm_86]\n')
    flags = "--options-file", "flags", "-MMD", "-MP", "-MT", "goal", "-MF", "deps", "-no-compress"
    launch(
        "--strict",
        nvcc,
        *flags,
        "-c",
        "k.cu",
        NVCC_APPEND_FLAGS="-gencode arch=compute_90,code=compute_90",
    )
    assert re.findall(r"\.target (\w+)", text_of("k.o")) == ["sm_90"]
    assert re.findall(r"-arch (sm_\d+)", text_of("k.o")) == ["sm_86"]
    assert (800).to_bytes(4, "little") in Path("k.o").read_bytes()
    assert (
        text_of("deps") == "goal : k.cu \\\n    my\\ headers/device.h\n\nmy\\ headers/device.h:\n"
    )


def test_relocatable_units_link_with_each_other_and_with_nvccs(nvcc, monkeypatch):
    sources = {
        "a": "__device__ int f(int), g(int);\n__global__ void k(int *p) { *p = f(g(*p)); }\n"
        "namespace n1 { template <int> __global__ void t() {} template __global__ void t<1>(); }\n"
        'extern "C" __global__ void theirs();\nvoid launch() { theirs<<<1, 1>>>(); }\nint main() {}',
        "b": "extern __device__ int bias;\n__device__ int f(int x) { return x + bias; }",
        "c": "__device__ int bias;\n__device__ int g(int x) { return 3 * x; }\n"
        '__global__ void k(int *);\nextern "C" __global__ void theirs() {}\n'
        "namespace n1 { template <int> __global__ void t(); }\n"
        "void launch_ours() { k<<<1, 1>>>(0); n1::t<1><<<1, 1>>>(); }",
    }
    for name, source in sources.items():  # Each is a k.cu.
        Path(name).mkdir()
        Path(name, "k.cu").write_text(source)
        with monkeypatch.context() as inside:
            inside.chdir(name)
            if name == "c":
                output_of(nvcc, "-dc", "k.cu")
            else:
                launch("--strict", nvcc, "-no-compress", "-dc", "k.cu")
                assert OURS in text_of("k.o")
    assert launch("--strict", nvcc, "a/k.o", "b/k.o", "c/k.o", "-o", "app").stderr == ""
    output_of("./app")


def test_host_openmp_runs_on_gccs_runtime(nvcc):
    Path("k.cu").write_text(OPENMP)
    launch("--strict", nvcc, "-O2", "-Xcompiler", "-fopenmp", "k.cu", "-o", "app")
    assert output_of("./app") == "0 wrong"


def test_the_cmake_example(nvcc):
    output_of(
        *(need_program("cmake"), "-S", TESTS.parent / "examples" / "cmake", "-B", "out"),
        *("-DCMAKE_BUILD_TYPE=Debug", f"-DCMAKE_CUDA_COMPILER={nvcc}"),
        *("-DCMAKE_CUDA_ARCHITECTURES=75", "-DCMAKE_CUDA_SEPARABLE_COMPILATION=ON"),
        "-DCMAKE_CUDA_COMPILER_LAUNCHER=warpopt;launch;--strict",
    )
    output_of("cmake", "--build", "out")
    (unit,) = Path("out").rglob("main.cu.o")
    assert OURS in text_of(unit)
    assert "__local_depot" not in kernels(unit)["_Z5gradei5Grade"]


def test_a_file_that_clang_rejects_goes_to_nvcc_with_one_warning(nvcc):
    Path("k.cu").write_text("__device__ __managed__ int a, b;\n__managed__ int c;\n" + KERNEL)
    (line,) = launch(nvcc, "-no-compress", "-c", "k.cu").stderr.splitlines()
    assert re.fullmatch(
        r"warpopt: warning: Compiling without warpopt: clang rejects k.cu:1:.*__managed__.*", line
    )
    assert NVCCS in text_of("k.o")


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("-forward-unknown-to-host-compiler -lto", "nvcc's -lto"),
        ("-gencode arch=compute_80,code=lto_80 -rdc=true", "own IR"),
        ("-Xcompiler -fpack-struct", "-fpack-struct"),
        ("-arch=sm_1", "nvcc refuses"),
    ],
)
def test_flags_without_a_translation(nvcc, flags, reason):
    with pytest.raises(route.UntranslatableError, match=reason):
        translated(nvcc, *flags.split())


def test_strict_fails_with_the_reason_and_leaves_nothing(nvcc):
    Path("k.o").write_text("stale")
    done = launch(nvcc, "-G", "-c", "k.cu", "-o", "k.o", status=1, WARPOPT_STRICT="1")
    assert re.fullmatch("warpopt: error: .*--strict.*nvcc's -G.*\n", done.stderr)
    assert not Path("k.o").exists()


def test_a_source_that_asks_only_for_nvcc_is_left_to_it(tmp_path):
    (source := tmp_path / "k.h").write_text("#if defined(__NVCC__) || defined(__clang__)\n#endif")
    differences.check_sources([source], ("-D__NVCC__",))
    source.write_text("#if A && \\\n defined(__NVCC__)\n#endif")
    with pytest.raises(route.UntranslatableError, match="tests __NVCC__"):
        differences.check_sources([source], ("-D__NVCC__",))


def test_openmp_beyond_our_header_is_left_to_nvcc(tmp_path):
    (source := tmp_path / "k.cpp").write_text('void f() { _Pragma("omp critical") f(); }')
    header = "-include", toolkit.HEADERS / "warpopt_gomp.h"
    output_of(need_program("clang++-22"), "-fopenmp", *header, "-c", source, "-o", tmp_path / "k.o")
    with pytest.raises(route.UntranslatableError, match="critical"):
        gomp.check(tmp_path / "k.o")


def test_a_source_named_as_the_output_is_kept(nvcc):
    launch("--strict", nvcc, "-c", "k.cu", "-o", "./k.cu", status=1)
    assert text_of("k.cu") == KERNEL


def test_only_nvcc_fails_a_build_for_a_warning(nvcc):
    command = "--strict", nvcc, "-Xcompiler", "-Wall,-Werror", "-no-compress", "-c", "k.cu"
    Path("k.cu").write_text(KERNEL + "class C { int only_clang_minds; };")
    launch(*command)
    assert OURS in text_of("k.o")
    Path("k.cu").write_text(
        KERNEL + "bool f(int a, unsigned b) { if (a = b) return a < b; return 0; }"
    )
    assert "-Werror=" in launch(*command, status=1).stderr
    assert not Path("k.o").exists()


def test_an_outage_is_no_rejection(nvcc):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        done = launch("--retries=0", nvcc, "-c", "k.cu", status=os.EX_UNAVAILABLE, WARPOPT_URL=url)
    assert "without warpopt" not in done.stderr
    assert not Path("k.o").exists()


@pytest.mark.parametrize("arguments", ["--version", "-M k.cu", "-x c++ -c k.cu", "-dlink -G k.o"])
def test_commands_without_device_code_have_no_sources(arguments):
    assert route.parse(("nvcc", *arguments.split()), Path()).sources == []


def test_host_flags_stay_with_the_host(nvcc):
    command = translated(
        nvcc,
        "-O1",
        "-g",
        "--compiler-options",
        "-fPIC -ffast-math",
        "--default-stream=per-thread",
    )
    for flag in ("-O1", "-g", "-fPIC", "-ffast-math"):
        assert f"-Xarch_host {flag} " in command
    assert "-Xarch_device -O3 " in command
    assert "-fgpu-default-stream=per-thread" in command


def test_each_flag_for_arithmetic_counts_alone(nvcc):
    command = translated(nvcc, "-ftz=true", "-prec-div=false", "--fmad", "false")
    for flag in ("flush-denormals", "prec-divf32=1", "contract=off", "fsqrt_rn"):
        assert flag in command
    assert "fast" not in command


def test_clang_gets_what_the_toolkit_lacks(nvcc):
    """The wheels, as they are installed, have no cuRAND."""
    wheels = Path(nvcc).resolve().parents[1]
    Path("k.cu").write_text("#include <cuda/std/version>\nint order = __NV_ATOMIC_RELAXED;\n")
    command = "clang++-22", f"--cuda-path={wheels}", "--cuda-host-only", "-fsyntax-only", "k.cu"
    output_of(*toolkit.complete((*command, "-D__CUDACC_VER_MAJOR__=13")))


def test_ccache_on_either_side(nvcc, tmp_path, monkeypatch):
    ccache = need_program("ccache")
    monkeypatch.setenv("CCACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("CCACHE_COMPILERTYPE", "clang")
    Path("k.cu").write_text(UNRUNNABLE)
    flags = "--offload-arch=sm_80", "-nogpuinc", *no_gpu_libraries("sm_80"), "--cuda-device-only"
    command = "clang++-22", *flags, "-S", "k.cu", "-o", "k.s"
    for _ in range(2):
        output_of(ccache, COMMAND, "launch", *command, "-O3")
        assert "__local_depot" not in kernels("k.s")["_Z1kPfi5Table"]
        Path("k.s").unlink()
    assert "cache_hit\t1" in output_of(ccache, "--print-stats")
    assert "NotVerified" in launch("--strict", "--verify", ccache, *command, "-O3").stderr
    assert "-O0" in launch("--strict", ccache, *command, status=1).stderr
    assert not Path("k.s").exists()
