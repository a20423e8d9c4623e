"""The docs say what the product does."""

import re
from pathlib import Path

import pytest

from tests.client.command import call
from warpopt.errors import WarpoptError
from warpopt.explanations import explain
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


def test_each_remark_is_explained_by_its_section():
    for id_ in RemarkId:
        assert re.fullmatch(r"[^\n#|]{15,250}\.", explain(id_).summary), id_
    assert explain("Tuned").summary.startswith("Which candidate tuning chose for a kernel,")
    assert explain("StackObject").markdown.endswith("if it has any.")
    assert explain("CopiedWhenCold").markdown in page("remarks")
    assert explain("Newer") is None


def test_the_readme_s_first_command_runs(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("examples").symlink_to(ROOT / "examples")
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    done = call(*re.search(r"^```sh\n.*pip install .*\nwarpopt (.*)", readme, re.M)[1].split())
    for line in re.search(r"```text\n(.*?)```", readme, re.S)[1].splitlines():
        assert re.search(".*".join(map(re.escape, line.split("…"))), done.stderr), line


def test_each_pass_has_a_section():
    assert headings("passes") == set(OUR_PASSES)


def test_the_preset_is_spelt_out():
    for stage in gpu_stages(3):
        steps = ", ".join(f"`{step.name}`" for step in stage.steps)
        assert f"| {stage.name} | {steps} |" in page("passes")


def test_each_field_flag_and_problem_is_described():
    def slugs(error):
        kinds = [kind for kind in error.__subclasses__() if ".client." not in kind.__module__]
        return [s for kind in kinds for s in (vars(kind).get("slug"), *slugs(kind))]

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
