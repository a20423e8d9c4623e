"""What the tests share: the IR files on disk, outside programs, and ways into the IR model."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.metadata import distributions
from pathlib import Path

import pytest

import warpopt
from warpopt.errors import MissingToolError
from warpopt.ir import parse_module, print_module
from warpopt.remarks import RemarkId
from warpopt.targets.nvptx import toolkit

TESTS = Path(__file__).parent
CORPUS = TESTS.parent / "bench" / "corpus"
_TEMPORARY = tempfile.gettempdir()  # Asked now, since some tests set TMPDIR.


@dataclass(frozen=True)
class IrFile:
    """A module on disk. Its `; KEY: value` lines say how to compile it."""

    path: Path
    default_pipeline: str = "gpu<O3>"
    default_arch: str | None = None

    def __str__(self):
        return f"{self.folder}/{self.path.stem}"

    @cached_property
    def source(self):
        return self.path.read_text(encoding="utf-8")

    @property
    def text(self):
        """The IR."""
        return self.source

    @property
    def folder(self):
        return self.path.parent.name

    def header(self, key):
        match = re.search(rf"^(?:;|//) {key}: (.+)$", self.source, re.MULTILINE)
        return match and match[1].strip()

    @property
    def arch(self):
        return self.header("ARCH") or self.default_arch

    @property
    def pipeline(self):
        return self.header("PIPELINE") or self.default_pipeline

    @property
    def fields(self):
        return json.loads(self.header("FIELDS") or "{}")

    @property
    def calls_libdevice(self):
        return re.search(r"^declare .*@\"?__nv_", self.text, re.MULTILINE) is not None

    def compile(self, **options):
        if self.calls_libdevice:
            need_libdevice()
        return warpopt.compile(
            self.text, **{"arch": self.arch, "pipeline": self.pipeline} | self.fields | options
        )

    def compile_verified(self, may_be_inconclusive=False, **options):
        """Asserts that each step keeps results. The remarks are those that `compile` gives."""
        result = self.compile(verify=True, **options)
        assert_keeps_results(result, may_be_inconclusive)
        if self.fields.get("verify"):
            return result
        return replace(result, remarks=[r for r in result.remarks if r.id != RemarkId.NOT_VERIFIED])


class SourceFile(IrFile):
    """CUDA (.cu) or OpenMP (.c), with `// KEY: value` lines. Its IR is clang's, unoptimized."""

    @cached_property
    def text(self):
        own_flags = (self.header("FLAGS") or "").split()
        if self.path.suffix == ".c":
            command = (
                need_program("clang-22"),
                "-fopenmp",
                *no_gpu_libraries(self.arch),
                *_device_flags(self.arch),
            )
        else:  # A precompiled header holds only for the flags that it was made with.
            command = _cuda_command(self.arch) if own_flags else _precompiled_command(self.arch)
        return output_of(*command, *own_flags, "-emit-llvm", self.path, "-o", "-")


def no_gpu_libraries(arch):
    """Where clang finds no toolkit, it asks for a PTX version that is too old for any `arch`."""
    return ("-nogpulib", "--cuda-feature=+ptx88") if arch.startswith("sm_") else ("-nogpulib",)


def _device_flags(arch):
    unoptimized = "-S", "-O3", "-Xclang", "-disable-llvm-passes", "-w"
    return *unoptimized, "--offload-device-only", f"--offload-arch={arch}"


def _cuda_command(arch):
    clang, cuda = need_program("clang++-22"), need_cuda_home()
    headers = f"--cuda-path={cuda}", "-isystem", cuda / "include" / "cccl"
    return clang, *_device_flags(arch), "-std=c++17", *headers


@cache
def _precompiled_command(arch):
    """Reading CUDA's headers is most of clang's work on a case."""
    (empty := need_cuda_home() / f"{arch}.cu").touch()
    header = empty.with_suffix(".pch")
    output_of(*_cuda_command(arch), "-Xclang", "-emit-pch", empty, "-o", header)
    return *_cuda_command(arch), "-Xclang", "-include-pch", "-Xclang", header


