"""`compile` and `check` on source files and compilation databases. Few need CUDA's headers."""

import json
import re
from functools import partial
from pathlib import Path

import pytest

from tests.client.command import call
from tests.support import need_cuda_home, need_program
from warpopt_service.client.compiler import Compiler

BARE = ("-nogpuinc", "-nogpulib")
SOURCE = """#include "size.h"
extern "C" __attribute__((global)) void pick(int *out, int i, int j) {
  volatile int table[SIZE * TIMES];
  table[i] = 1;
  *out = table[j];
}
"""


@pytest.fixture(autouse=True)
def clang(folder):
    for name in ("src", "include", "build"):
        (folder / name).mkdir()
    (folder / "src" / "k.cu").write_text(SOURCE)
    (folder / "include" / "size.h").write_text("#define SIZE 100\n#ifndef TIMES\n#define TIMES 1\n#endif\n")  # fmt: skip
    return need_program("clang++-22")


@pytest.fixture
def compile_(url):
    return partial(call, "compile", WARPOPT_URL=url)


@pytest.fixture
def check(url):
    return partial(call, "check", "--baseline=budgets.json", WARPOPT_URL=url)


@pytest.fixture
def hip(clang):
    """A command for AMD, whose figures need no ptxas."""
    return f"{clang} -x hip --offload-arch=gfx942 -O3 {' '.join(BARE)} -I../include -c"


def database(*commands, file="../src/k.cu"):
    common = {"directory": str(Path("build").absolute()), "file": file}
    entries = [
        common | (each if isinstance(each, dict) else {"command": each}) for each in commands
    ]
    Path("build/compile_commands.json").write_text(json.dumps(entries), encoding="utf-8-sig")


def replies(done):
    return list(map(json.loads, done.stdout.splitlines()))


def tree(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_source_compiles_here_with_its_flags_and_remarks_name_its_lines():
    flags = "-I", "include", "-DTIMES=2", "--arch=SM_80", "--html=k.html", "-o", "k.ptx"
    done = call("compile", "src/k.cu", *flags, "--", *BARE, "--cuda-path=/nowhere")
    assert re.search(r"\.target sm_80\n.*__local_depot0\[800\]", Path("k.ptx").read_text(), re.S)
    assert re.search(r"^src/k.cu:[34]:\d+: remark: .*StackObject", done.stderr, re.M)
    assert 'download="k.ptx"' in Path("k.html").read_text()


def test_several_sources_with_names_like_flags(compile_, folder):
    for name in ("-k.cu", "@k.hip"):
        (folder / name).write_text(SOURCE)
    (folder / "k.hip").write_text("-not -a -response -file")
    done = compile_("-Iinclude", "-o", "out/", "--", "-k.cu", "@k.hip", "--", *BARE)
    assert ".target sm_75" in (folder / "out" / "-k.ptx").read_text()
    assert "amdhsa--gfx942" in (folder / "out" / "@k.s").read_text()
    assert re.search(r"^@k.hip:[34]:", done.stderr, re.M)


def test_clang_s_errors_are_passed_on(compile_, capfd):
    (reply,) = replies(compile_("src/k.cu", "--json", "--", *BARE, status=1))
    assert "src/k.cu:1:10: fatal error: 'size.h' file not found" in capfd.readouterr().err
    assert (reply["error"]["line"], "'size.h' file" in reply["error"]["detail"]) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "variables", "complaint"),
    [
        ("src/k.cu", {"PATH": ""}, "clang 22 is not on PATH"),
        ("src/k.cu", {"WARPOPT_CLANG": "true"}, "Source needs clang 22, which true is not"),
        ("src/k.cu -- --cuda-path=/nowhere", {}, "There is no CUDA toolkit"),
        ("k.hip -- --rocm-path=/nowhere", {}, "There is no ROCm"),
        ("src/k.cu -- -nogpuinc -nogpulib -fwrong", {}, "unknown argument: '-fwrong'"),
        ("missing.cu", {}, "missing.cu: error: Cannot read it"),
    ],
)
def test_what_is_missing_is_named(folder, arguments, variables, complaint):
    (folder / "k.hip").touch()
    assert complaint in call("compile", *arguments.split(), status=1, **variables).stderr


