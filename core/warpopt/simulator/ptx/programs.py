"""One asm statement as a small program: its registers, its labels and its outputs."""

from __future__ import annotations

import re
from collections import ChainMap
from dataclasses import replace
from typing import NamedTuple

from warpopt.ir import Call, InlineAsm, Integer, StructType
from warpopt.simulator.encoding import Datum
from warpopt.simulator.frames import Frame, Op
from warpopt.simulator.image import Image
from warpopt.simulator.ptx import accesses, conversions, integers, reals, video, warps
from warpopt.simulator.ptx.computing import computing_step
from warpopt.simulator.ptx.forms import PRED, Form
from warpopt.simulator.ptx.registers import Registers, Step
from warpopt.simulator.stops import BudgetError, UnmodelledError
from warpopt.simulator.threads import Running
from warpopt.targets import Nvptx
from warpopt.targets.nvptx.inline_asm import InlinePtx, Statement, read_inline_ptx

_NAME = re.compile(r"(?<![\w$%.])[A-Za-z_%][\w$]*")
_DECLARATION = re.compile(r"([A-Za-z_%][\w$]*)(?:<(\d{1,3})>)?")
_REGISTER_BYTES = 16  # Of the widest.


class _Line(NamedTuple):
    guard: str | None
    action: Step | str  # A branch is the name of its label.


def translate_asm(call: Call, asm: InlineAsm, image: Image) -> Op:
    if '"", "' in asm.text and not call.uses:
        return lambda _: None  # It has no text, and only holds the compiler back.
    ptx = read_inline_ptx(asm) if isinstance(image.target, Nvptx) else None
    if ptx is None:
        raise UnmodelledError("inline asm")
    return _Program(call, ptx, image).run


class _Program:
    def __init__(self, call: Call, ptx: InlinePtx, image: Image) -> None:
        self._call = call
        self._encoding = image.encoding
        self._outputs = [f"${number}" for number in range(len(ptx.outputs))]
        self._inputs = ptx.inputs
        self._lines: list[_Line] = []
        self._labels: dict[str, int] = {}
        self._declared = list(self._outputs)
        self._scope = ChainMap[str, str]()  # Each declaration gets a name of its own.
        for statement in ptx.statements:
            self._add(statement)

    def _add(self, statement: Statement) -> None:
        match statement.opcode:
            case "{":
                self._scope = self._scope.new_child()
            case "}":
                self._scope = self._scope.parents
            case ".reg":
                for declaration in statement.operands:
                    self._declare(declaration)
            case ":" if statement.operands[0] not in self._labels:
                self._labels[statement.operands[0]] = len(self._lines)
            case _:
                guard = statement.guard and self._renamed(statement.guard)
                operands = tuple(map(self._renamed, statement.operands))
                is_branch = statement.opcode == "bra" and len(operands) == 1
                action = operands[0] if is_branch else _step(replace(statement, operands=operands))
                self._lines.append(_Line(guard, action))

    def _declare(self, declaration: str) -> None:
        match = _DECLARATION.fullmatch(declaration)
        if match is None:
            raise UnmodelledError("this declaration in inline asm")
        stem, count = match.groups()
        for name in [f"{stem}{n}" for n in range(int(count))] if count else [stem]:
            self._scope[name] = f"{name}#{len(self._declared)}"
            self._declared.append(self._scope[name])

    def _renamed(self, operand: str) -> str:
        return _NAME.sub(lambda name: self._scope.get(name[0], name[0]), operand)

    def run(self, frame: Frame) -> Running:
        registers, budget = Registers(self._call, frame, self._start(frame)), frame.launch.budget
        position = 0
        while position < len(self._lines):
            guard, action = self._lines[position]
            position += 1
            budget.steps -= 1
            if budget.steps < 0:
                raise BudgetError("the step budget ran out")
            if guard and not registers.read(guard, PRED):
                continue
            if isinstance(action, str):
                position = self._labels[action]
            elif rest := action(registers):
                yield from rest
        if self._outputs:
            frame[self._call] = self._result(registers)

    def _start(self, frame: Frame) -> dict[str, int]:
        undefined = int.from_bytes([self._encoding.fill] * _REGISTER_BYTES)
        values = dict.fromkeys(self._declared, undefined)
        given = zip(self._inputs, self._call.arguments, strict=True)
        for number, (constraint, argument) in enumerate(given, len(self._outputs)):
            if constraint in ("n", "i") and isinstance(argument, Integer):
                value = argument.value  # It is printed with its sign.
            else:
                data = self._encoding.encode(frame[argument], argument.type)
                value = int.from_bytes(data, "little")
            values[f"${number}"] = value
            if constraint.isdigit():
                values[f"${constraint}"] = value
        return values

    def _result(self, registers: Registers) -> Datum:
        whole = self._call.type
        types = whole.fields if isinstance(whole, StructType) else [whole]
        results = []
        for name, type_ in zip(self._outputs, types, strict=True):
            bits = registers.values[name] % (1 << 8 * _REGISTER_BYTES)
            results.append(self._encoding.decode(bits.to_bytes(_REGISTER_BYTES, "little"), type_))
        return tuple(results) if isinstance(whole, StructType) else results[0]


def _step(statement: Statement) -> Step:
    form = Form(statement)
    is_real = any(each.format for each in form.types) and form.opcode not in ("mov", "selp")
    try:
        scalars = reals.TABLE if is_real else integers.TABLE
        for computations in (conversions.TABLE, scalars, video.TABLE):
            if form in computations:
                return computing_step(form, computations.meaning(form))
        for steps in (accesses.TABLE, warps.TABLE):
            if form in steps:
                return steps.meaning(form)
    except (LookupError, ValueError) as error:  # It has other operands or types than are modelled.
        raise form.unmodelled() from error
    raise form.unmodelled()