def _modules_under(root):
    paths = sorted(root.glob("*/*.ll"))
    assert paths, f"no modules under {root}"
    return paths


def pass_files():
    """The tests of single passes. By default a file runs the pass that names its folder."""
    return [IrFile(path, path.parent.name, "sm_90") for path in _modules_under(TESTS / "passes")]


def case_files():
    """The end-to-end cases that are IR. tests/cases/README.md describes them."""
    return [IrFile(path) for path in _modules_under(TESTS / "cases")]


def source_case_files():
    """The end-to-end cases that need clang. Ask for their `text` only within a test."""
    paths = sorted((TESTS / "cases").glob("*/*"))
    return [SourceFile(path) for path in paths if path.suffix in (".c", ".cu")]


def corpus_files():
    """Real programs. One that names no processor has it in its name: `softmax.sm_90.ll`."""
    return [
        IrFile(path, default_arch=Path(path.stem).suffix[1:] or None)
        for path in _modules_under(CORPUS)
    ]


def need(found, what):
    """Return what was found. Without it the test is skipped, except in CI, which must have it."""
    if not found:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{what} is not installed")
    return found


def need_program(name):
    return need(shutil.which(name), name)


def need_ptxas():
    need(toolkit.find_program("ptxas"), "ptxas (the `nvidia` extra)")


def need_nvdisasm():
    return need(toolkit.find_program("nvdisasm"), "nvdisasm (the `bench` extra)")


def need_cuda_home():
    """A CUDA toolkit that clang and CMake accept. A system's toolkit is never used."""
    wheels = ("nvcc", "cccl", "crt", "runtime")
    is_installed = all(any(distributions(name=f"nvidia-cuda-{wheel}")) for wheel in wheels)
    need(is_installed, "the `bench` extra")
    return Path(_toolkit_of_wheels().name)


@cache
def _toolkit_of_wheels():
    """The cache keeps the folder until the process ends."""
    home = tempfile.TemporaryDirectory(prefix="warpopt-cuda-", dir=_TEMPORARY)
    output_of(sys.executable, TESTS.parent / "examples" / "cuda_from_wheels.py", home.name)
    return home


def output_of(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def need_libdevice():
    need(_has_libdevice(), "libdevice (the `nvidia` extra)")


@cache
def _has_libdevice():
    try:
        return bool(toolkit.libdevice())
    except MissingToolError:
        return False


def canonical(text, arch="sm_90"):
    """The module as LLVM prints it, with every value named. Raises unless it verifies."""
    return warpopt.compile(text, arch=arch, pipeline="verify", emit=["ir"]).ir


def model(text, arch="sm_90"):
    """The IR model of hand-written text."""
    return parse_module(canonical(text, arch))


def verified(module, arch="sm_90"):
    """What LLVM makes of an edited model. Raises unless it verifies."""
    return canonical(print_module(module), arch)


def reprint(text):
    """Parse everything and print it again, with none of the text that the model keeps."""
    module = parse_module(text)
    for item in module.globals.values():
        item.load()
        item.edited()
    for function in module.definitions:
        for block in function.blocks:
            block.edited()
            for instruction in block:
                instruction.edited()
        function.control_flow_revision = 0  # No edge changed, so the `; preds` comments hold.
    return print_module(module)


def named(function):
    """A function's arguments, blocks and instructions, by name."""
    values = (*function.arguments, *function.blocks, *function.instructions())
    return {value.name: value for value in values if value.name}


def body(ir, name):
    """The lines of one function, without indentation, comments and blank lines."""
    match = re.search(rf"^define [^\n]*@{re.escape(name)}\([^\n]*\n(.*?)^}}$", ir, re.M | re.S)
    lines = (re.sub(r" +; preds.*", "", line).strip() for line in match[1].splitlines())
    return [line for line in lines if line]


def assert_keeps_results(result, may_be_inconclusive=False):
    """Of a compile with `verify`."""
    allowed = (None, "equal", "inconclusive") if may_be_inconclusive else (None, "equal")
    steps = result.passes
    assert [(s.name, s.verification.message) for s in steps if s.verdict not in allowed] == []


def assembly(result):
    return result.ptx or result.gcn
