"""`warpopt launch` on programs of several units, and with the tools' limits."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.service.server import COMMAND
from tests.support import need_cuda_home, need_program, no_gpu_libraries, output_of
from warpopt_service.client.launch import flags, steps

# With none of CUDA's headers, which take a second to read.
COMMON = """
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
struct dim3 { unsigned x, y, z; };
extern "C" int cudaLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
struct Curve { float points[32]; };
extern __device__ int calls;
__device__ float shade(Curve curve, const float *level);
"""
KERNELS = """
struct Grade {
  const unsigned char *level;
  float *score;
  float curve[32];
  __device__ void operator()(int i) const { score[i] = curve[level[i] % 32]; }
};
template <class F> __device__ void each(int n, F f) { for (int i = 0; i < n; ++i) f(i); }
extern "C" __global__ void grade(int n, Grade f) { each(n, f); }
extern "C" __global__ void paint(Curve curve, float *out) {
  __attribute__((shared)) static float tile[32];
  tile[calls] = *out;
  *out = shade(curve, tile) + calls;
}
"""
LIBRARY = """
__device__ int calls;
__device__ float shade(Curve curve, const float *level) { return curve.points[++calls] * *level; }
"""
CUDA = ["-x", "cuda", "--offload-arch=sm_80", "-nogpuinc", *no_gpu_libraries("sm_80")]


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("WARPOPT_URL", raising=False)
    Path("kernels.cu").write_text(COMMON + KERNELS)
    Path("library.cu").write_text(COMMON + LIBRARY)


def launch(*arguments):
    command = (COMMAND, "launch", need_program("clang++-22"), "-O3", *arguments)
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert not re.search("without warpopt|clang generates", done.stderr)
    return done.stdout


@pytest.mark.parametrize("driver", ["--offload-new-driver", "--no-offload-new-driver"])
def test_two_cuda_units_link(driver):
    cuda = need_cuda_home()
    common = (*CUDA, f"--cuda-path={cuda}", driver, "-fgpu-rdc", "--cuda-device-only", "-c")
    launch(*common, "kernels.cu", "library.cu")
    kernels, library = (next(Path().glob(f"{unit}-*")) for unit in ("kernels", "library"))
    output_of(need_program("clang++-22"), "-O3", *common, "kernels.cu", "-o", "stock.cubin")

    def stack_of_grade(*units):
        for number, unit in enumerate(units):
            Path(f"{number}.cubin").write_bytes(Path(unit).read_bytes())
        link = (cuda / "bin" / "nvlink", "-v", "-arch=sm_80", "0.cubin", "1.cubin", "-o", "linked")
        done = subprocess.run(link, capture_output=True, text=True, check=True)
        return int(re.search(r"for 'grade':\n.* (\d+) stack", done.stderr)[1])

    assert stack_of_grade(kernels, library) == 0
    assert stack_of_grade("stock.cubin", library) > 0


def test_two_hip_units_link():
    need_program("ld.lld-22")
    common = ("--offload-arch=gfx942", "-nogpulib", "-fgpu-rdc", "--offload-device-only")
    launch(
        "-x",
        "hip",
        "-nogpuinc",
        *common,
        "--no-gpu-bundle-output",
        "-c",
        "kernels.cu",
        "library.cu",
    )
    units = sorted(Path().glob("*.bc"))
    assert "  %i" in output_of(need_program("llvm-dis-22"), units[0], "-o", "-")  # Our name.
    output_of("ld.lld-22", "-shared", "--no-undefined", "-plugin-opt=mcpu=gfx942", *units, "-oa.so")
    notes = output_of(need_program("llvm-readelf-22"), "--notes", "a.so")
    assert re.search(r"\.name: +grade\n +\.private_segment_fixed_size: +0\n", notes)


def test_llvms_limits_reach_the_optimizer():
    Path("loop.cu").write_text(
        "__attribute__((global)) void k(volatile int *p) { for (int i = 0; i < 401; ++i) *p = i; }"
    )
    limits = ("-mllvm", "-pragma-unroll-threshold=100000", "-mllvm", "--unroll-threshold=5000")
    ptx = launch(*CUDA, "--cuda-device-only", "-S", *limits, "loop.cu", "-o-")
    assert ptx.count("st.volatile") == 401


@pytest.mark.parametrize(
    ("words", "pipeline", "options"),
    [
        ("", "gpu<O3>", {}),
        ("-c", "gpu<O3>,outside-units", {}),
        ("-maxrregcount=32", "gpu<O3>", {"ptxas": {"maxrregcount": 32}}),
        ("-maxrregcount=32 --maxrregcount 40", "gpu<O3>", {"ptxas": {"maxrregcount": 40}}),
        ("-maxrregcount=300", "gpu<O3>", {}),
    ],
)
def test_the_job_follows_the_ptxas_that_reads_its_output(words, pipeline, options):
    step = ("clang", "-cc1", "-triple", "nvptx64-nvidia-cuda", "-O3", "-o", "80.s")
    following = [
        ("ptxas", "--gpu-name", "sm_90", "90.s", "-c", "-maxrregcount=99"),
        ("ptxas", "--gpu-name", "sm_80", "80.s", *words.split()),
    ]
    ptxas = steps.ptxas_of(step, following)
    assert (flags.pipeline(step, ptxas), flags.options(step, ptxas)) == (pipeline, options)