def test_a_build_is_read_in_every_form_and_left_as_it_is(compile_, folder, clang):
    (folder / "build" / "flags.rsp").write_text("'-DTIMES=1 + 1' @more.rsp\r\n")
    (folder / "build" / "more.rsp").write_text("-I ../include")
    for name in ("a.o", "a.d", "a.json"):
        (folder / "build" / name).write_text("the build's own")
    common = f"-O2 {' '.join(BARE)} -c ../src/k.cu --offload-arch=sm_80"
    database(
        f"ccache {clang} {common} --offload-arch=sm_90 -I../include -o a.o -MD -MF a.d -MJ a.json"
        " -ftime-trace -save-temps -gsplit-dwarf -ffile-prefix-map=..=/elsewhere",
        {"arguments": f"warpopt launch --remarks all {clang} {common} @flags.rsp -o b.o".split()},
        {"command": "no-such-g++ -c gone.cpp", "file": "gone.cpp"},
    )
    before = tree(folder)
    found = replies(compile_("-p", "build", "--json"))
    assert tree(folder) == before
    assert [(r["input"], r["arch"], r.get("object"), r["kernels"][0]["local_bytes"]) for r in found] == [
        ("src/k.cu", "sm_80", "a.o", 400),
        ("src/k.cu", "sm_90", None, 400),
        ("src/k.cu", "sm_80", "b.o", 404),
    ]  # fmt: skip
    places = {each["location"]["file"] for r in found for each in r["remarks"] if each["location"]}
    assert places == {"src/k.cu"}
    assert "default<O2>" in [step["name"] for step in found[0]["passes"]]


def test_files_select_entries_and_namesakes_keep_their_folders(compile_, folder, hip):
    (folder / "include" / "k.cu").write_text(SOURCE)
    database(f"{hip} ../src/k.cu", {"command": f"{hip} ../include/k.cu", "file": "../include/k.cu"})
    compile_("-p", "build/compile_commands.json", "-o", "out/")
    assert set(tree(Path("out"))) == {Path("out/src/k.s"), Path("out/include/k.s")}
    assert "amdhsa--gfx90a" in compile_("-p", "build", "./src/k.cu", "--arch=gfx90a").stdout
    assert "k.ll: error: No entry of" in compile_("-p", "build", "k.ll", status=1).stderr


def test_check_keeps_a_budget_for_each_way_that_a_file_is_built(check, folder, hip):
    (folder / "src" / "l.cu").write_text(SOURCE)
    small, large = f"{hip} ../src/k.cu -o small.o", f"{hip} ../src/k.cu -DTIMES=9 -o large.o"
    database(small, large, {"command": f"{hip} ../src/l.cu", "file": "../src/l.cu"})
    assert check("-p", "build", "--update").stdout == "Saved 3 kernels.\n"
    database(f"{small} -DTIMES=2", large)
    done = check("-p", "build", status=3)
    assert "src/k.cu: error: pick [small.o]: stack bytes grew from 416 to 816." in done.stderr
    assert "src/l.cu: error: pick [gfx942] has vanished" in done.stderr
    assert done.stdout == "1 of 2 kernels are over budget. Vanished: 1.\n"


def test_an_nvcc_entry_is_translated(compile_, folder, monkeypatch):
    jobs, compile_job = [], Compiler.compile
    monkeypatch.setattr(Compiler, "compile", lambda c, job: jobs.append(job) or compile_job(c, job))
    (folder / "build" / "flags.rsp").write_text("-I../include -DTIMES=3 -rdc=true -maxrregcount 40")
    nvcc = f"{need_cuda_home()}/bin/nvcc"
    database(
        f"{nvcc} --options-file flags.rsp -arch=sm_80 -MD -MF k.d -x cu -c ../src/k.cu -o k.o",
        {"command": f"{nvcc} -c host.cpp", "file": "host.cpp"},
    )
    before = tree(folder)
    (reply,) = replies(compile_("-p", "build", "--json", WARPOPT_PRECOMPILE="0"))
    assert (reply["arch"], reply["kernels"][0]["local_bytes"]) == ("sm_80", 1200)
    assert jobs[0].pipeline == "gpu<O3>,outside-units"
    assert jobs[0].options["ptxas"] == {"maxrregcount": 40}
    assert tree(folder) == before


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ("{hip} -O0 ../src/k.cu", "src/k.cu: error: It cannot be compiled: device code is built at -O0"),
        ("{hip} @gone.rsp", "Cannot read the response file gone.rsp"),
        ("{hip} @loop.rsp", "The response file loop.rsp includes itself"),
        ("/nowhere/nvcc -c ../src/k.cu", "Its compiler, /nowhere/nvcc, is not on this machine"),
        ("g++ -x c++ -c ../src/k.cu", "None of its entries compiles CUDA or HIP"),
        ("clang++ 'k.cu", "The `command` of entry 1 has an open quote"),
        ({"command": "clang++ k.cu", "directory": "gone"}, "gone, does not exist"),
        ({"arguments": "clang++ k.cu"}, "The `arguments` of entry 1 are not a list"),
        ({"arguments": ["clang++", "a\0"]}, "`arguments` of entry 1 has a NUL"),
        ({"arguments": ["clang++", 3]}, "Entry 1 has 3 for text in `arguments`"),
        ({}, "compile_commands.json: error: Entry 1 has no `command`"),
    ],
)  # fmt: skip
def test_an_entry_that_cannot_be_compiled_names_the_cause(folder, hip, entry, complaint):
    (folder / "build" / "loop.rsp").write_text("@loop.rsp")
    database(entry.format(hip=hip) if isinstance(entry, str) else entry)
    assert complaint in call("compile", "-p", "build", status=1).stderr
