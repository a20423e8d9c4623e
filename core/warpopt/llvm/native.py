"""LLVM's parser, linker, optimizer and code generator.

LLVM aborts on ordinary mistakes and its options are process-wide, so everything here is for a
forked child that serves one job.
No asm parser is ever initialized, since one would let inline asm read local files.
"""

from __future__ import annotations

import re
import weakref
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import llvmlite.binding as llvm

from warpopt.errors import InvalidIRError
from warpopt.llvm.catalog import PASSES
from warpopt.targets import Target

VERSION = ".".join(map(str, llvm.llvm_version_info))

# Not ".*": some passes, such as size-info, remark on every run of every other pass.
_REMARK_PASSES = (
    "inline|loop|licm|gvn|slp|sroa|instcombine|memcpy|dse|argpromotion|tailcallelim|atomic"
    "|openmp|attributor|amdgpu|nvptx|si-|regalloc|kernel-resource-usage|transform-warning"
)

# For each pass that one of ours replaces: its flag, and the values that turn it off and on.
_SWITCHES = {
    "amdgpu-promote-kernel-arguments": ("-amdgpu-enable-promote-kernel-arguments", 0, 1),
    "openmp-opt": ("-openmp-opt-disable", 1, 0),
}

# Matches up to a string that is not closed on its line.
_CLOSED_STRINGS = re.compile(r'[^"]*+(?:"[^"\n]*+"[^"]*+)*+')

llvm.initialize_all_targets()
llvm.initialize_all_asmprinters()


class LlvmError(Exception):
    """LLVM's own words on a module that does not parse, verify or link."""


def _set_option(flag: str) -> None:
    """Flags are built here from fixed words: some of LLVM's name files or programs."""
    llvm.set_option("warpopt", flag)


def start_job(remarks: bool, disabled: Collection[str], limits: Mapping[str, int]) -> None:
    """Set the options of this process's one job. The names in `limits` are our own."""
    for name, value in limits.items():
        _set_option(f"-{name}={value:d}")
    _set_option("-disable-auto-upgrade-debug-info")  # Else invalid IR with debug info aborts.
    if remarks:
        for kind in ("", "-missed", "-analysis"):
            _set_option(f"-pass-remarks{kind}={_REMARK_PASSES}")
    if names := [name for name in PASSES if name in disabled]:
        _set_option(f"-opt-disable={','.join(names)}")


def keep_placement() -> None:
    """Stop codegen's sinking and CSE. They move work between blocks, blind to register limits."""
    for name in ("sink", "cse"):
        _set_option(f"-disable-machine-{name}")


@cache
def _machine(triple: str, has_short_pointers: bool, processor: str = "", features: str = "") -> Any:
    _set_option(f"-nvptx-short-ptr={int(has_short_pointers)}")  # Read as a machine is made.
    machine = llvm.Target.from_triple(triple).create_target_machine(
        cpu=processor, features=features, opt=3, codemodel="default"
    )
    machine.set_asm_verbosity(True)
    return machine


def _builder(machine: Any, level: int = 3) -> Any:
    tuning = llvm.create_pipeline_tuning_options(speed_level=level)
    tuning.slp_vectorization = tuning.loop_vectorization = level > 1  # As opt has it.
    return llvm.create_pass_builder(machine, tuning)


def data_layout(triple: str, has_short_pointers: bool = False) -> str:
    """The layout that codegen will use. NVPTX has a second, in which shared, constant and local
    pointers take 32 bits."""
    return str(_machine(triple, has_short_pointers).target_data)


def _add(manager: Any, names: Iterable[str]) -> None:
    for name in names:
        if method := PASSES[name].method:
            getattr(manager, f"add_{method}_pass")()


