"""The families of generated modules. Each has its own statements and pipelines."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tests.fuzz import programs
from tests.fuzz.menus import themes
from tests.fuzz.openmp import elsewhere, kernels
from tests.fuzz.unit import AMDGPU, NVPTX
from warpopt.passes.base import ModulePass
from warpopt.pipeline.registry import OUR_PASSES, PRESETS

IR_PASSES = [name for name, pass_ in OUR_PASSES.items() if ModulePass in pass_.__bases__]
_CUDA_PASSES = [name for name in IR_PASSES if not name.startswith("openmp-")]
OURS = ",".join(step.name for step in PRESETS["gpu<O3>"] if step.name in OUR_PASSES)


def _whole_pipeline(random):
    """LLVM's O3 takes most shapes apart before our passes see them, so they also run without it."""
    return random.choice(["gpu<O3>", OURS, f"sroa,instcombine,{OURS}"])


def _any_pipeline(random):
    few = ",".join(random.choices([*_CUDA_PASSES, "sroa", "cleanup"], k=random.randint(2, 4)))
    preset = random.choice(["gpu<O3>", "gpu<O1>", "nvptx-copy-byval-args,default<O3>"])
    return random.choice([_whole_pipeline(random), few, preset])


def _openmp_pipeline(random):
    inlined = "always-inline,sroa,openmp-opt"
    return random.choice(
        ["gpu<O3>", "gpu<O3>", "openmp-drop-debug-noalias,openmp-opt", inlined, inlined]
    )


@dataclass(frozen=True)
class Family:
    write: Callable
    pipeline: Callable
    share: int
    dialects: tuple
    check: Callable | None = None


def _themed(theme):
    write = partial(programs.write, theme=theme.statements)
    return Family(write, _whole_pipeline, theme.share, theme.dialects, theme.check)


FAMILIES = {
    "plain": Family(programs.write, _any_pipeline, share=8, dialects=(NVPTX, NVPTX, AMDGPU)),
    **{name: _themed(theme) for name, theme in themes().items()},
    "openmp": Family(
        kernels.write,
        _openmp_pipeline,
        share=5,
        dialects=(*[NVPTX] * 5, AMDGPU),
        check=elsewhere.lost_workers,
    ),
}
