"""Makes IR of CUDA and HIP source with this machine's clang, as the launcher would."""

from __future__ import annotations

import os
import plistlib
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.parsers.expat import ExpatError

from warpopt import Location, Result
from warpopt.errors import MissingToolError
from warpopt.job import Job
from warpopt.result import Advice
from warpopt_service.client import database, files, units
from warpopt_service.client.compiler import Compiler
from warpopt_service.client.database import Entry
from warpopt_service.client.exits import SourceError
from warpopt_service.client.launch import flags, nvcc, processes, steps, toolkit
from warpopt_service.client.launch.device import Device
from warpopt_service.client.launch.listing import Arguments, Listing
from warpopt_service.client.launch.nvcc import options as nvcc_options
from warpopt_service.client.units import Unit

_DEFAULT_ARCH = {"cuda": "sm_75", "hip": "gfx942"}  # nvcc 13's own default, and the MI300.
_DEFAULT_FLAGS = ("-O3", "-gline-tables-only", "-Wno-unknown-cuda-version", "-c")
_PTX_WITHOUT_TOOLKIT = {"+ptx42": "+ptx88"}  # clang then asks for one that no processor takes.
_NAMES_ARCH = ("--offload-arch=", "--cuda-gpu-arch=")
_WITHOUT_HEADERS = "A file that needs none of that compiles with `-- -nogpuinc -nogpulib`."
_MISSING = {
    r"cannot find (CUDA installation|libdevice)": "There is no CUDA toolkit. Set CUDA_HOME, or "
    f"install NVIDIA's wheels (in a checkout: pip install '.[bench]'). {_WITHOUT_HEADERS}",
    r"cannot find (ROCm|HIP)": "There is no ROCm, which has HIP's headers and device libraries. "
    f"Install it, or set ROCM_PATH. {_WITHOUT_HEADERS}",
}

# The driver's flags that write files or reports of the build's, and change no code.
_DRIVER_REPORTS = re.compile(r"--?save-temps.*|-MJ.+|-Rpass.*|-fsave-optimization-record.*")
# cc1's, with a value and without. A prefix map would hide the files that remarks name, and a
# file's name that begins with `@` would be read as a response file.
_STEP_FLAGS_WITH_VALUE = (
    *("-dependency-file", "-dependency-dot", "-MT", "-header-include-file", "-stack-usage-file"),
    *("-serialize-diagnostic-file", "-diagnostic-log-file", "-module-dependency-dir"),
    *("-split-dwarf-file", "-split-dwarf-output", "-main-file-name", "-dumpdir"),
)
_STEP_FLAGS = re.compile(r"-(ftime-trace|stats-file|fdebug-(prefix-map|compilation-dir))=.*")
_SEARCH_PATHS = ("-I", "-isystem", "-iquote", "-idirafter", "-internal-isystem")


def units_of_file(name: str, arch: str, more: Arguments) -> list[Unit]:
    """`more` are clang's flags."""
    files.read(name)  # So that a missing one is reported as other inputs are.
    language = units.language_of(name) or "cuda"
    if not any(word.startswith(_NAMES_ARCH) for word in more):
        arch = arch or _DEFAULT_ARCH[language]
    source = f"./{name}" if name.startswith(("-", "@")) else name
    command = (toolkit.find_clang(), *_DEFAULT_FLAGS, "-x", language, *more, source)
    if found := _units(name, command, "", arch):
        return found
    raise SourceError("With these flags, clang generates no device code.")


def units_of_entry(entry: Entry, arch: str, more: Arguments) -> list[Unit]:
    """There are none for an entry with no device code."""
    if not (command := entry.gpu_command()):
        return []
    is_nvcc = nvcc.is_nvcc(command[0])
    if is_nvcc and not nvcc_options.parse(command, Path(entry.directory)).sources:
        return []
    if not Path(entry.directory).is_dir():
        raise SourceError(f"Its command's directory, {entry.directory}, does not exist.")
    if not shutil.which(command[0]):
        raise MissingToolError(f"Its compiler, {command[0]}, is not on this machine.")
    files.read(entry.file)
    if is_nvcc:
        command = _translated(command, Path(entry.directory))
    return _units(entry.file, _adding(command, more), entry.directory, arch)


def _translated(command: Arguments, directory: Path) -> Arguments:
    """With the flags for ptxas too, since a limit on registers shows in the figures."""
    try:
        translated = nvcc.translate(command, directory)
    except nvcc.UntranslatableError as error:
        raise SourceError(
            f"Its nvcc command cannot be given to clang: {error}. "
            "`warpopt check` also takes the PTX that nvcc makes."
        ) from None
    parsed = nvcc_options.parse(command, directory)
    words = [f"--maxrregcount={count}" for count in parsed.values("-maxrregcount")]
    words += " ".join(parsed.values("-Xptxas")).replace(",", " ").split()
    return _adding(translated, tuple(each for word in words for each in ("-Xcuda-ptxas", word)))


