"""A short, seeded campaign. `make fuzz` runs a long one."""

from hypothesis import strategies as st

from tests.fuzz import campaign


def test_every_pass_fires_on_generated_kernels_and_none_changes_a_result():
    counts = campaign.run(kernels=150, first_seed=0)
    for name in campaign.idle_passes(counts):  # One that no preset holds is seldom drawn.
        counts += campaign.run(kernels=100, first_seed=0, pipelines=st.just(name))
    assert campaign.idle_passes(counts) == []
    equal, unsure = (
        sum(counts[name, verdict] for name in campaign.IR_PASSES)
        for verdict in ("equal", "inconclusive")
    )
    assert unsure <= equal // 10
