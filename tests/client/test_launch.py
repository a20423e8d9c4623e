"""`warpopt launch`, with a real clang and a real service."""

import os
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from tests.service.server import COMMAND, serving, wait_for
from tests.support import CORPUS, TESTS, need_cuda_home, need_program, no_gpu_libraries

EXAMPLES = TESTS.parent / "examples"
# The functor of the examples without CUDA's headers, which take a second to read.
KERNEL = """
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))

struct Grade {
  const unsigned char *level;
  float *score;
  float curve[32];
  __device__ void operator()(int i) const { score[i] = curve[level[i] % 32]; }
};
template <class F> __device__ void each(int n, F f) { for (int i = 0; i < n; ++i) f(i); }
__global__ void grade(int n, Grade f) { each(n, f); }
"""
ARITHMETIC = """
__attribute__((global)) void k(float *__restrict p) {
  __attribute__((shared)) static volatile float s[8];
  s[(int)p[9]] = p[1] * p[2] + p[3];
  p[4] = p[5] / p[6];
}
"""
PTX = ["-x", "cuda", "--offload-arch=sm_80", "-nogpuinc", "--cuda-device-only", "-S"]
PTX += no_gpu_libraries("sm_80")
HIP = ["-x", "hip", "--offload-arch=gfx942", "-nogpuinc", "-nogpulib", "-fuse-cuid=none"]
STACK = "__local_depot"


@pytest.fixture(scope="module")
def url():
    with serving("--workers", "1") as server:
        yield str(server.client.base_url)


@pytest.fixture(scope="module")
def cuda_home():
    return need_cuda_home()


@pytest.fixture
def clang():
    return need_program("clang++-22")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch, url):
    """Runs each test in a folder with sources, and checks that it leaves no temporary file."""
    (temporary := tmp_path / "temporary files").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setenv("WARPOPT_URL", url)
    monkeypatch.setenv("PATH", f"{Path(COMMAND).parent}{os.pathsep}{os.environ['PATH']}")
    Path("k.cu").write_text(KERNEL)
    Path("arithmetic.cu").write_text(ARITHMETIC)
    yield
    assert list(temporary.iterdir()) == []


def run(*command, status=0):
    done = subprocess.run(command, capture_output=True, errors="replace")
    assert done.returncode == status, done.stdout + done.stderr
    return done


def launch(*command, status=0):
    return run(COMMAND, "launch", *command, status=status)


def assert_holds_our_ptx(program):
    text = Path(program).read_text(errors="replace")
    assert sorted(re.findall(r"\.target (sm_\d+)", text)) == ["sm_80", "sm_90"]
    assert ".entry _Z5gradei5Grade" in text
    assert STACK not in text


def test_the_cmake_example(clang, cuda_home):
    run(
        *(need_program("cmake"), "-S", EXAMPLES / "cmake", "-B", "out dir"),
        *("-DCMAKE_BUILD_TYPE=Release", f"-DCUDAToolkit_ROOT={cuda_home}"),
        *(f"-DCMAKE_CUDA_COMPILER={clang}", "-DCMAKE_CUDA_COMPILER_LAUNCHER=warpopt;launch"),
    )
    run("cmake", "--build", "out dir")
    assert_holds_our_ptx("out dir/grade")


@pytest.mark.usefixtures("clang")
def test_the_makefile_example(cuda_home):
    shutil.copytree(EXAMPLES, "examples", ignore=shutil.ignore_patterns("*.o", "*.d", "grade"))
    make = (need_program("make"), "-C", "examples/make", f"CUDA_HOME={cuda_home}")
    run(*make)
    assert_holds_our_ptx("examples/make/grade")
    run(*make, "--always-make", "LAUNCHER=", "ARCHS=sm_90")
    assert STACK.encode() in Path("examples/make/grade").read_bytes()


@pytest.mark.parametrize("debug", ["-g", "-g --cuda-noopt-device-debug"])
def test_debug_info_dependencies_response_files_and_odd_paths(clang, cuda_home, debug):
    source = Path("a b $(c); d.cu")
    source.write_text('#include "the functor.h"\n')
    shutil.copy(EXAMPLES / "functor.cu", "the functor.h")
    Path("the flags").write_text(
        f"--cuda-path='{cuda_home}' --offload-arch=sm_80 --cuda-include-ptx=all -O2 {debug}\n"
        "-Xcuda-fatbinary --compress=false -MMD -MF 'k 1.d' -c -o 'k 1.o'"
    )
    done = launch(clang, "@the flags", source)
    assert "without warpopt" not in done.stderr
    assert ("clang generates the PTX" in done.stderr) == (debug != "-g")
    assert r"the\ functor.h" in Path("k 1.d").read_text()
    text = Path("k 1.o").read_text(errors="replace")
    assert ".loc" in text
    assert STACK not in text