def _adding(command: Arguments, more: Arguments) -> Arguments:
    end = command.index("--") if "--" in command else len(command)
    return *command[:end], *more, *command[end:]


def _units(name: str, command: Arguments, directory: str, arch: str) -> list[Unit]:
    words = steps.without(command, ("-MJ",), ())  # The driver removes that file even for `-###`.
    command = tuple(word for word in words if not _DRIVER_REPORTS.fullmatch(word))
    command = _adding(command, ("-o", os.devnull))
    if database.language_of(name, command) == "cuda":
        command = toolkit.complete(command)
    if arch:
        command = _adding(command, ("--no-offload-arch=all", f"--offload-arch={arch}"))
    if directory:
        command = _adding(command, (f"-working-directory={directory}",))
    listed = _listing(command).steps
    device_steps, found = list(filter(steps.is_device, listed)), []
    for step in device_steps:
        if steps.is_openmp(step):
            raise SourceError("OpenMP offload is compiled only by `warpopt launch`.")
        if reason := flags.obstacle(step):
            raise SourceError(f"It cannot be compiled: {reason}. Flags after `--` go to clang.")
        unit = Unit(
            name,
            flags.arch(step),
            has_siblings=len(device_steps) > 1,
            step=_harmless(step, directory),
            ptxas=steps.ptxas_of(step, listed),
            directory=directory,
        )
        found.append(unit)
    return found


def _listing(command: Arguments) -> Listing:
    with _folder(command) as folder:
        status, listing = processes.ask(command, folder)
    if listing is None or listing.version != toolkit.CLANG:
        raise MissingToolError(f"Source needs clang {toolkit.CLANG}, which {command[0]} is not.")
    errors = [line for line in listing.messages if "error: " in line]
    for sign, advice in _MISSING.items():
        if any(re.search(sign, line) for line in errors):
            raise MissingToolError("\n".join((advice, *dict.fromkeys(errors))))
    if status or errors:
        raise SourceError("\n".join(("clang refuses the command.", *dict.fromkeys(errors))))
    return listing


def _harmless(step: Arguments, directory: str) -> Arguments:
    """The step, writing nothing but its output, and naming files from the directory."""
    kept = [
        str(Path(directory, word)) if directory and flag in _SEARCH_PATHS else word
        for flag, word in pairwise(["", *steps.without(step, _STEP_FLAGS_WITH_VALUE, ())])
        if not _STEP_FLAGS.fullmatch(word)
    ]
    kept = [_PTX_WITHOUT_TOOLKIT.get(word, word) for word in kept]
    return *kept[:2], "-fdebug-compilation-dir=.", *kept[2:]


@contextmanager
def _folder(command: Arguments) -> Iterator[Path]:
    """For the temporary files of a command."""
    try:
        with TemporaryDirectory(prefix="warpopt-") as folder:
            yield Path(folder)
    except OSError as error:
        raise SourceError(f"{error.filename or command[0]}: {error.strerror}.") from None


def job(unit: Unit, compiler: Compiler) -> Job:
    """Run the front end, which prints its own warnings and errors."""
    with _folder(unit.step) as folder:
        log = folder / "diagnostics.plist"
        step = (*unit.step[:2], "-diagnostic-log-file", str(log), *unit.step[2:])
        try:
            return Device(compiler, folder, remarks="none", tunes=False).job(step, [unit.ptxas])
        except processes.StepError as error:
            raise _first_error(log, unit) or SourceError(str(error)) from None


def _first_error(log: Path, unit: Unit) -> SourceError | None:
    with suppress(OSError, ValueError, ExpatError):  # A crash leaves no log.
        for each in plistlib.loads(log.read_bytes(), fmt=plistlib.FMT_XML)["diagnostics"]:
            if each["level"].endswith("error"):
                message = f"clang cannot compile it{unit.variant}: {each.get('message')}"
                file = _shown(each.get("filename", unit.file), unit)
                if file == files.shown(unit.file):
                    return SourceError(message, line=each.get("line"), column=each.get("column"))
                return SourceError(f"{message} (at {file}:{each.get('line', 1)})")
    return None


def located(result: Result, unit: Unit) -> Result:
    """With remarks that name their files from the working folder, not from the command's."""
    remarks = [
        replace(each, location=replace(each.location, file=_shown(each.location.file, unit)))
        if each.location
        else each
        for each in result.remarks
    ]
    return replace(result, remarks=remarks, advice=[_placed(each, unit) for each in result.advice])


def _placed(advice: Advice, unit: Unit) -> Advice:
    def shown(at: Location | None) -> Location | None:
        return at and replace(at, file=_shown(at.file, unit))

    before, after = (replace(it, loop=shown(it.loop)) for it in (advice.before, advice.after))
    return replace(advice, location=shown(advice.location), before=before, after=after)


def _shown(name: str, unit: Unit) -> str:
    return files.shown(str(Path(unit.directory, name)))
