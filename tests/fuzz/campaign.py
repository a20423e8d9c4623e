"""Compiles generated programs with every step verified, and counts what happened."""

from collections import Counter

from hypothesis import HealthCheck, Phase, given, note, seed, settings
from hypothesis import strategies as st

import warpopt
from tests.fuzz.programs import programs
from warpopt.passes.base import ModulePass
from warpopt.pipeline.registry import OUR_PASSES, PRESETS

IR_PASSES = [name for name, pass_ in OUR_PASSES.items() if ModulePass in pass_.__bases__]
IR_PASSES = [name for name in IR_PASSES if not name.startswith("openmp-")]  # No such module here.
_OURS = ",".join(step.name for step in PRESETS["gpu<O3>"] if step.name in OUR_PASSES)

# LLVM's O3 takes most shapes apart before our passes see them, so they also run without it.
PIPELINES = st.one_of(
    st.sampled_from(["gpu<O3>", _OURS, f"sroa,instcombine,{_OURS}"]),
    st.lists(st.sampled_from([*IR_PASSES, "sroa", "cleanup"]), min_size=2, max_size=4).map(
        ",".join
    ),
    st.sampled_from(["gpu<O3>", "gpu<O1>", "nvptx-copy-byval-args,default<O3>"]),
)


def run(kernels, first_seed, shrinks=True, pipelines=PIPELINES):
    """Raises at the first difference or crash. Returns counts by (step, verdict), and "kernels"."""
    counts, seen = Counter(), set()
    phases = [Phase.generate] + [Phase.shrink] * shrinks

    @seed(first_seed)
    @settings(
        max_examples=kernels,
        database=None,
        deadline=None,
        suppress_health_check=HealthCheck,
        phases=phases,
    )
    @given(pipelines, programs())
    def check(pipeline, text):
        note(f"; PIPELINE: {pipeline}\n{text}")
        # Stock codegen aborts on some uses of a parameter that only the whole preset rewrites.
        is_whole = pipeline.startswith("gpu<") or pipeline.endswith(_OURS)
        emit = ["asm", "remarks"] if is_whole else ["ir"]
        result = warpopt.compile(text, pipeline=pipeline, emit=emit, verify=True)
        seen.add(hash(text))
        for step in filter(lambda step: step.changed or step.verdict, result.passes):
            assert step.verdict != "different", f"{step.name}: {step.verification.message}"
            counts[step.name, step.verdict] += 1

    check()
    counts["kernels"] = len(seen)
    return counts


def idle_passes(counts):
    """Those that never changed a program in a way that was then seen to be right."""
    return [name for name in IR_PASSES if not counts[name, "equal"]]
