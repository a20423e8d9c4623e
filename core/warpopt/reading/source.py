"""Gets LLVM to parse one module as a user sent it, or says what is wrong and where."""

from __future__ import annotations

import re
import unicodedata

from warpopt.errors import InvalidIRError, clip
from warpopt.job import Source
from warpopt.llvm.native import LlvmError, NativeModule
from warpopt.reading import formats
from warpopt.reading.spellings import respell

_BITCODE_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_SYNTAX_ERROR = re.compile(r"<string>:(\d+):(\d+): error: (.*)")
_MISTAKEN_INPUTS = {
    r"^[ \t]*\.(?:version|amdgcn_target|amdhsa_kernel)\b": (
        "This looks like GPU assembly, which is what warpopt produces. Send LLVM IR."
    ),
    r"^[ \t]*#[ \t]*(?:include|define|pragma)\b|^[^;\n]*\b__(?:global|device)__\b"
    r"|^[ \t]*(?:template|typedef|namespace|struct|extern|static|void|int) ": (
        "This looks like C or C++ source, not LLVM IR. The service never compiles source. Run "
        "`warpopt compile kernel.cu` (or kernel.hip), which uses your own clang; add --url to "
        "send the IR to a service. Or make IR with: clang++ -x cuda "
        "--cuda-device-only --cuda-gpu-arch=sm_90 -O3 -Xclang -disable-llvm-passes -emit-llvm -S "
        "kernel.cu -o kernel.ll (for HIP: -x hip --offload-device-only --offload-arch=gfx942)."
    ),
}


def decode(source: Source) -> Source:
    """Bitcode as it is, and anything else as text that LLVM can take."""
    if isinstance(source, bytes):
        if source.startswith(_BITCODE_MAGIC):
            return source
        source = source.decode(errors="surrogateescape")
    text = source.removeprefix("\ufeff")
    # LLVM would silently take a NUL for the end of the module. An archive may hold only text.
    bad = re.search("[\0\ud800-\udfff]", text)
    if (bad or text.startswith("!<")) and (kind := formats.identify_text(text)):
        raise InvalidIRError(f"This looks like {kind.name}. {kind.remedy}")
    if bad:
        what = "a NUL byte" if bad[0] == "\0" else "bytes that are not UTF-8"
        line = text.count("\n", 0, bad.start()) + 1
        raise InvalidIRError(f"Line {line} has {what}. {formats.WANTED}", line=line)
    if not text.strip():
        raise InvalidIRError("The module is empty.")
    return text


def parse(source: Source, defaults: str, beside: NativeModule | None) -> NativeModule:
    """Parse a decoded module. `defaults` are target lines, over which the text's own win."""
    if isinstance(source, bytes):
        try:
            return NativeModule(source, beside)
        except LlvmError as error:
            raise InvalidIRError(f"The bitcode is not valid: {clip(str(error), 1000)}") from None
    try:
        return NativeModule(defaults + source, beside)
    except LlvmError as error:
        failure = error
    if (respelt := respell(source)) != source:
        try:
            return NativeModule(defaults + respelt, beside)
        except LlvmError as error:
            failure = error
    raise _explain(str(failure), source, len(defaults))


def _explain(complaint: str, text: str, shift: int) -> InvalidIRError:
    if match := _SYNTAX_ERROR.search(complaint):
        line = int(match[1])
        column = max(int(match[2]) - (shift if line == 1 else 0), 1)
        message = f"Line {line}, column {column}: {clip(match[3], 500)}"
        message += _stray_character(text, line, column)
        if "define " not in text.replace("#define ", ""):
            hints = (
                h for sign, h in _MISTAKEN_INPUTS.items() if re.search(sign, text, re.MULTILINE)
            )
            message = f"{message}. {next(hints, '')}".rstrip()
        return InvalidIRError(message, line=line, column=column)
    found = _line_quoted_by(complaint, text)
    place = f"Line {found}: " if found else ""
    return InvalidIRError(f"{place}{clip(complaint.strip(), 2000)}", line=found)


def _stray_character(text: str, line: int, column: int) -> str:
    """Name what a web page or a terminal left at an error, since it may not be visible."""
    rest = "".join(text.split("\n")[line - 1 : line]).encode()[column - 1 :]
    found = rest.decode(errors="ignore")[:1]
    if found.isascii() and (found.isprintable() or found.isspace()):
        return ""
    return f", but found U+{ord(found):04X} ({unicodedata.name(found, 'a control code')})"


def _line_quoted_by(complaint: str, text: str) -> int | None:
    """The verifier gives no position, but it quotes the instruction or global at fault."""

    def essence(line: str) -> str:
        return re.sub(r'[\s"]|, *(?:align |!).*|;.*', "", line)

    lines = [essence(line) for line in text.split("\n")]
    quoted = complaint.split("\n")[1:4]
    for wanted in (essence(quote) for quote in reversed(quoted) if quote.startswith("  ")):
        if wanted in lines:
            return lines.index(wanted) + 1
    names = re.findall(r"(?:^ptr .*?|function )[@']([^\s']+)", complaint, re.MULTILINE)
    return line_of_global(text, names[0].strip('"')) if names else None


def line_of_global(text: str, name: str) -> int | None:
    """The line that declares or defines a global."""
    spelt = rf'@"?{re.escape(name)}"?'
    match = re.search(rf"^[ \t]*(?:de(?:fine|clare)\b.*{spelt} *\(|{spelt} *=)", text, re.MULTILINE)
    return text.count("\n", 0, match.start()) + 1 if match else None
