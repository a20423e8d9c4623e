"""The docs say what the product does."""

import re
from pathlib import Path

import pytest

from warpopt.errors import WarpoptError
from warpopt.pipeline.registry import OUR_PASSES
from warpopt.pipeline.stages import gpu_stages
from warpopt.remarks import RemarkId
from warpopt_service.api.schemas import CompileReply, CompileRequest
from warpopt_service.settings import Settings

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def headings(name):
    return set(re.findall(r"^### `?([\w-]+)", page(name), re.M))


def test_each_remark_has_a_section():
    assert headings("remarks") == set(RemarkId)


def test_each_pass_has_a_section():
    assert headings("passes") == set(OUR_PASSES)


def test_the_preset_is_spelt_out():
    for stage in gpu_stages(3):
        steps = ", ".join(f"`{step.name}`" for step in stage.steps)
        assert f"| {stage.name} | {steps} |" in page("passes")


def test_each_field_flag_and_problem_is_described():
    def slugs(error):
        return [
            s for kind in error.__subclasses__() for s in (vars(kind).get("slug"), *slugs(kind))
        ]

    flags = [f"--{name.replace('_', '-')}" for name in Settings.model_fields]
    names = [*CompileRequest.model_fields, *CompileReply.model_fields, *flags, *slugs(WarpoptError)]
    assert [
        name
        for name in names
        if name and not re.search(rf"`{name}[`[]", page("api") + page("operations"))
    ] == []


def test_the_library_example_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(re.search(r"```python\n(.*?)```", page("api"), re.S)[1], {})
    assert "passed forward-param-copies" in capsys.readouterr().out


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\((?!http)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []
