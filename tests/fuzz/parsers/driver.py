"""What a compiler prints for `-###` gives steps or None, and any step can be judged and edited."""

import re

from tests.fuzz.parsers.mutations import Mutator
from warpopt_service.client.launch import flags, listing, openmp, steps

_BANNER = "clang version 22.1.8\nTarget: x86_64-pc-linux-gnu\nclang: warning: unused\n"
_CC1 = "clang -cc1 -O3 -vectorize-loops -vectorize-slp -dependency-file k.d -triple"
_BUILDS = (
    f"{_CC1} nvptx64-nvidia-cuda -S -target-cpu sm_90 -target-feature +ptx80 -o k.s -x cuda k.cu\n"
    "ptxas --output-file k.o k.s\nfatbinary --create k.fatbin",
    f"{_CC1} amdgcn-amd-amdhsa -emit-obj -target-cpu gfx90a -target-feature +xnack -mllvm "
    "-amdgpu-internalize-symbols -o k.o -x hip $k\\.hip\nclang-offload-bundler -output=k.hipfb",
    f"{_CC1} nvptx64-nvidia-cuda -emit-llvm-bc -fopenmp-is-target-device -o k.bc -x c k.c\n"
    "clang -cc1 -fembed-offload-object=k.out\nclang-linker-wrapper -lomp -o a.out",
)
_WORDS = ("", "-O", "-O0", "-O9", "-S", "-o", "-x", "-mllvm", "-target-feature", "-fgpu-rdc", "\n")


def _printed(step):
    return "".join(' "' + re.sub(r'(["\\$])', r"\\\1", word) + '"' for word in step) + "\n"


_MUTATOR = Mutator(
    [_BANNER + "".join(_printed(line.split()) for line in each.split("\n")) for each in _BUILDS],
    [*(f' "{word}"' for word in _WORDS), *_WORDS, " (in-process)\n"],
)


def generate(random):
    return _MUTATOR.any_edits(random)


def check(text):
    if (found := listing.parse(text)) is None:
        return False
    assert listing.parse(_BANNER + "".join(map(_printed, found.steps))).steps == found.steps
    openmp.compile_flags([], found)
    openmp.link_flags([], found)
    for step in found.steps:
        steps.outputs(step)
        if steps.is_device(step) and flags.obstacle(step) is None:
            assert flags.level(step) in (1, 2, 3)
            assert flags.arch(step).startswith(steps.last(step, "-target-cpu"))
            flags.needs_clangs_codegen(step)
            assert steps.last(steps.to_ir(step, "k.ll"), "-o") == "k.ll"
            assert steps.from_ir(step, "k.bc")[-3:] == ("-x", "ir", "k.bc")
    return True
