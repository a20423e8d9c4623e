"""Rewrites what a newer LLVM (Triton's) prints into what LLVM 22 reads.

This must work on text, as LLVM 22 cannot parse the module yet. Line numbers do not change.
"""

from __future__ import annotations

import math
import re
import struct
from fractions import Fraction
from typing import NamedTuple


class _Format(NamedTuple):
    exponent_bits: int
    fraction_bits: int
    prefix: str  # Of LLVM 22's hexadecimal spelling.

    @property
    def sign(self) -> int:
        return 1 << (self.exponent_bits + self.fraction_bits)

    @property
    def infinity(self) -> int:
        return self.sign - (1 << self.fraction_bits)


_FORMATS = {
    "half": _Format(5, 10, "0xH"),
    "bfloat": _Format(8, 7, "0xR"),
    "float": _Format(8, 23, "0x"),
    "double": _Format(11, 52, "0x"),
}
_TOKEN = re.compile(
    r'"[^"]*"|;.*|[%@!$#][-\w$.]+'  # Stepped over.
    r"|\b(?P<type>half|bfloat|float|double|fp128|x86_fp80|ppc_fp128)\b"
    r"|\bf0x(?P<bits>[0-9A-Fa-f]+)\b"
    r"|(?<![\w.$-])(?P<sign>[-+]?)(?:"
    r"(?P<decimal>\d{1,400}\.\d{0,400}(?:[eE][-+]?\d{1,3})?)"
    r"|(?<=[-+])(?P<word>inf|qnan|s?nan)(?:\(0x(?P<payload>[0-9A-Fa-f]+)\))?"
    r")(?![\w.:])"
)
_NEW_TRIPLE = re.compile(r"amdgpu(?:(\d+)\.(\w\w)|[\d.]*)(-.*)?")


def respell(text: str) -> str:
    """Spell each float in hexadecimal. Its type is the float type that was named last."""
    format_: _Format | None = None

    def replace(token: re.Match[str]) -> str:
        nonlocal format_
        if token["type"]:
            format_ = _FORMATS.get(token["type"])
        elif format_ and (bits := _bits(token, format_)) is not None:
            return _spell(bits, format_)
        return token[0]

    return _TOKEN.sub(replace, text)


def _bits(token: re.Match[str], format_: _Format) -> int | None:
    if token["bits"]:
        is_whole = 1 << (4 * len(token["bits"]) - 1) == format_.sign
        return int(token["bits"], 16) if is_whole else None
    if token["decimal"]:
        magnitude = _round(Fraction(token["decimal"]), format_)
    elif token["word"]:
        quiet = 1 << (format_.fraction_bits - 1)
        payload = int(token["payload"] or "0", 16) % quiet
        magnitude = format_.infinity | payload | (quiet if token["word"] in ("qnan", "nan") else 0)
    else:
        return None
    return magnitude | (format_.sign if token["sign"] == "-" else 0)


def _round(value: Fraction, format_: _Format) -> int:
    """The bits of the nearest float. Going by way of a double would round twice."""
    if value == 0:
        return 0
    smallest = 2 - (1 << (format_.exponent_bits - 1))
    exponent = value.numerator.bit_length() - value.denominator.bit_length()
    exponent = max(exponent - (value < Fraction(2) ** exponent), smallest)
    significand = round(value / Fraction(2) ** (exponent - format_.fraction_bits))
    return min(((exponent - smallest) << format_.fraction_bits) + significand, format_.infinity)


def _spell(bits: int, format_: _Format) -> str:
    if format_ == _FORMATS["float"]:  # Written as the double of the same value.
        (value,) = struct.unpack("<f", struct.pack("<I", bits))
        if math.isnan(value):  # A conversion would make a signalling NaN quiet.
            bits = (bits >> 31 << 63) | _FORMATS["double"].infinity | (bits & 0x7FFFFF) << 29
        else:
            (bits,) = struct.unpack("<Q", struct.pack("<d", value))
    return f"{format_.prefix}{bits:0{16 if format_.prefix == '0x' else 4}X}"


def respell_triple(triple: str) -> tuple[str, str | None]:
    """A triple that LLVM 22 knows, and the processor that `amdgpu9.42-...` stands for."""
    match = _NEW_TRIPLE.fullmatch(triple)
    if match is None:
        return triple, None
    return f"amdgcn{match[3] or ''}", f"gfx{match[1]}{match[2]}" if match[1] else None
