"""Let loads in PTX name a parameter, instead of a register that holds its address.

Before:  mov.b64       %rd1, k_param_0;
         ld.param.b64  %rd2, [%rd1+8];
After:   ld.param.b64  %rd2, [k_param_0+8];

An *alias* is a register with one definition, which gives it the parameter's address plus a
constant. A kernel's parameters never change, so any load through an alias can be forwarded.
In a device function the address is that of a local copy, which may be written; there, loads are
forwarded only if nothing else uses the address. A definition goes when its last use does.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from warpopt.errors import clip
from warpopt.passes.base import AssemblyPass, Context
from warpopt.remarks import RemarkId, counted
from warpopt.targets import Nvptx
from warpopt.targets.nvptx.ptx import NUMBER, WORD, PtxFunction, Statement, read_functions

_DERIVATION = re.compile(
    r"mov\.[bu](?:32|64)|add\.[su](?:32|64)|cvta(?:\.to)?\.(?:param|local)\.u\d\d"
)
_LOAD = re.compile(r"ld(\.param|\.local)?((?:\.v([248]))?\.[bfsu](8|16|32|64|128))")
_ADDRESS = re.compile(rf"\[(%\w+)(?:\+(-?{NUMBER}))?\]")

_Edits = dict[Statement, str]  # The new text of each statement, or "" to delete it.


@dataclass(frozen=True)
class ForwardParams(AssemblyPass):
    """Let loads in PTX name a parameter, instead of a register that holds its address."""

    name = "nvptx-forward-params"
    target = Nvptx

    def run(self, assembly: str, context: Context) -> str:
        edits: _Edits = {}
        for function in read_functions(assembly):
            moved = [name for name in function.parameters if f", {name};" in function.body]
            mentions = _Mentions(function)
            for parameter in moved:
                edits |= _Web(function, parameter, mentions).forward(context)
        pieces, at = [], 0
        for statement in sorted(edits):
            pieces += [assembly[at : statement.start], edits[statement]]
            at = statement.end + (not edits[statement])  # A deleted line takes its newline along.
        return "".join([*pieces, assembly[at:]])


class _Mentions:
    """Finds the statements of a function in which a register or symbol appears."""

    def __init__(self, function: PtxFunction) -> None:
        self._function = function
        self._index: dict[str, list[Statement]] | None = None

    def __getitem__(self, word: str) -> list[Statement]:
        if self._index is None:
            self._index = {}
            for statement in self._function.statements():
                if not statement.text.startswith(("\t.", "$", "//")):  # Directives and labels.
                    for found in set(WORD.findall(statement.text)):
                        self._index.setdefault(found, []).append(statement)
        return self._index.get(word, [])


class _Web:
    """The aliases of one parameter, and their uses."""

    def __init__(self, function: PtxFunction, parameter: str, mentions: _Mentions) -> None:
        self.function, self.parameter, self.mentions = function, parameter, mentions
        self.definitions: dict[str, Statement] = {}  # Of each alias, after that of its source.
        self.loads: _Edits = {}
        self.others: list[Statement] = []

        pending = [(parameter, 0)]
        while pending:
            word, offset = pending.pop()
            for statement in mentions[word]:
                if statement is self.definitions.get(word):
                    continue
                if derived := self._derived(statement, word):
                    self.definitions[derived[0]] = statement
                    pending.append((derived[0], offset + derived[1]))
                elif load := self._forwarded(statement, word, offset):
                    self.loads[statement] = load
                elif word != parameter or not statement.parts()[0].startswith("ld.param."):
                    self.others.append(statement)

    def _derived(self, statement: Statement, source: str) -> tuple[str, int] | None:
        """The alias that a statement defines from `source`, and the constant that it adds."""
        opcode, operands = statement.parts()
        if not opcode.startswith("add"):
            operands.append("0")
        if not _DERIVATION.fullmatch(opcode) or len(operands) != 3 or operands[1] != source:
            return None
        register, _, addend = operands
        if not re.fullmatch(r"%\w+", register) or not re.fullmatch(f"-?{NUMBER}", addend):
            return None
        if any(
            other is not statement and _may_define(other, register)
            for other in self.mentions[register]
        ):
            return None
        return register, int(addend)

    def _forwarded(self, statement: Statement, alias: str, offset: int) -> str | None:
        opcode, operands = statement.parts()
        load = _LOAD.fullmatch(opcode)
        address = load and len(operands) == 2 and _ADDRESS.fullmatch(operands[1])
        if not load or not address or address[1] != alias:
            return None
        offset += int(address[2] or 0)
        size = int(load[3] or 1) * int(load[4]) // 8
        declared = self.function.parameters[self.parameter]
        if not 0 <= offset <= declared.size - size or offset % size or declared.align < size:
            return None
        place = f"{self.parameter}+{offset}" if offset else self.parameter
        text = statement.text.replace(opcode, f"ld.param{load[2]}", 1)
        return text.replace(operands[1], f"[{place}]", 1)

    def forward(self, context: Context) -> _Edits:
        name, edits = self.function.name, {}
        if self.function.is_kernel or not self.others:
            edits = dict(self.loads)
            for alias, definition in reversed(self.definitions.items()):
                if all(user is definition or user in edits for user in self.mentions[alias]):
                    edits[definition] = ""
        if edits:
            message = f"{self.parameter} is named directly in {counted(len(self.loads), 'load')}."
            context.remarks.passed(RemarkId.PARAM_LOADS_FORWARDED, name, message)
        if self.others:
            user = clip(" ".join(self.others[0].text.split()), 120)
            message = f"The address of {self.parameter} stays in a register for `{user}`."
            if self.function.is_kernel:  # That costs next to nothing.
                context.remarks.analysis(RemarkId.PARAM_ADDRESS_KEPT, name, message)
            else:
                fix = "Pass a reference: ptxas copies such a parameter to the stack."
                context.remarks.missed(RemarkId.PARAM_ADDRESS_KEPT, name, message, fix)
        return edits


def _may_define(statement: Statement, register: str) -> bool:
    """Inline asm and predicated lines have no parts, and may define whatever they mention."""
    _, operands = statement.parts()
    return not operands or (operands[0][0] != "[" and register in WORD.findall(operands[0]))
