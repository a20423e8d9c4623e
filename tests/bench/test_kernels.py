from bench.figures import Figures
from bench.kernels import Row, losses, short_names, total, verdicts

PLAIN = Figures(stack=8, spills=0, registers=32, instructions=100, generic=2)


def row(symbol, **ours):
    return Row("cuda", symbol, symbol, {"stock": PLAIN, "ours": PLAIN._replace(**ours)})


def test_losses_name_only_what_grew():
    rows = [row("same"), row("better", stack=0), row("mixed", stack=0, registers=40, generic=3)]
    assert losses(rows, "stock") == [("mixed", "registers 32 -> 40, generic 2 -> 3")]
    assert losses(rows, "nvcc") == []


def test_totals_need_every_kernel():
    rows = [row("a", stack=0), row("b")]
    assert total(rows, "ours") == Figures(8, 0, 64, 200, 4)
    assert total(rows, "nvcc") is None


def test_verdicts_follow_the_figures():
    found = verdicts([row("fir", stack=0), row("spiller", spills=4)])
    fir, transforms, cuda, *_, no_worse = found
    assert (cuda.measured, cuda.is_met) == ("16 -> 8", False)
    assert (fir.measured, fir.is_met) == ("8 -> 0", True)
    assert (transforms.measured, transforms.is_met) == ("no such kernel", False)
    assert (no_worse.measured, no_worse.is_met) == ("spiller", False)


def test_short_names_stay_distinct():
    symbols = [
        "fir",
        "_ZN3cub4scanIiEEvT_",
        "_ZN3cub4scanIlEEvT_",
        "__omp_offloading_fe00_51_dot_l7",
    ]
    assert short_names(symbols) == ["fir", "scan #1", "scan #2", "dot_l7"]
