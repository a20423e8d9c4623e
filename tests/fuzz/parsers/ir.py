"""The IR model must parse whatever LLVM prints, and print it back byte for byte."""

import re
import traceback
from functools import cache, partial

from tests.fuzz.parsers.mutations import Mutator, rename
from tests.support import TESTS, case_files, pass_files, reprint
from warpopt.errors import InputError
from warpopt.isolation import Death, run_isolated
from warpopt.job import Job, Limits
from warpopt.llvm import native
from warpopt.reading.reader import read

_SYNTAX = [(TESTS / "ir" / name).read_text() for name in ("syntax.ll", "debug-info.ll")]
_STRINGS = (
    *("a b", "a, !b !0", " #0", "@a", "%a", "a:", "}", "{", "(", ")", "]", "<", ", align 4", "7"),
    *("\\22", "\\5C", "\\0A", "\\FF", "é", " alias ", "addrspace(3)", " = ", "; a", "a=1", " to "),
)
_NAMES = (*(f'"{each}"' for each in _STRINGS), "ptr", "c", "x", "true", "-", "a-1", "$a", ".", "i8")
_TYPES = (
    *("i1", "i7", "i128", "i20000", "half", "bfloat", "double", "fp128", "x86_fp80", "ppc_fp128"),
    *("ptr", "ptr addrspace(1)", "<2 x i32>", "<2 x ptr>", "<vscale x 2 x i32>", "[0 x i8]", "{}"),
    *("<{}>", "<{ i8, ptr }>", "{ i32, [2 x float] }", 'target("a b", i32, 1)'),
)
_CONSTANTS = (
    *("undef", "poison", "zeroinitializer", "null", "splat (i32 1)", "0x7FF8000000000000", "-0.0"),
    *("u0x" + "7" * 4000, "ptrtoint (ptr @fuzz to i64)", "ptrtoaddr (ptr @fuzz to i64)", "@fuzz"),
    *("add nsw (i64 ptrtoint (ptr @fuzz to i64), i64 1)", "inttoptr (i64 8 to ptr)"),
    *("getelementptr inbounds nuw inrange(-8, 8) (i8, ptr @fuzz, i64 8)", "no_cfi @fuzz"),
    *("ptrauth (ptr @fuzz, i32 0)", "addrspacecast (ptr @fuzz to ptr addrspace(1))"),
)
_FLAGS = (
    *("nuw", "nsw", "exact", "disjoint", "nneg", "samesign", "fast", "nnan ninf", "volatile"),
    *("inbounds", "nusw", "weak", "inalloca", "fastcc", "cc 99", "noundef", "addrspace(1)"),
)
_ATTRIBUTES = (
    *("noundef", "inreg", "signext", "align 8", "dereferenceable(8)", "range(i32 0, 9)", '"a"'),
    *("captures(address, ret: provenance)", "nofpclass(nan inf)", "initializes((0, 4), (8, 12))"),
    *("byref({ i8 })", "alignstack(8)", '"a"="b"', "dead_on_return"),
)
_LINKAGES = (
    *("private", "weak_odr", "available_externally", "dso_local", "hidden", "protected", "cc 99"),
    *("dllexport", "thread_local(localexec)", "unnamed_addr", "externally_initialized", "coldcc"),
)
_AFTER_HEADER = (
    *('section "a"', 'partition "a"', "align 16", 'gc "a"', "prefix i32 1", "prologue ptr @fuzz"),
    *("personality ptr @fuzz", "comdat($fuzz)", "!a !{}", "uwtable(sync)", "allocsize(0)", '"a"'),
    *('allockind("alloc,zeroed")', "vscale_range(1,2)", "alignstack(8)", "memory(argmem: read)"),
)
_AFTER_LINE = (
    *(", !a !{}", ", !a\\20b !{}", ', section "a"', ', partition "a"', ", comdat($fuzz)", ' "a"'),
    *(", no_sanitize_address", ', code_model "small"', ' [ "a"(i32 1), "b"() ]', " nounwind"),
)
_ENDING = "\n$fuzz = comdat any\n@fuzz = global i8 0\n"
# Each is a place, and what is likely to be valid there.
_REPLACEMENTS = (
    (r'(?<!target-cpu"=)(?<![%@c])"[\w.-]*"', [f'"{each}"' for each in _STRINGS]),
    (r"(?<=[ (])(?:-?\d+|null|undef|poison|%[\w.]+)(?=[,)\n])", _CONSTANTS),
    (r"(?<== )[a-z]+ ", [rf"\g<0>{each} " for each in _FLAGS]),
    (r"[(,] ?(?:ptr|i32|float) ", [rf"\g<0>{each} " for each in _ATTRIBUTES]),
    (r"^(?:define|declare|@\S+ =) ", [rf"\g<0>{each} " for each in _LINKAGES]),
    (r" \{$", [f" {each} {{" for each in _AFTER_HEADER]),
    (r"(?<=[\w)\"])$", _AFTER_LINE),
)


@cache
def _mutator():
    texts = [re.sub(r"^ *;.*\n", "", f.text, flags=re.M) for f in (*pass_files(), *case_files())]
    small = [text for text in texts if len(text) < 4000 and "@__nv_" not in text]
    seeds = [text + _ENDING for text in small + _SYNTAX * (len(small) // 2)]
    return Mutator(seeds, _TYPES + _FLAGS + _CONSTANTS)


def _replace(random, text):
    place, choices = random.choice(_REPLACEMENTS)
    if not (found := list(re.finditer(place, text, re.M))):
        return text
    match = random.choice(found)
    new = random.choice(choices).replace(r"\g<0>", match[0])
    return text[: match.start()] + new + text[match.end() :]


def _retype(random, text):
    old = random.choice(("i8", "i16", "i32", "i64", "float", "double", "half"))
    return re.sub(rf"(?<![\w.%@]){old}\b", random.choice(_TYPES), text)


def generate(random):
    mutator = _mutator()
    edits = [partial(rename, names=_NAMES)] * 5 + [_replace] * 10
    edits += [_retype, mutator.swap_token, mutator.drop_token, mutator.edit_lines]
    return mutator.apply(random, edits, random.choice((1, 1, 2, 3)))


def check(text):
    ending = run_isolated(partial(_round_trips, text), Limits(seconds=60))
    if isinstance(ending, Death):
        assert ending.stage != "model", f"the child died: {ending}"
        return False
    assert isinstance(ending.value, bool), ending.value
    return ending.value


def _round_trips(text, channel):
    """Whether LLVM took the text, or else the traceback of a fault."""
    try:
        native.start_job(remarks=False, disabled=(), limits={})
        program, target = read(Job(module=text, arch="gfx942" if "amdgcn" in text else "sm_90"))
        program.canonicalize()
        named = program.text
        program.run_llvm(lambda module: module.run_pass(target, "strip-nondebug"))
        channel.enter("model")
        for printed in (named, program.text):
            for ours, llvms in zip(reprint(printed).split("\n"), printed.split("\n"), strict=True):
                assert ours == llvms, f"\nours:   {ours[:300]}\nLLVM's: {llvms[:300]}"
    except InputError:
        return False
    except Exception:
        return traceback.format_exc()
    return True
