"""Diffs, assembly and messages as HTML.

Pygments takes seconds for a megabyte, and so does a browser for its spans. So only the start of a
listing gets syntax colours, and it comes in blocks that are laid out when they scroll into view.
"""

from __future__ import annotations

from collections.abc import Iterator

from markupsafe import Markup, escape
from pygments.lexer import Lexer, RegexLexer
from pygments.lexers.asm import LlvmLexer
from pygments.lexers.ptx import PtxLexer
from pygments.token import Comment, Keyword, Literal, Name, is_token_subtype

_COLOURED_CHARACTERS = 40_000  # Of each listing.
_LONGEST_COLOURED_LINE = 500  # A lexer may take quadratic time on a line.
_BLOCK_LINES = 100  # style.css reserves the height of as many.


class _GcnLexer(RegexLexer):
    """Pygments' own takes every `s` and `v` in a name for a register."""

    tokens = {  # noqa: RUF012
        "root": [
            (r";.*", Comment),
            (r"^\t[a-z]\w*", Keyword),
            (r"[sva](\d+\b|\[\d+:\d+\])", Name.Variable),
            (r"(0x[\da-f]+|\d+(\.\d+)?)\b", Literal),
            (r"[\w.$]+|\W", Name),
        ]
    }


_LEXERS = {"ir": LlvmLexer(), "ptx": PtxLexer(), "gcn": _GcnLexer()}
_TOKENS = {Comment: "c", Keyword.Type: "t", Keyword: "k", Literal: "l", Name.Variable: "v"}
_CHANGES = {"+": "ins", "-": "del"}


def assembly(text: str, language: str) -> Markup:
    lexer = _LEXERS[language]
    return _blocks([_code(line, lexer, is_early) + "\n" for line, is_early in _lines(text)])


def diff(text: str) -> Markup:
    """Added and removed lines are marked all the way down."""
    lexer = _LEXERS["ptx" if "%rd" in text and ".param" in text else "ir"]
    rows = []
    for line, is_early in _lines(text):
        if line.startswith(("--- ", "+++ ", "@@")):
            rows.append(f"<b>{escape(line)}\n</b>")
            continue
        row = f"{escape(line[:1])}{_code(line[1:], lexer, is_early)}\n"
        tag = _CHANGES.get(line[:1])
        rows.append(f"<{tag}>{row}</{tag}>" if tag else row)
    return _blocks(rows)


def prose(text: str) -> Markup:
    """A message, with what it quotes in backticks set as code."""
    parts = text.split("`")
    if len(parts) % 2 == 0:
        return escape(text)
    code = Markup("<code>{}</code>")
    return Markup().join(code.format(part) if i % 2 else part for i, part in enumerate(parts))


def _lines(text: str) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is early enough to be coloured."""
    offset = 0
    for line in text.removesuffix("\n").split("\n"):
        yield line, offset < _COLOURED_CHARACTERS
        offset += len(line) + 1


def _code(line: str, lexer: Lexer, is_early: bool) -> str:
    if not is_early or len(line) > _LONGEST_COLOURED_LINE:
        return str(escape(line))
    pieces = []
    for _, token, text in lexer.get_tokens_unprocessed(line + "\n"):
        style = next(
            (style for kind, style in _TOKENS.items() if is_token_subtype(token, kind)), None
        )
        escaped = escape(text.removesuffix("\n"))
        pieces.append(f'<span class="{style}">{escaped}</span>' if style else escaped)
    return "".join(pieces)


def _blocks(rows: list[str]) -> Markup:
    """The rows are HTML already."""
    blocks = ("".join(rows[i : i + _BLOCK_LINES]) for i in range(0, len(rows), _BLOCK_LINES))
    return Markup("".join(f"<code>{block}</code>" for block in blocks))
