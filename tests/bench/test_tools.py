import pytest

from bench import tools


def test_missing_program_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    tools.find.cache_clear()
    with pytest.raises(tools.MissingProgramError, match="apt-get install llvm-22"):
        tools.find("opt-22")
