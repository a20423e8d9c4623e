"""The commands of docs/openmp.md link our output, and the image keeps what `openmp-opt` decided."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from bench import offload
from tests.support import need, need_program
from warpopt.targets.nvptx import toolkit

PAGE = (Path(__file__).parents[1] / "docs" / "openmp.md").read_text(encoding="utf-8")
BUILD, MAKE_RUNTIME = re.findall(r"```sh\n(.*?)```", PAGE.partition("## Back into a")[2], re.S)
TRIPLES = {"sm_90": "nvptx64-nvidia-cuda", "gfx90a": "amdgcn-amd-amdhsa"}

TWO_KERNELS = """
#include <stdio.h>

void converted(int *a, int n) {
#pragma omp target teams num_teams(1) map(a[:n])
  {
    a[0] = n;
#pragma omp parallel for
    for (int i = 1; i < n; i++) a[i] = a[0] + i;
  }
}

void refused(int *a, int n) {
#pragma omp target teams num_teams(1) thread_limit(224) map(a[:n])
  {
    a[0] = n;
#pragma omp parallel for if (n > 64)
    for (int i = 1; i < n; i++) a[i] += i;
  }
}

int main(void) {
  int a[8];
  converted(a, 8);
  refused(a, 8);
  printf("%d", a[7]);
}
"""

LARGE_ARRAY = """
void large(int *a, int n) {
#pragma omp target teams num_teams(1) map(a[:n])
  {
    int table[20000];
#pragma omp parallel for if (n > 64)
    for (int i = 0; i < n; i++) table[i] = a[i];
    a[0] = table[a[1]];
  }
}

int main(void) {}
"""

on_both_vendors = pytest.mark.parametrize("shell", TRIPLES, indirect=True)
on_nvidia = pytest.mark.parametrize("shell", ["sm_90"], indirect=True)


@dataclass
class Shell:
    folder: Path
    variables: dict

    def run(self, commands):
        return subprocess.run(
            ["bash", "-euo", "pipefail", "-c", commands],
            cwd=self.folder,
            env=os.environ | self.variables,
            capture_output=True,
            text=True,
        )

    def build(self, source, commands=BUILD):
        (self.folder / "app.c").write_text(source)
        return self.run(commands)

    def modes(self, source, commands=BUILD):
        done = self.build(source, commands)
        assert done.returncode == 0, done.stderr
        modes = offload.kernel_modes((self.folder / "app").read_bytes())
        return {name.split("_")[-2]: mode for name, mode in modes.items()}


def without(stage):
    commands, count = re.subn(rf"-Xoffload-linker -mllvm=-openmp-opt-disable-{stage}", "", BUILD)
    assert count == 1
    return commands


def need_openmp_toolchain():
    for name in ("clang-linker-wrapper-22", "llvm-offload-binary-22"):
        need_program(name)
    libraries = Path(need_program("clang-22")).resolve().parents[1] / "lib"
    need((libraries / "libomp.so").exists(), "libomp-22-dev")
    need((libraries / "libomptarget.so").exists(), "liboffload-22-dev")
    need(offload.LIBOMP_19.is_dir(), "OpenMP's device runtime (see docs/openmp.md)")


@pytest.fixture
def shell(request, tmp_path, monkeypatch):
    need_openmp_toolchain()
    monkeypatch.delenv("WARPOPT_URL", raising=False)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    arch = request.param
    if arch.startswith("sm_"):
        nvlink = need(toolkit.find_program("nvlink"), "nvlink (the `nvidia` extra)")
        libraries = f"--cuda-path={nvlink.parents[1]}"
    else:
        need_program("ld.lld-22")
        libraries = "-nogpulib"
    variables = {"ARCH": arch, "TRIPLE": TRIPLES[arch], "GPU_LIBS": libraries}
    variables |= {"RUNTIME": tmp_path, "LIBOMP_19": offload.LIBOMP_19}
    shell = Shell(tmp_path, variables)
    done = shell.run(MAKE_RUNTIME)
    assert done.returncode == 0, done.stderr
    return shell


@on_both_vendors
def test_the_image_has_the_modes_that_we_chose(shell):
    assert shell.modes(TWO_KERNELS) == {"converted": 3, "refused": 1}
    assert shell.run("OMP_TARGET_OFFLOAD=disabled ./app").stdout == "22"


@on_both_vendors
def test_without_its_flag_llvm_converts_a_refused_kernel(shell):
    assert shell.modes(TWO_KERNELS, without("spmdization")) == {"converted": 3, "refused": 3}


@on_both_vendors
def test_only_with_its_flag_does_a_large_array_link(shell):
    assert shell.modes(LARGE_ARRAY) == {"large": 1}
    failed = shell.build(LARGE_ARRAY, without("deglobalization"))
    assert re.search(r"too much shared data|local memory \(\d+\) exceeds", failed.stderr)


@on_nvidia
def test_only_with_its_flag_are_the_workers_counted_at_run_time(shell):
    def assumes_a_full_block(commands):
        shell.modes(TWO_KERNELS, commands.replace("$CC app.o", "$CC -save-temps app.o"))
        ptx = (shell.folder / "app.nvptx64.sm_90.s").read_text()
        return bool(re.search(r"setp\..*, 19[12];", ptx))  # The limit of 224, less a warp.

    assert not assumes_a_full_block(BUILD)
    assert assumes_a_full_block(without("folding"))


def test_the_benchmark_links_with_the_same_flags():
    assert tuple(re.findall(r"-mllvm=\S+", BUILD)) == offload.LINK_FLAGS