@pytest.mark.parametrize("level", ["-O1", "-O2", "-O3"])
def test_each_level_drops_the_copy_and_adds_no_debug_info(clang, level):
    ptx = launch(clang, *PTX, level, "k.cu", "-o-").stdout
    assert ".entry" in ptx
    assert not re.search(rf"{STACK}|\.loc\s|\.file|debug", ptx)


@pytest.mark.parametrize(
    "flags",
    [
        "-ffp-contract=off",
        "-ffp-contract=on",
        "-ffp-contract=fast",
        "-ffast-math",
        "-fgpu-flush-denormals-to-zero",
        "-mllvm -nvptx-prec-divf32=1",
        "-mllvm -nvptx-fma-level=0",
    ],
)
def test_arithmetic_is_as_clang_makes_it(clang, flags):
    command = (clang, *PTX, "-O3", *flags.split(), "arithmetic.cu", "-o-")
    ours, stock = launch(*command), run(*command)
    pattern = r"^\s+((?:fma|mul|add|div)\S*\.f32|\.version.*)"
    assert "without warpopt" not in ours.stderr
    assert sorted(re.findall(pattern, ours.stdout, re.M)) == sorted(
        re.findall(pattern, stock.stdout, re.M)
    )


@pytest.mark.parametrize("flags", [[], ["-fcuda-short-ptr"]])
def test_shared_addresses_take_32_bits(clang, flags):
    ptx = launch(clang, *PTX, "-O3", *flags, "arithmetic.cu", "-o-").stdout
    assert set(re.findall(r"\.shared\.\S+\s.*\[(%[a-z]+)", ptx)) == {"%r"}


def test_missed_remarks_have_lines_and_come_once(clang):
    Path("stack.cu").write_text(
        "__attribute__((global)) void k(int *p, int i) {\n"
        "  int a[64] = {};\n"
        "  a[i] = a[*p] + 1, *p = a[p[1]];\n"
        "}\n"
    )
    command = (clang, *PTX, "--offload-arch=sm_90", "-O3", "stack.cu")
    remarks = re.findall(r"^stack\.cu:(\d+):\d+: remark: .*\[(\w+):", launch(*command).stderr, re.M)
    assert remarks == [("2", "missed")]
    assert "remark" not in launch("--remarks", "none", *command).stderr


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("-O0", "-O0"),
        ("-Os", "-Os"),
        ("-O3 -mllvm -enable-gvn-hoist=1", "-enable-gvn-hoist=1"),
        ("-O3 -mllvm -inline-threshold=999999999", "from 0 to 10000000"),
        ("-O3 -fno-vectorize", "vectorization"),
        ("-O3 -emit-llvm", "gives IR"),
        ("-O3 -MJ k.json", "-MJ"),
    ],
)
def test_what_is_not_handled_runs_unchanged_and_says_so(clang, flags, reason):
    command = (clang, *PTX, *flags.split(), "k.cu", "-o-")
    done = launch(*command)
    assert re.search(f"warning: Compiling without warpopt: .*{reason}", done.stderr)
    assert done.stdout == run(*command).stdout


def test_host_code_and_its_link_run_unchanged_in_silence(clang):
    Path("main.cpp").write_text("int main() { return 7; }")
    assert launch(clang, "-O2", "-c", "main.cpp").stderr == ""
    assert launch(clang, "main.o", "-o", "main").stderr == ""
    run("./main", status=7)


def test_a_dry_run_builds_nothing(clang):
    Path("flags").write_text("-###")
    assert '"-cc1"' in launch(clang, *PTX, "-O3", "@flags", "k.cu", "-o", "k.s").stderr
    assert not Path("k.s").exists()


def test_a_dry_run_of_nvcc_runs_unchanged(cuda_home):
    done = launch(cuda_home / "bin" / "nvcc", "--dryrun", "-c", "k.cu")
    assert "without warpopt" not in done.stderr
    assert "ptxas" in done.stderr


def test_a_compile_error_comes_through_and_leaves_no_output(clang):
    Path("k.cu").write_text("int x = ;")
    Path("k.o").write_text("stale")
    command = (clang, *HIP, "-O3", "-Lunused", "-c", "k.cu")
    done = launch(*command, status=1)
    assert not Path("k.o").exists()
    assert done.stderr == run(*command, status=1).stderr


def test_an_outage_fails_the_build_unless_told_otherwise(clang):
    Path("k.s").write_text("stale")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        flags = ("--url", f"http://127.0.0.1:{closed.getsockname()[1]}", "--retries", "0")
        command = (clang, *PTX, "-O3", "k.cu", "-o", "k.s")
        launch(*flags, *command, status=os.EX_UNAVAILABLE)
        assert not Path("k.s").exists()
        launch(*flags, "--on-outage", "local", *command)
    assert STACK not in Path("k.s").read_text()


