"""`warpopt compile`. Most tests go through a service, which is quicker than loading LLVM."""

import json
import os
import pty
import re
import resource
import signal
import subprocess
import termios
from contextlib import suppress
from functools import partial

import psutil
import pytest

import warpopt
from tests.client.command import BROKEN, call, environment, run
from tests.service.server import COMMAND, ENDLESS, FUNCTOR, is_gone, wait_for
from tests.support import TESTS

pytestmark = pytest.mark.usefixtures("folder")

LOCATED = (
    FUNCTOR.replace('"sm_90" {', '"sm_90" !dbg !3 {').replace("%copy, i32 %i)", "%copy, i32 %i), !dbg !4").replace("%Lookup, align 8\n", "%Lookup, align 8, !dbg !4\n").replace("i1 false)", "i1 false), !dbg !4")
    + r"""
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !2, emissionKind: LineTablesOnly)
!2 = !DIFile(filename: "a b\1B.cu", directory: "")
!3 = distinct !DISubprogram(name: "k", file: !2, line: 3, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocation(line: 12, column: 5, scope: !3)
"""
)  # fmt: skip


@pytest.fixture(scope="module")
def ptx():
    return warpopt.compile(FUNCTOR).ptx


@pytest.fixture
def compile_(url):
    return partial(call, "compile", WARPOPT_URL=url)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_standard_input_compiles_to_standard_output_on_this_machine(ptx):
    done = run("compile", stdin=FUNCTOR)
    assert done.stdout == ptx
    assert re.match(r"<stdin>:1:1: remark: in for_each: .* \[passed: \w+\]\n", done.stderr)


def test_the_suffix_chooses_the_output_and_bitcode_goes_back_in(compile_, folder):
    compile_("k.ll", "--pipeline=verify", "-o", "k.bc")
    bitcode = (folder / "k.bc").read_bytes()
    assert bitcode.startswith(b"BC\xc0\xde")
    compile_("-o", "out.ll", stdin=bitcode.decode(errors="surrogateescape"))
    assert "define ptx_kernel void @for_each" in (folder / "out.ll").read_text()


@pytest.mark.parametrize("is_remote", [False, True])
def test_many_files_with_odd_names_and_line_ends(folder, url, ptx, is_remote):
    stems = ["a b", "ünï", "new\nline", os.fsdecode(b"\xff"), "-dash", "字" * 82]
    for stem in stems:
        (folder / f"{stem}.ll").write_bytes(FUNCTOR.replace("\n", "\r\n").encode("utf-8-sig"))
    (folder / "bad.ll").write_text(BROKEN)
    inputs = ["bad.ll", "missing.ll", *(f"{stem}.ll" for stem in stems)]
    done = run("compile", "-j2", "-o", "out/", "--", *inputs, status=1, WARPOPT_URL=url * is_remote)
    assert {p.stem: p.read_text() for p in (folder / "out").iterdir()} == dict.fromkeys(stems, ptx)
    assert "bad.ll:3:3: error: " in done.stderr
    assert "missing.ll: error: Cannot read it" in done.stderr
    assert "new\\nline.ll:1:1: remark: " in done.stderr
    assert "%|" not in done.stderr


def test_a_terminal_gets_a_progress_bar_and_colours(folder, url):
    (folder / "l.ll").write_text(FUNCTOR)
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command = [COMMAND, "compile", "k.ll", "l.ll", "--diff", "--url", url]
    shown = b""
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=environment(NO_COLOR="")):
        os.close(theirs)
        with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:  # EIO, at its end.
            while more := terminal.read(4096):
                shown += more
    assert b"2/2" in shown
    assert b"\x1b[31m-" in shown
    assert names(folder) == ["k.ll", "k.ptx", "l.ll", "l.ptx"]


def test_ctrl_c_ends_local_compiles_quietly(folder):
    for name in ("k.ll", "l.ll"):
        (folder / name).write_text(ENDLESS)
    process = psutil.Popen(
        [COMMAND, "compile", "-j2", "k.ll", "l.ll"],
        stderr=subprocess.PIPE,
        env=environment(),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for(lambda: sum(len(worker.children()) for worker in process.children()) == 2)
    descendants = process.children(recursive=True)
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 130)
    assert wait_for(lambda: all(map(is_gone, descendants)))


def test_remarks_name_their_source_and_cannot_act_on_the_terminal(compile_):
    assert "a b\\x1b.cu:12:5: remark: " in compile_(stdin=LOCATED).stderr
    assert compile_("k.ll", "--remarks=missed").stderr == ""


def test_a_diff_takes_the_place_of_the_assembly(compile_):
    done = compile_("k.ll", "--diff", "--verify")
    assert "# forward-param-copies\n--- " in done.stdout
    assert not re.search(r"\x1b|\.entry", done.stdout)
    assert "note: forward-param-copies: equal." in done.stderr


def test_what_was_not_verified_is_a_warning_even_without_remarks(compile_):
    done = compile_("k.ll", "--verify", "--pipeline=default<O3>", "--remarks=none")
    assert "k.ll: warning: Nothing was verified." in done.stderr


def test_the_ptx_version_can_be_chosen(compile_):
    assert "\n.version 8.7\n" in compile_("k.ll", "--ptx-version=8.7").stdout


