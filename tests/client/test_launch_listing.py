"""The parser of the driver's steps, and the decisions that are made from a step's flags."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warpopt_service.client.launch import flags, steps
from warpopt_service.client.launch.listing import parse

BANNER = "Debian clang version 22.1.8 (1)\nTarget: x86_64-pc-linux-gnu\nThread model: posix\nInstalledDir: /bin\n"
STEP = (
    "clang",
    "-cc1",
    "-triple",
    "nvptx64-nvidia-cuda",
    "-O3",
    "-S",
    "-vectorize-loops",
    "-vectorize-slp",
)
SOURCE = ("-o", "k.s", "-x", "cuda", "k.cu")


def printed(step):
    return "".join(' "' + re.sub(r'(["\\$])', r"\\\1", word) + '"' for word in step) + "\n"


@given(st.lists(st.lists(st.text() | st.text('"\\$ \n'), min_size=1).map(tuple)))
def test_any_steps_come_back_as_printed(listed):
    assert parse(BANNER + "".join(map(printed, listed))).steps == tuple(listed)


def test_warnings_are_kept_and_the_banner_is_not():
    listing = parse(BANNER + "clang: warning: unused\n (in-process)\n" + printed(STEP))
    assert (listing.version, listing.messages) == (22, ("clang: warning: unused",))
    assert listing.steps == (STEP,)


@pytest.mark.parametrize(
    "text",
    [
        "",
        'gcc version 12.2.0\n "cc1" "a.c"\n',
        BANNER + ' "clang" "-cc1\n',
        BANNER + 'clang: warning: argument unused: \'-L\n "touch" "x"\n\'\n' + printed(STEP),
    ],
)
def test_other_text_gives_no_steps(text):
    assert parse(text) is None


@pytest.mark.parametrize(
    "flag",
    ["-Oz", "-Og", "-fpass-plugin=p.so", "-fprofile-instrument=llvm", "-target-feature +cumode"],
)
def test_an_obstacle_is_named(flag):
    assert flag.split()[-1] in flags.obstacle((*STEP, *flag.split(), *SOURCE))


def test_an_unknown_flag_leaves_codegen_to_clang():
    assert flags.needs_clangs_codegen((*STEP, *SOURCE)) is None
    assert flags.needs_clangs_codegen((*STEP, "-fnew", *SOURCE)) == "-fnew"


def test_the_second_run_of_cc1_links_nothing_and_keeps_the_side_files():
    step = (*STEP, "-dependency-file", "k.d", "-mlink-builtin-bitcode", "lib.bc", *SOURCE)
    assert steps.from_ir(step, "k.bc") == (
        *STEP,
        "-o",
        "k.s",
        "-disable-llvm-passes",
        "-x",
        "ir",
        "k.bc",
    )
