"""Says what a file that is no module seems to be, and what to send instead."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import NamedTuple

import filetype

WANTED = "A module is LLVM bitcode, or IR text saved as UTF-8."
_COMPILED = (
    "warpopt starts from LLVM IR: give the source to `warpopt compile`, or send what clang makes "
    "of its device code with -emit-llvm."
)
_UNBUNDLED = "Have clang write one module, with --no-gpu-bundle-output and -emit-llvm."
_MEMBERS = f"If its members are bitcode, take them out with `ar x`. Otherwise, {_COMPILED}"
_PACKED = ("gz", "bz2", "xz", "zst", "lz4", "lz", "Z", "zip", "7z", "rar", "tar")
_ELF_MACHINES = {b"\xbe\0": "a cubin", b"\xe0\0": "an AMD GPU code object"}
_OBJECT = "an object file or a program"
_HEAD_BYTES = 512


class Kind(NamedTuple):
    name: str
    remedy: str


# What compilers write. `filetype` knows few of these.
_SIGNATURES = {
    (b"\x50\xed\x55\xba",): Kind("a fatbin", _COMPILED),
    (b"\xcf\xfa\xed\xfe", b"\x64\x86"): Kind(_OBJECT, _COMPILED),  # Mach-O and COFF.
    (b"__CLANG_OFFLOAD_BUNDLE__", b"CCOB"): Kind("an offload bundle", _UNBUNDLED),
    (b"!<arch>\n", b"!<thin>\n"): Kind("a static library", _MEMBERS),
}


def identify(content: bytes) -> Kind | None:
    head = content[:_HEAD_BYTES]
    for signatures, kind in _SIGNATURES.items():
        if head.startswith(signatures):
            return kind
    if encoding := _wide_encoding(head):
        remedy = f"Save it as UTF-8, as `iconv -f {encoding} -t UTF-8` does."
        return Kind(f"text in {encoding}", remedy)
    extension = filetype.guess_extension(head)
    if extension == "elf":
        return Kind(_ELF_MACHINES.get(head[18:20], _OBJECT), _COMPILED)
    if extension in _PACKED:
        return Kind(f"a .{extension} file", "Unpack it, and send the module that it holds.")
    return Kind(f"a .{extension} file", WANTED) if extension else None


def identify_text(text: str) -> Kind | None:
    """The same, for content whose bytes that are not UTF-8 stand as surrogate escapes."""
    try:
        return identify(text[:_HEAD_BYTES].encode(errors="surrogateescape"))
    except UnicodeEncodeError:  # Half a surrogate pair, from JSON: this was never a file.
        return None


def _wide_encoding(head: bytes) -> str | None:
    encoding = json.detect_encoding(head)  # It needs no BOM, if the text begins in ASCII.
    if not encoding.startswith("utf-8"):
        with suppress(UnicodeDecodeError):
            if "".join(head.decode(encoding).split()).isprintable():
                return encoding.upper().replace("-LE", "LE").replace("-BE", "BE")
    return None
