"""Finds the changes that each kernel's author could make, and keeps those that may help."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from warpopt.analysis.callees.library import is_libdevice
from warpopt.analysis.calls import reached_from
from warpopt.analysis.disjoint_members import disjoint_members, is_in_memory, pointer_members
from warpopt.analysis.loops import loop_info
from warpopt.analysis.unrolling import UNROLL, hints_of
from warpopt.ir import Alloca, Call, Function, Module, PointerType
from warpopt.ir.debug_info import is_in_system_file, name_in_words, source_name
from warpopt.ir.layout import align_to
from warpopt.job import Job
from warpopt.passes.facts.assumptions import may_synchronize
from warpopt.result import Location
from warpopt.symbols import demangle
from warpopt.targets import Nvptx, Target
from warpopt.trials.advice import narrowing
from warpopt.trials.advice.changes import ALIGNMENT, THREADS, Edit, Subject
from warpopt.trials.advice.editing import AMD_BOUNDS, is_cpp, line_of
from warpopt.trials.advice.profiles import Profile, loop_location

_BOUNDS = ('"nvvm.maxntid"', '"nvvm.reqntid"', '"nvvm.maxnreg"', '"nvvm.minctasm"')
_REGISTERS = 65536  # Of an NVIDIA multiprocessor.
_LOW_OCCUPANCY = 0.7
_FEW_ACCESSES = 4  # Of fewer, none that matter can be saved.
_MATH = re.compile(r"__(nv|ocml)_\w+(f|_f32)$|llvm\.(sqrt|sin|cos|exp2?|log2?|pow)\.f32")


def find_subjects(module: Module, job: Job) -> list[Subject]:
    """From the module as it came."""
    subjects, in_cpp = [], is_cpp(module)
    in_bodies: dict[Function, list[Edit]] = {}
    for kernel in module.kernels:
        functions = reached_from(kernel)
        edits = list(_of_pointers(kernel, in_cpp))
        if in_cpp:
            for function in filter(_is_users, functions):
                if function not in in_bodies:
                    in_bodies[function] = list(_of_body(function))
                edits += in_bodies[function]
            edits += _of_kernel(kernel)
        if (job.fp or {}).get("approximate") is None and any(map(_has_exact_math, functions)):
            edits.append(Edit("fast-math", "", location=_location(kernel)))
        kinds = dict.fromkeys(edit.kind for edit in edits)
        changes = tuple(tuple(edit for edit in edits if edit.kind == kind) for kind in kinds)
        names = frozenset(function.name for function in functions)
        subjects.append(Subject(kernel.symbol, names, changes, may_synchronize(kernel), in_cpp))
    return subjects


def _location(function: Function) -> Location | None:
    return function.module.metadata.location(function.metadata.get("dbg"))


def _is_users(function: Function) -> bool:
    scope = function.metadata.get("dbg")
    is_system = scope is not None and is_in_system_file(function.module.metadata, scope)
    is_library = is_libdevice(function) or function.name.startswith("__")
    return not (is_library or function.is_frozen or is_system)


def _of_pointers(kernel: Function, in_cpp: bool) -> Iterator[Edit]:
    holders = [each for each in kernel.arguments if each.is_used and pointer_members(each)]
    for each in holders:
        if is_in_memory(each) or not isinstance(each.type, PointerType):
            continue
        name = name_in_words(each) if in_cpp else f"argument {each.position}"
        edit = Edit("restrict", kernel.name, each.position, name, _location(kernel))
        if len(holders) > 1 and "noalias" not in each.attributes and not disjoint_members(each):
            yield edit
        if (each.attributes.number("align") or 1) < ALIGNMENT:
            yield replace(edit, kind="align")


def _of_kernel(kernel: Function) -> Iterator[Edit]:
    attributes, location = kernel.attributes, _location(kernel)
    if attributes.get(AMD_BOUNDS) in (None, "1,1024") and not any(b in attributes for b in _BOUNDS):
        yield Edit("launch-bounds", kernel.name, location=location)
    if variables := narrowing.wide_indices(kernel):
        names = dict.fromkeys(map(_index_name, variables))
        listed = "" if None in names else ", ".join(f"`{name}`" for name in names)
        yield Edit("index32", kernel.name, name=listed, location=location)


def _index_name(variable: Alloca) -> str | None:
    """Names such as `i` and `tmp` are the user's only where clang has kept its own names."""
    is_kept = variable.function.entry.name == "entry" and variable.name.isidentifier()
    return source_name(variable) or (variable.name if is_kept else None)


def _of_body(function: Function) -> Iterator[Edit]:
    metadata = function.module.metadata
    if "noinline" in function.attributes and not function.is_kernel:
        name = demangle(function.symbol).partition("(")[0]
        yield Edit("inline", function.name, name=f"`{name}`", location=_location(function))
    for number, loop in enumerate(loop_info(function).loops):
        is_asked = not {f"{UNROLL}enable", f"{UNROLL}full"}.isdisjoint(hints_of(loop))
        if (location := loop_location(loop)) and not is_asked:
            yield Edit("unroll", function.name, number, f"line {location.line}", location)
    lines = {line_of(root): root for root in reversed(narrowing.double_expressions(function))}
    for line, root in sorted(lines.items()):
        name = f"line {line}" if line else f"`{demangle(function.symbol)}`"
        yield Edit("float", function.name, line, name, metadata.location(root.metadata.get("dbg")))


def _has_exact_math(function: Function) -> bool:
    for at in function.instructions():
        is_math = at.opcode == "fdiv" or (isinstance(at, Call) and _MATH.match(at.callee.name))
        if is_math and {"afn", "fast"}.isdisjoint(at.flags):
            return True
    return False


def with_hope(subject: Subject, profile: Profile, target: Target) -> Subject:
    """Without the edits that the kernel's final code shows to be of no use."""
    changes = (
        tuple(filter(None, (_fitted(edit, profile, target) for edit in change)))
        for change in subject.changes
    )
    return replace(subject, changes=tuple(filter(None, changes)))


def _fitted(edit: Edit, profile: Profile, target: Target) -> Edit | None:
    thread = profile.thread
    match edit.kind:
        case "restrict" | "align":
            return edit if thread.loads + thread.stores >= _FEW_ACCESSES else None
        case "unroll":
            loop = edit.location and profile.loops.get(edit.location)
            return edit if loop and loop.is_counted else None
        case "float":
            return edit if thread.double_instructions else None
        case "launch-bounds" if not thread.spill_bytes:
            if not isinstance(target, Nvptx) or thread.occupancy > _LOW_OCCUPANCY:
                return None
            blocks = _REGISTERS // (THREADS * align_to(thread.registers, 8))
            return replace(edit, key=blocks + 1)  # The next step of occupancy.
    return edit
