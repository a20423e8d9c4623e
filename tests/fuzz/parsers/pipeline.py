"""A pipeline gives a plan or a PipelineError, and what was parsed parses again from its spelling."""

from tests.fuzz.parsers.mutations import Mutator
from warpopt.errors import PipelineError
from warpopt.job import Job
from warpopt.pipeline.plan import make_plan
from warpopt.pipeline.registry import NAMES
from warpopt.pipeline.syntax import MAX_LENGTH, parse_pipeline

_NAMES = sorted(NAMES)
_MUTATOR = Mutator(
    [  # The lines are the pipeline, `stop_after` and `skip`.
        "gpu<O3>",
        "gpu<O2>\nnvptx-lower-args\nsroa\ninstcombine",
        "module(function(sroa, loop(licm)),cleanup),default<O1>\ncleanup",
        "nvptx-copy-byval-args,default<O3>,nvptx-forward-params,explain-stack\n\ndefault<O3>",
        "scalarize-small-arrays<max-elements=8>,attributor<max-iterations=4;>,reoptimize",
    ],
    [*_NAMES, *(f",{name}" for name in _NAMES), *["<a=1;b>", "<>", "function(", ")", "<O9>"] * 9],
)


def generate(random):
    return _MUTATOR.any_edits(random)


def check(text):
    pipeline, stop_after, *skip = [*text.split("\n"), ""]
    job = Job(
        module="", pipeline=pipeline, stop_after=stop_after or None, skip=(*filter(None, skip),)
    )
    try:
        plan = make_plan(job)
    except PipelineError:
        return False
    elements = parse_pipeline(pipeline)
    if len(spelt := ",".join(map(str, elements))) <= MAX_LENGTH:
        assert parse_pipeline(spelt) == elements
    assert not {planned.step.name for planned in plan.ir_steps if not planned.is_implied} & {*skip}
    return True