def test_being_stopped_leaves_nothing_behind(clang):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        flags = ("--url", f"http://127.0.0.1:{silent.getsockname()[1]}")
        process = subprocess.Popen([COMMAND, "launch", *flags, clang, *PTX, "-O3", "k.cu"])
        wait_for(lambda: list(Path("temporary files").glob("*/*.ll")))
        process.terminate()
        assert process.wait() == 143


def test_wrong_usage():
    assert "name the compiler" in launch(status=2).stderr
    assert "no-such-compiler: No such file" in launch("no-such-compiler", status=1).stderr


def test_it_loads_neither_llvm_nor_the_server(clang, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imports = launch(clang, *PTX, "-O3", "k.cu").stderr
    assert "launch.device" in imports
    assert not re.search("llvmlite|fastapi|uvicorn|pydantic", imports)


def test_a_hip_object_holds_our_code(clang):
    need_program("ld.lld-22")
    Path("k.hip").write_text(
        "struct dim3 { unsigned x, y, z; };\n"
        'extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);\n'
        "__attribute__((device)) void missing();\n"
        "__attribute__((device)) void unused() { missing(); }\n"
        + (CORPUS / "hip" / "patch_solver.hip").read_text()
    )
    command = (clang, *HIP, "--offload-arch=gfx90a:xnack+", "-mcode-object-version=5", "-O3", "-g")
    done = launch("--remarks", "all", *command, "-c", "k.hip", "-o", "ours.o")
    assert "[passed:" in done.stderr
    run(*command, "-c", "k.hip", "-o", "stock.o")
    ours, stock = (code_objects(name) for name in ("ours.o", "stock.o"))
    assert [header for header, _ in ours] == [header for header, _ in stock]
    assert len(ours) == 2
    assert [stack for _, stack in ours] == [0, 0]
    assert all(stack for _, stack in stock)


def code_objects(name):
    """Of each one in a HIP object: its ABI version and processor flags, and its largest stack."""
    found = []
    for image in Path(name).read_bytes().split(b"\x7fELF")[2:]:
        Path("image").write_bytes(image := b"\x7fELF" + image)
        notes = run(need_program("llvm-readelf-22"), "--notes", "image").stdout
        stacks = re.findall(r"private_segment_fixed_size: +(\d+)", notes)
        found.append(((image[8], image[48:52]), max(map(int, stacks))))
    return found


@pytest.mark.parametrize("arch", ["sm_90", "gfx90a"])
def test_an_openmp_object_holds_our_code(arch):
    Path("k.c").write_text(
        "void f(double *p, int n) {\n"
        "#pragma omp target teams distribute map(p[:n * n])\n"
        "  for (int i = 0; i < n; ++i) {\n"
        "    double scale = i;\n"
        "#pragma omp parallel for\n"
        "    for (int j = 0; j < n; ++j) p[i * n + j] *= scale;\n"
        "  }\n"
        "}\n"
    )
    command = (need_program("clang-22"), "-fopenmp", f"--offload-arch={arch}", "-O2")
    command += no_gpu_libraries(arch)
    assert "Link this object" in launch(*command, "-g", "-c", "k.c").stderr
    run(need_program("llvm-objcopy-22"), "--dump-section=.llvm.offloading=k.img", "k.o")
    run(need_program("llvm-offload-binary-22"), "k.img", f"--image=file=k.bc,arch={arch}")
    ir = run(need_program("llvm-dis-22"), "k.bc", "-o", "-").stdout
    assert re.search(r"_kernel_environment = .*?\{ i8 0, i8 \d, i8 [23]", ir)  # SPMD mode.
    assert re.search(r"^  %i\d+ = ", ir, re.M)  # Only warpopt names values so.
    assert "call align 16 ptr @__kmpc_alloc_shared" not in ir


def test_openmp_for_the_jit_runs_unchanged():
    Path("main.c").write_text("int main(void) { return 0; }")
    command = (need_program("clang-22"), "-fopenmp", "--offload-arch=gfx90a", "-nogpulib", "-O2")
    assert "without warpopt" in launch(*command, "-fopenmp-target-jit", "-c", "main.c").stderr


@pytest.mark.parametrize("inputs", ["main.o", "main.c"])
def test_an_openmp_link_gets_its_flags(inputs):
    Path("main.c").write_text("int main(void) { return 0; }")
    command = (need_program("clang-22"), "-fopenmp", "--offload-arch=gfx90a", "-nogpulib", "-O2")
    need_program("ld.lld-22")
    launch(*command, "-c", "main.c")
    log = launch(*command, inputs, "-Wl,--wrapper-verbose", "-o", "main").stderr
    for stage in ("spmdization", "deglobalization", "folding"):
        assert re.search(f"--target=amdgcn.* -mllvm=-openmp-opt-disable-{stage}", log)
    assert Path("main").exists()
