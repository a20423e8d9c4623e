"""Splits an nvcc command into options and inputs. What the options mean is left to nvcc."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from warpopt import InputError
from warpopt_service.client.launch.listing import Arguments


class UntranslatableError(InputError):
    """Only nvcc can build this. The message is the reason, as a clause."""

    slug, title = "untranslatable", "The nvcc command has no equal in clang"


def _spellings(table: str) -> dict[str, str]:
    """From each spelling to the short one. An entry is `short/long`, or one name for both."""
    found: dict[str, str] = {}
    for entry in table.split():
        short, _, long = entry.partition("/")
        found |= {f"-{short}": f"-{short}", f"--{long or short}": f"-{short}"}
    return found


# Options that our build honours, or that change only nvcc's diagnostics, speed or link.
_SWITCHES = _spellings("""
    c/compile dc/device-c dw/device-w link lib shared g/debug lineinfo/generate-line-info m64
    MD/generate-dependencies-with-compile MMD/generate-nonsystem-dependencies-with-compile
    MP/generate-dependency-targets use_fast_math extra-device-vectorization expt-relaxed-constexpr
    extended-lambda expt-extended-lambda forward-unknown-to-host-compiler forward-unknown-opts
    forward-unknown-to-host-linker allow-unsupported-compiler w/disable-warnings v/verbose Wreorder
    Wno-deprecated-declarations Wno-deprecated-gpu-targets Wdefault-stream-launch
    Wext-lambda-captures-this res-usage/resource-usage no-compress nodlink/no-device-link jobserver
    err-no/display-error-number no-err-no/no-display-error-number src-in-ptx/source-in-ptx
""")
_VALUED = _spellings("""
    o/output-file odir/output-directory x std O/optimize m/machine D/define-macro U/undefine-macro
    I/include-path isystem/system-include include/pre-include l/library L/library-path
    MF/dependency-output MT/dependency-target-name ccbin/compiler-bindir arbin/archiver-binary
    arch/gpu-architecture code/gpu-code gencode/generate-code rdc/relocatable-device-code
    ftz prec-div prec-sqrt fmad maxrregcount default-stream cudart cudadevrt optf/options-file
    Xcompiler/compiler-options Xptxas/ptxas-options Xfatbin/fatbin-options Xlinker/linker-options
    Xnvlink/nvlink-options Xarchive/archive-options Xcudafe/cudafe-options t/threads split-compile
    compress-mode Werror diag-suppress diag-warn brief-diag/brief-diagnostics ftemplate-depth
    ftemplate-backtrace-limit static-global-template-stub target-dir/target-directory
""")
# With one of these, nvcc generates no device code.
_NO_CODE = _spellings("""
    E/preprocess M/generate-dependencies MM/generate-nonsystem-dependencies dlink/device-link
    dryrun V/version h/help code-ls/list-gpu-code arch-ls/list-gpu-arch clean/clean-targets
    fdevice-syntax-only
""")
_JOINED = re.compile(r"(?!-(?:lto|ltoir|ldir)\b)(-[DUIlL])(.+)|(-[Ot])(\d+)", re.DOTALL)
_DIAGNOSTICS = re.compile(r"([\s,]*(--(diag_(suppress|warning)|display_error_number)|[\w=]))+")
_CMAKE_PROBE = re.compile(r"(^|/)CMakeCUDACompiler(Id|ABI)\.cu$")  # CMake reads nvcc's own log.
_NOT_SOURCE = (".o", ".obj", ".a", ".lib", ".so", ".res", ".cubin")


@dataclass(frozen=True)
class Option:
    name: str  # The short spelling; as it was written if it is unknown; empty for an input.
    value: str
    places: range  # In the command. Empty if it comes from a file or a variable.


@dataclass(frozen=True)
class Options:
    all: tuple[Option, ...]

    def values(self, *names: str) -> list[str]:
        return [option.value for option in self.all if option.name in names]

    def has(self, *names: str) -> bool:
        return bool(self.values(*names))

    def last(self, name: str) -> str:
        return ["", *self.values(name)][-1]

    @property
    def sources(self) -> list[Option]:
        """The CUDA sources for which the command generates device code."""
        inputs = [] if self.has(*_NO_CODE) else [each for each in self.all if not each.name]
        inputs = [each for each in inputs if not _CMAKE_PROBE.search(each.value)]
        if language := self.last("-x"):
            return [i for i in inputs if language == "cu" and not i.value.endswith(_NOT_SOURCE)]
        return [each for each in inputs if each.value.endswith(".cu")]

    @property
    def outputs(self) -> list[str]:
        """What `-o` names, unless that is an input."""
        inputs = {os.path.realpath(name) for name in self.values("")}
        return [name for name in self.values("-o") if os.path.realpath(name) not in inputs]

    @property
    def unknown(self) -> list[str]:
        known = {"", *_SWITCHES, *_VALUED}
        passed_on = [v for v in self.values("-Xcudafe") if not _DIAGNOSTICS.fullmatch(v)]
        names = [option.name for option in self.all if option.name not in known]
        return names + [f"-Xcudafe {value}" for value in passed_on]


def is_nvcc(program: str) -> bool:
    return re.fullmatch(r"nvcc(-[\d.]+)?", Path(program).name) is not None


def parse(command: Arguments, cwd: Path) -> Options:
    before, after = (os.environ.get(f"NVCC_{end}_FLAGS", "") for end in ("PREPEND", "APPEND"))
    found = [*_read(before), *_options(command, start=1), *_read(after)]
    seen = set()
    for option in found:  # It grows, since an option file may name another.
        if option.name == "-optf" and option.value not in seen:
            seen.add(option.value)
            for name in option.value.split(","):
                try:
                    found += _read(os.fsdecode((cwd / name).read_bytes()))
                except OSError as error:
                    raise UntranslatableError(f"cannot read {name}: {error.strerror}") from None
    return Options(tuple(found))


def _read(text: str) -> list[Option]:
    try:
        words = tuple(shlex.split(text))
    except ValueError:
        raise UntranslatableError("its options have a quote that is not closed") from None
    return [Option(each.name, each.value, range(0)) for each in _options(words, start=0)]


def _options(words: Arguments, start: int) -> Iterator[Option]:
    while start < len(words):
        word, end = words[start], start + 1
        name, equals, value = word.partition("=")
        if not word.startswith("-"):
            name, value = "", word
        elif word in _SWITCHES:
            name = _SWITCHES[word]
        elif name in _VALUED:
            name = _VALUED[name]
            if not equals and end < len(words):
                value, end = words[end], end + 1
        elif joined := _JOINED.fullmatch(word):
            name, value = filter(None, joined.groups())
        else:
            name = word
        yield Option(name, value, range(start, end))
        start = end
