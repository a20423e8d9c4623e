import pytest

from bench import sources, tools
from bench.sources import builds, tables
from bench.sources.builds import COMPILERS, Settings
from bench.sources.figures import Figures
from tests.support import need_cuda_home, need_nvdisasm, need_program

PLAIN = Figures(8, 0, 32, 100, generic=2, wide=1, to_exit=100, loop=0)


def row(label, **ours):
    return tables.Row(label, dict.fromkeys(COMPILERS, PLAIN) | {"warpopt": PLAIN._replace(**ours)})


def test_each_kind_of_loss_is_listed():
    rows = [
        row("spills", spills=4),
        row("registers", occupancy=75),
        row("a fair trade", occupancy=75, stack=0),
        row("generic", generic=3),
        row("narrow", wide=0),
        row("long", to_exit=106),
        row("within the margin", to_exit=105),
    ]
    found = [(label, who) for label, _, who in tables.losses(rows, "nvcc")]
    assert found == [(k, "warpopt") for k in ("spills", "registers", "generic", "narrow", "long")]
    assert [verdict.is_met for verdict in tables.verdicts(rows)] == [False, True, True]


def test_a_kernel_that_we_did_not_build_misses_the_target():
    verdict, *_ = tables.verdicts([tables.Row("k", {"clang": PLAIN})])
    assert (verdict.measured, verdict.is_met) == ("0 of 1, and 1 not built", False)


def test_the_mean_is_of_kernels_that_have_no_loop_in_any_build():
    rows = [row("a", to_exit=400), row("b"), row("c", to_exit=None, loop=9)]
    *_, count, mean, share = tables.summary(rows)
    assert count[1:] == ("2", "2", "2", "2")
    assert mean[1:] == ("1.000", "2.000", "1.000", "1.000")
    assert share[1:] == ("0.0%", "50.0%", "0.0%", "0.0%")


def test_a_folder_without_sources_is_refused(tmp_path):
    with pytest.raises(tools.BenchError, match=r"not a folder with \.cu files"):
        sources.find(tmp_path / "misspelt", Settings())


def test_a_folder_is_built_with_its_flags_and_again_when_a_header_changes(tmp_path, monkeypatch):
    need_program("clang++-22")
    need_cuda_home()
    need_nvdisasm()
    monkeypatch.setattr(tools, "BUILD", tmp_path / "build")
    (tmp_path / "deep").mkdir()
    (header := tmp_path / "type.h").write_text("using T = TYPE;")
    (tmp_path / "deep" / "copy.cu").write_text(
        '#include "type.h"\nstatic __global__ void copy(T *p) { p[0] = p[1]; }\n'
        "void *kept = (void *)copy;"
    )
    settings = Settings(flags=(f"-I{tmp_path}", "-DTYPE=float4"))

    def build():
        [source] = sources.find(tmp_path, settings)
        return builds.build(source)

    [kernel] = tables.rows_of(build())
    assert kernel.label == f"{tmp_path.name}/deep/copy.cu: copy"
    assert tuple(kernel.figures) == COMPILERS
    assert kernel.figures["nvcc"].wide == 2

    header.write_text("#error no type")
    assert build().errors == {"clang": "error: no type"}