class NativeModule:
    def __init__(
        self, source: str | bytes, beside: NativeModule | None = None, is_trusted: bool = False
    ) -> None:
        """Parse and verify text or bitcode. Modules to be linked must be parsed `beside` one."""
        self._context: Any = beside._context if beside else llvm.create_context()
        parse = llvm.parse_assembly if isinstance(source, str) else llvm.parse_bitcode
        try:
            self._module = parse(source, self._context)
        except RuntimeError as error:
            raise LlvmError(str(error)) from None
        except UnicodeDecodeError as error:  # LLVM quoted bytes that are not text.
            raise LlvmError(error.object.decode(errors="replace")) from None
        # In a garbage cycle, the context could be disposed of first, and the module freed twice.
        weakref.finalize(self, self._module.close)
        self._module.name = "<string>"
        if not is_trusted:
            self.verify()

    def verify(self) -> None:
        try:
            self._module.verify()
        except RuntimeError as error:
            raise LlvmError(str(error)) from None

    def text(self) -> str:
        """LLVM escapes every string but an attribute's name, which can so spoil the text."""
        with suppress(UnicodeDecodeError):
            if _CLOSED_STRINGS.fullmatch(text := str(self._module)):
                return text
        raise InvalidIRError(
            "The name of an attribute holds a quote, a line break or bytes that are not UTF-8."
        )

    def bitcode(self) -> bytes:
        return bytes(self._module.as_bitcode())

    @property
    def triple(self) -> str:
        return str(self._module.triple)

    @property
    def layout(self) -> str:
        return str(self._module.data_layout)

    @property
    def has_short_pointers(self) -> bool:
        return "-p3:32:" in self.layout

    def _machine_for(self, target: Target) -> Any:
        return _machine(target.triple, self.has_short_pointers, target.processor, target.features)

    def retarget(self, triple: str, layout: str) -> None:
        self._module.triple, self._module.data_layout = triple, layout

    def link(self, other: NativeModule) -> None:
        try:
            self._module.link_in(other._module)
        except RuntimeError as error:
            raise LlvmError(str(error)) from None

    def link_library(self, bitcode: bytes, defined: Iterable[str]) -> None:
        """Bring in, as internal functions, just what the module needs of a library."""
        library = NativeModule(bitcode, beside=self, is_trusted=True)
        library.retarget(self.triple, self.layout)
        offered = set()
        for function in library._module.functions:
            if not function.is_declaration and function.linkage == llvm.Linkage.external:
                function.linkage = "linkonce_odr"
                offered.add(function.name)
        self.link(library)
        for name in offered.difference(defined):
            try:
                self._module.get_function(name).linkage = "internal"
            except NameError:
                continue  # It was not needed.

    def name_values(self) -> None:
        """Name what is numbered: one new value would renumber the rest and ruin the diff."""
        machine = _machine(self.triple, self.has_short_pointers)
        self._run(llvm.create_new_module_pass_manager(), _builder(machine))

    def optimize(self, target: Target, level: int, without: Collection[str] = ()) -> None:
        for name, (flag, off, on) in _SWITCHES.items():
            _set_option(f"{flag}={off if name in without else on}")
        builder = _builder(self._machine_for(target), level)
        self._run(builder.getModulePassManager(), builder)

    def run_pass(self, target: Target, name: str) -> None:
        manager = llvm.create_new_module_pass_manager()
        _add(manager, [name])
        self._run(
            manager, _builder(self._machine_for(target)), name_values=not name.startswith("strip")
        )

    def _run(self, manager: Any, builder: Any, name_values: bool = True) -> None:
        if name_values:
            _add(manager, ["instnamer"])
        manager.run(self._module, builder)

    def run_on_functions(self, target: Target, names: Sequence[str], positions: set[int]) -> None:
        """Run function passes on the functions at these positions, and on no others."""
        for position, function in enumerate(self._module.functions):
            if position in positions:
                manager = llvm.create_new_function_pass_manager()  # One cannot run twice.
                _add(manager, [*names, "instnamer"])
                manager.run(function, _builder(self._machine_for(target)))

    def inline_marked(self, target: Target) -> None:
        """Inline the calls that are `alwaysinline`, and drop callees that are then unused."""
        for name in ("always-inline", "globaldce"):
            self.run_pass(target, name)

    def simplify(self, target: Target, positions: set[int]) -> None:
        """Run on these functions what O3 runs after it has inlined into one.

        InstCombine would sink the arithmetic of all unrolled turns to its last use, but not their
        loads, whose results would then all be live at once.
        """
        _set_option("-instcombine-code-sinking=0")
        for position, function in enumerate(self._module.functions):
            if position in positions:
                builder = _builder(self._machine_for(target))
                manager = builder.getFunctionPassManager()
                _add(manager, ["instnamer"])
                manager.run(function, builder)
        _set_option("-instcombine-code-sinking=1")

    def rename(self, names: Mapping[str, str]) -> None:
        """Give functions and variables new names."""
        for item in (*self._module.functions, *self._module.global_variables) if names else ():
            with suppress(KeyError, UnicodeDecodeError):
                item.name = names[item.name]

    def assemble(self, target: Target) -> str:
        """Generate assembly. This rewrites the module, which is of no use afterwards."""
        try:
            return str(self._machine_for(target).emit_assembly(self._module))
        except UnicodeDecodeError:
            raise LlvmError("a name or some inline asm holds bytes that are not UTF-8") from None
        except RuntimeError as error:
            raise LlvmError(str(error)) from None