def test_json_has_a_line_for_each_input(compile_, folder, ptx):
    (folder / "bad.ll").write_text(BROKEN)
    good, bad = map(json.loads, compile_("k.ll", "bad.ll", "--json", status=1).stdout.splitlines())
    assert (good["input"], good["ptx"], good["kernels"][0]["local_bytes"]) == ("k.ll", ptx, 0)
    assert (bad["input"], bad["error"]["line"]) == ("bad.ll", 3)
    assert names(folder) == ["bad.ll", "k.ll"]


def test_sarif_has_remarks_and_errors(compile_, folder):
    (folder / "k.ll").write_text(LOCATED)
    (folder / "bad.ll").write_text(BROKEN)
    (report,) = json.loads(compile_("k.ll", "bad.ll", "--sarif", status=1).stdout)["runs"]
    places = [(r["level"], r["locations"][0]["physicalLocation"]) for r in report["results"]]
    for level, uri, line, column in (("note", "a%20b%1B.cu", 12, 5), ("error", "bad.ll", 3, 3)):
        region = {"startLine": line, "startColumn": column}
        assert (level, {"artifactLocation": {"uri": uri}, "region": region}) in places


def test_sarif_counts_from_the_repository_and_explains_its_rules(compile_, folder, monkeypatch):
    (folder / ".git").mkdir()
    (folder / "src").mkdir()
    (folder / "build").mkdir()
    (folder / "src" / "k.cu").touch()
    (folder / "build" / "k.ll").write_text(LOCATED.replace(r"a b\1B.cu", "src/k.cu"))
    monkeypatch.chdir(folder / "build")
    log = json.loads(compile_("k.ll", "--sarif").stdout)
    (report,) = log["runs"]
    assert log["$schema"].endswith("sarif-schema-2.1.0.json")
    places = [each["locations"][0]["physicalLocation"] for each in report["results"]]
    assert {place["artifactLocation"]["uri"] for place in places} == {"src/k.cu", "build/k.ll"}
    rules = {rule["id"]: rule for rule in report["tool"]["driver"]["rules"]}
    assert set(rules) == {each["ruleId"] for each in report["results"]}
    rule = rules["ParamReadInPlace"]
    assert rule["shortDescription"] == {"text": "The kernel reads the parameter where it arrives."}
    assert rule["fullDescription"]["text"].endswith("This is the best case.")
    assert rule["help"]["text"].endswith("This is the best case.")


def test_sarif_obeys_remarks(compile_):
    def levels(which):
        done = compile_(
            TESTS / "passes" / "confirm-costs" / "stays.ll",
            "--arch=sm_90",
            "--sarif",
            f"--remarks={which}",
        )
        (report,) = json.loads(done.stdout)["runs"]
        return {each["level"] for each in report["results"]}

    assert list(map(levels, ("all", "missed", "none"))) == [{"warning", "note"}, {"warning"}, set()]


def test_html_sets_stock_beside_ours(compile_, folder):
    assert compile_("k.ll", "--html", "k.html").stdout == ""
    html = (folder / "k.html").read_text()
    assert "<span>136</span>" in html
    assert "END_OF_MODULE" in html
    assert 'download="k.opt.ll"' in html


def test_an_error_in_a_linked_file_points_at_that_file(compile_, folder):
    (folder / "lib.ll").write_text(BROKEN)
    assert compile_("k.ll", "--link", "lib.ll", status=1).stderr.startswith("lib.ll:3:3: error: ")


def test_a_write_that_fails_half_way_leaves_the_old_output(folder, url):
    (folder / "k.ptx").write_text("old")
    done = subprocess.run(
        [COMMAND, "compile", "k.ll", "-o", "k.ptx", "--url", url],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        env=environment(PYTHONDONTWRITEBYTECODE="1"),
        capture_output=True,
    )
    assert (done.returncode, b"Cannot write k.ptx" in done.stderr) == (1, True)
    assert (names(folder), (folder / "k.ptx").read_text()) == (["k.ll", "k.ptx"], "old")


def test_an_output_keeps_its_link_and_its_mode(compile_, folder, ptx):
    real = folder / "real.ptx"
    real.touch(0o600)
    (folder / "link.ptx").symlink_to(real)
    compile_("k.ll", "-o", "link.ptx")
    assert (real.read_text(), real.stat().st_mode & 0o777) == (ptx, 0o600)


def test_one_input_is_not_overwritten_by_the_output_of_another(compile_, folder):
    (folder / "k.opt.ll").write_text(FUNCTOR)
    assert "is an input" in compile_("k.ll", "k.opt.ll", "--emit=ir", status=1).stderr
    assert (folder / "k.opt.ll").read_text() == FUNCTOR


@pytest.mark.parametrize(
    "arguments",
    [
        "k.ll -o ./k.ll",
        "k.ll --html k.ll",
        "l.ll --link k.ll -o k.ll",
        "k.ll l.ll -o one.ptx",
        "k.ll sub/k.ll -o out/",
        "k.ll l.ll --html k.html",
        "k.ll --advice",
        "k.ll --url 127.0.0.1:1",
        "k.ll --url http://127.0.0.1:port",
        "k.ll --url http://127.0.0.1:99999",
        "k.ll --timeout 0",
        "k.ll -DN=1",
    ],
)
def test_wrong_usage_touches_nothing(folder, arguments):
    call("compile", *arguments.split(), status=2)
    assert (names(folder), (folder / "k.ll").read_text()) == (["k.ll"], FUNCTOR)
