"""CUDA's precompiled headers. A header of one line stands in for them."""

import subprocess
from pathlib import Path

import pytest

from tests.support import need_program
from warpopt_service.client.launch import precompiled
from warpopt_service.client.launch.precompiled import with_precompiled_headers


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    for folder in ("first", "system", "own"):
        Path(folder).mkdir()
    Path("system", precompiled._WRAPPER).write_text("#include <limit.h>\n")
    Path("system/limit.h").write_text("#ifndef N\n#define N 1\n#endif\nenum { LIMIT = N };\n")
    for name in ("a.cu", "b.cu"):
        Path(name).write_text("int limit = LIMIT;\n")


def step(*flags, source="a.cu"):
    headers = "-isystem", "first", "-isystem", "system", "-include", precompiled._WRAPPER
    action = "-emit-llvm", "-main-file-name", source, "-o", "-", "-x", "cuda", source
    return need_program("clang-22"), "-cc1", *headers, *flags, *action


def limit(*flags, **more):
    changed = with_precompiled_headers(step(*flags, **more))
    assert "-include-pch" in changed
    ir = subprocess.run(changed, capture_output=True, text=True, check=True).stdout
    return int(ir.partition("@limit = global i32 ")[2].partition(",")[0])


def kept():
    return {path: path.stat().st_mtime_ns for path in Path("cache").glob("*/*.pch")}


def test_the_files_of_a_build_share_one():
    assert limit() == 1
    before = kept()
    assert limit("-I", "own", "-cuid=2", source="b.cu") == 1
    assert kept() == before
    assert len(before) == 1


def test_a_macro_is_seen_by_the_headers():
    assert (limit(), limit("-D", "N=2"), limit()) == (1, 2, 1)


@pytest.mark.parametrize("folder", ["system", "first", "own"])
def test_a_header_that_is_changed_or_hidden_is_read_again(folder):
    assert limit("-I", "own") == 1
    Path(folder, "limit.h").write_text("enum { LIMIT = 3 };\n")
    assert limit("-I", "own") == 3


@pytest.mark.parametrize("suffix", [".pch", ".json"])
def test_a_damaged_file_is_made_again(suffix):
    limit()
    next(iter(kept())).with_suffix(suffix).write_text("[")
    assert limit() == 1


def test_the_dependencies_name_the_headers_and_not_the_cache():
    limit("-dependency-file", "a.d", "-MT", "a.o", "-sys-header-deps")
    names = {Path(word).name for word in Path("a.d").read_text().split()[1:]}
    assert names - {"\\"} == {"a.cu", "limit.h", precompiled._WRAPPER}


def test_only_the_most_recently_used_are_kept(monkeypatch):
    monkeypatch.setattr(precompiled, "_MOST_KEPT", 1)
    assert (limit(), limit("-D", "N=2")) == (1, 2)
    assert len(kept()) == 1


@pytest.mark.parametrize(
    "setting", [("WARPOPT_PRECOMPILE", "off"), ("XDG_CACHE_HOME", "/dev/null")]
)
def test_a_step_runs_as_it_is_without_the_cache(setting, monkeypatch):
    monkeypatch.setenv(*setting)
    assert with_precompiled_headers(step()) == step()
