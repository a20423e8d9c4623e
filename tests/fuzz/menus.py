"""What the files in `statements/` offer. A statement is a function of a `Writer`.

A file's `STATEMENTS` may be drawn for any kernel, and its `THEME` gets a family of kernels under
the file's name. Nothing else need name the file.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from tests.fuzz.unit import AMDGPU, NVPTX


@dataclass(frozen=True)
class Theme:
    statements: list
    share: int = 1  # Of a campaign's seeds.
    dialects: tuple = (NVPTX, NVPTX, AMDGPU)
    # For what one simulated launch cannot show. From the input and the result to a complaint.
    check: Callable | None = None


@cache
def _files():
    names = sorted(path.stem for path in Path(__file__).with_name("statements").glob("*.py"))
    return {name: import_module(f"tests.fuzz.statements.{name}") for name in names}


def common_statements():
    return [each for file in _files().values() for each in getattr(file, "STATEMENTS", ())]


def themes():
    return {name: file.THEME for name, file in _files().items() if hasattr(file, "THEME")}
