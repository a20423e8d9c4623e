"""Reads the syntax of inline PTX. What an instruction means is for the reader's users to know."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from warpopt.ir import InlineAsm
from warpopt.ir.names import readable

_PARTS = re.compile(r'asm ([a-z ]*)"([^"]*)", "([^"]*)"')
_PLACEHOLDER = re.compile(r"\$\$|\$(\d+)|\$\{(\d+)(?::\w+)?\}|\$\{:uid\}")
_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_STATEMENT = re.compile(
    r"\s*(?:(?P<mark>[{};])|(?P<label>[\w$%]+):(?!:)"
    r"|(?:@(?P<guard>!?\s*[\w$%]+)\s+)?(?P<name>\.?[a-z]\w*(?:\s*\.[\w:]+)*)(?P<operands>[^;]*);)"
)
_OPERAND = re.compile(r"(?:\{[^{}]*\}|\[[^\[\]]*\]|\([^()]*\)|[^,{}\[\]()])+")
_REFERENCE = re.compile(r"(?<![\w$])\$(\d+)")


@dataclass(frozen=True)
class Statement:
    """`@guard opcode.modifiers operands;`

    A directive's opcode keeps its dot (".reg"). A brace that opens or closes a scope is a
    statement with that opcode, and a label is the opcode ":" with its name as the operand.
    """

    opcode: str
    modifiers: tuple[str, ...] = ()
    operands: tuple[str, ...] = ()  # Without spaces: "$0", "%laneid", "[$1+8]", "{a,b}", "r|p".
    guard: str | None = None  # "p" or "!p".


@dataclass(frozen=True)
class InlinePtx:
    """`$n` stands for the n-th of the outputs and then the inputs, which are a call's arguments."""

    statements: tuple[Statement, ...]
    outputs: tuple[str, ...]  # Each one's constraint, such as "r" or "l".
    inputs: tuple[str, ...]  # A number ties an input to that output, as its first value.
    clobbers_memory: bool
    is_volatile: bool


def references(operand: str) -> list[int]:
    """The numbers of the `$n` in an operand."""
    return [int(number) for number in _REFERENCE.findall(operand)]


def read_inline_ptx(asm: InlineAsm) -> InlinePtx | None:
    """None unless it is a run of whole statements, on registers and immediates."""
    return _read(asm.text)


@lru_cache(maxsize=1024)
def _read(text: str) -> InlinePtx | None:
    parts = _PARTS.fullmatch(text)
    if parts is None or (statements := _statements(readable(parts[2]))) is None:
        return None
    constraints = [constraint for constraint in parts[3].split(",") if constraint]
    operands = [constraint for constraint in constraints if not constraint.startswith("~")]
    if not all(re.fullmatch(r"(=&?)?[bchrlqfdN]|[ni]|\d+", each) for each in operands):
        return None
    return InlinePtx(
        statements,
        outputs=tuple(each.lstrip("=&") for each in operands if each.startswith("=")),
        inputs=tuple(each for each in operands if not each.startswith("=")),
        clobbers_memory="~{memory}" in constraints,
        is_volatile="sideeffect" in parts[1],
    )


def _statements(template: str) -> tuple[Statement, ...] | None:
    code = _PLACEHOLDER.sub(_plain_placeholder, template.replace("$(", "{").replace("$)", "}"))
    code = _COMMENT.sub(" ", code).rstrip()
    statements, at = [], 0
    while at < len(code):
        match = _STATEMENT.match(code, at)
        if match is None:
            return None
        at = match.end()
        if match["label"]:
            statements.append(Statement(":", operands=(match["label"],)))
        elif match["name"]:
            if (statement := _instruction(match)) is None:
                return None
            statements.append(statement)
        elif match["mark"] != ";":
            statements.append(Statement(match["mark"]))
    return tuple(statements)


def _plain_placeholder(match: re.Match[str]) -> str:
    number = match[1] or match[2]
    return f"${number}" if number else "_"  # `$$` and a unique id are only parts of names.


def _instruction(match: re.Match[str]) -> Statement | None:
    name, listed = _without_spaces(match["name"]), _without_spaces(match["operands"])
    operands = _OPERAND.findall(listed)
    if ",".join(operands) != listed:
        return None
    opcode, *modifiers = re.split(r"(?<!^)\.", name)
    guard = _without_spaces(match["guard"]) if match["guard"] else None
    return Statement(opcode, tuple(modifiers), tuple(operands), guard)


def _without_spaces(text: str) -> str:
    return "".join(text.split())
