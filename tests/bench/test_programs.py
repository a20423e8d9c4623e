from bench.programs import THRUST, cases, corpus


def test_corpus_knows_each_target():
    programs = {program.name: program for program in corpus()}
    assert THRUST in programs.values()
    assert programs["cuda/ray_tracer"].target.features == "+ptx88"
    assert programs["hip/patch_solver"].processor == "gfx90a"
    assert programs["frontends/rust-struct-argument.sm_90"].processor == "sm_90"


def test_cases_follow_their_headers():
    pipelines = {case.name: case.pipeline for case in cases()}
    assert pipelines["byval/alone-early-copy"] == "nvptx-copy-byval-args"
    assert pipelines["byval/functor-copy-reads-the-parameter"] == "gpu<O3>"
