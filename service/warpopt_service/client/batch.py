"""What `compile` and `check` share: the flags that make jobs, and running them with progress."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext

from warpopt import Result, WarpoptError
from warpopt.job import DEFAULT_PIPELINE, Job, Output
from warpopt_service import wire
from warpopt_service.client import compiler, exits, files, printing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs",
        nargs="*",
        default=[],
        metavar="FILE",
        help="text or bitcode; default: standard input",
    )
    parser.add_argument("--arch", help="such as sm_90 or gfx942; default: the module's own")
    parser.add_argument(
        "--ptx-version", metavar="N.N", help="default: the module's, raised to what it needs"
    )
    parser.add_argument("--pipeline", default=DEFAULT_PIPELINE, help="default: %(default)s")
    parser.add_argument(
        "--skip", action="append", default=[], metavar="PASS", help="leave a pass out"
    )
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        type=_option,
        metavar="PASS.NAME=VALUE",
        help="set an option of a pass, inside a preset too",
    )
    parser.add_argument(
        "--tune", action="store_true", help="choose among a few candidates for each kernel"
    )
    parser.add_argument("--stop-after", metavar="PASS", help="the last step to run")
    parser.add_argument(
        "--link", action="append", default=[], metavar="FILE", help="link this into each input"
    )
    parser.add_argument(
        "--verify", action="store_true", help="check each of our steps in the simulator"
    )
    parser.add_argument(
        "-j", "--jobs", type=compiler.count, default=0, metavar="N", help="files at once"
    )
    compiler.add_arguments(parser)


def _option(word: str) -> str:
    try:
        wire.options_from_words([word])
    except WarpoptError as error:
        raise argparse.ArgumentTypeError(error.message) from None
    return word


def parse(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> argparse.Namespace:
    """Flags and files may be mixed. argparse then forgets that only files follow a `--`."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    options = parser.parse_intermixed_args(arguments[:end])
    options.inputs = list(dict.fromkeys([*options.inputs, *arguments[end + 1 :]])) or [files.STDIO]
    return options


class Batch:
    """A file that fails is reported, and the others go on."""

    def __init__(self, options: argparse.Namespace, emit: Sequence[Output]) -> None:
        self.status = 0
        self.compiler = compiler.Compiler(options)
        self.errors: dict[str, WarpoptError] = {}
        self._culprits: dict[str, str] = {}
        self.jobs: dict[str, Job] = {}
        self._at_once = options.jobs
        self._links: list[str] = options.link
        contents = {}
        for name in dict.fromkeys((*options.link, *options.inputs)):
            try:
                contents[name] = files.read(name)
            except WarpoptError as error:
                self.fail(name, error)
        for name in filter(contents.__contains__, options.inputs):
            if all(each in contents for each in options.link):
                self.jobs[name] = Job(
                    module=contents[name],
                    link=tuple(contents[each] for each in options.link),
                    arch=options.arch,
                    ptx_version=options.ptx_version,
                    pipeline=options.pipeline,
                    skip=tuple(options.skip),
                    stop_after=options.stop_after,
                    emit=tuple(emit),
                    verify=options.verify,
                    tune=options.tune,
                    options=wire.options_from_words(options.option),
                )

    def fail(self, name: str, error: WarpoptError) -> None:
        if link := re.match(r"In link\[(\d+)\]", error.message):
            self._culprits[name] = self._links[int(link[1])]
        printing.print_error(self.place_of_error(name), error)
        self.errors[name] = error
        self.status = max(self.status, exits.status_of(error))

    def place_of_error(self, name: str) -> str:
        """The file whose line an input's error names: its own, or one that is linked in."""
        return label(self._culprits.get(name, name))

    def results(self) -> Iterator[tuple[str, Result]]:
        outcomes = self.compiler.compile_all(list(self.jobs.values()), self._at_once)
        bar = None
        if len(self.jobs) > 1 and sys.stderr.isatty():
            from tqdm import tqdm  # Late: most runs have no terminal.

            bar = tqdm(total=len(self.jobs), unit="file", leave=False)
        with nullcontext() if bar is None else bar:
            for name, outcome in zip(self.jobs, outcomes, strict=True):
                if bar is not None:
                    bar.clear()
                if isinstance(outcome, WarpoptError):
                    self.fail(name, outcome)
                else:
                    printing.print_caveats(label(name), outcome.remarks)
                    yield name, outcome
                if bar is not None:
                    bar.update()
                    bar.refresh()


def label(name: str) -> str:
    return "<stdin>" if name == files.STDIO else name
