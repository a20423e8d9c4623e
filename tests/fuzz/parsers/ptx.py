"""The PTX reader must take any text, since inline asm can put any text into LLVM's output."""

from functools import cache

from tests.fuzz.parsers.mutations import Mutator
from tests.support import pass_files
from warpopt.analysis.manager import Analyses
from warpopt.ir import Module
from warpopt.passes.base import Context, Later, Requests
from warpopt.passes.byval.forward_params import ForwardParams
from warpopt.remarks import Remarks
from warpopt.targets import Nvptx
from warpopt.targets.nvptx.metrics import measure
from warpopt.targets.nvptx.ptx import read_functions

_TARGET = Nvptx.choose(Nvptx.default_triple, "sm_90", (), ())
_WORDS = (
    *("\n\t// begin inline asm\n", "\n\t// end inline asm\n", "\n}\n", "\n{\n", "//", ";", "@%p1"),
    *("\n// Start of file scope inline assembly\n", "\n// End of file scope inline assembly\n"),
    *("\n.shared .align 4 .b8 tile[16];\n", "\n.global .align 8 .u64 table[1] = {tile};\n"),
    *("tile", "table", "%rd1", "[%rd1+-8]", "{%r1, %r2}", "add.s64", "mov.b64", "ld.param.v0.b0"),
)


@cache
def _mutator():
    files = [f for f in pass_files() if f.folder in ("nvptx-forward-params", "explain-stack")]
    seeds = (file.compile(skip=[ForwardParams.name], emit=["asm"]).ptx for file in files)
    return Mutator([seed for seed in seeds if seed], _WORDS)


def generate(random):
    return _mutator().any_edits(random)


def check(text):
    functions = read_functions(text)
    for function in functions:
        assert text.startswith(function.text, function.start)
        assert all(text[each.start : each.end] == each.text for each in function.statements())
    kernels = [function.name for function in functions if function.is_kernel]
    context = Context(_TARGET, Remarks(), Requests(), Later.NOTHING, Analyses(Module, _TARGET))
    forwarded = ForwardParams().run(text, context)
    assert [kernel.name for kernel in measure(forwarded)] == kernels
    return bool(functions)
