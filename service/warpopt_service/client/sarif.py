"""Remarks, errors and failed checks as SARIF 2.1.0, which review tools show beside the source."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from warpopt import Location, Remark, WarpoptError, __version__
from warpopt.explanations import Explanation, explain
from warpopt_service.client import files, printing
from warpopt_service.wire import Json

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_OF_A_NEWER_SERVICE = Explanation("A remark that is newer than this client. See docs/remarks.md.")


@dataclass(frozen=True)
class Finding:
    rule: str
    explanation: Explanation  # Of the rule.
    level: str
    message: str
    location: Location
    function: str | None = None


def of_remarks(name: str, remarks: Iterable[Remark], which: str) -> list[Finding]:
    """`name` is the input's, and `which` is as for `--remarks`."""
    return [
        Finding(
            remark.id,
            explain(remark.id) or _OF_A_NEWER_SERVICE,
            "warning" if remark.kind == "missed" or printing.is_caveat(remark) else "note",
            f"{remark.message} {remark.fix or ''}".rstrip(),
            place_of(name, remark),
            remark.function,
        )
        for remark in remarks
        if printing.is_shown(remark, which)
    ]


def of_error(name: str, error: WarpoptError) -> Finding:
    explanation = Explanation(f"{error.title}. The file was left out, and the message says why.")
    place = Location(name, error.line or 0, error.column or 0)
    return Finding(error.slug, explanation, "error", error.message, place)


def place_of(name: str, remark: Remark) -> Location:
    """IR names its source from where clang ran: mostly here, or at or above the input's folder."""
    if not (at := remark.location):
        return Location(name, 0, 0)
    candidates = (folder / at.file for folder in (Path(), *Path(name).absolute().parents))
    return Location(str(next(filter(os.path.isfile, candidates), at.file)), at.line, at.column)


def render(findings: Iterable[Finding]) -> str:
    unique = list(dict.fromkeys(findings))  # Several processors give the same remarks.
    root = _repository(unique)
    rules = {finding.rule: finding.explanation for finding in unique}
    driver = {
        "name": "warpopt",
        "version": __version__,
        "rules": [_rule(id_, rules[id_]) for id_ in sorted(rules)],
    }
    run = {"tool": {"driver": driver}, "results": [_result(each, root) for each in unique]}
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _repository(findings: list[Finding]) -> Path:
    """The one that we are in, or else that of the findings, as in a build outside the tree."""
    for start in (Path.cwd(), *(_real(each.location.file) for each in findings)):
        for folder in (start, *start.parents):
            if files.exists(folder / ".git"):
                return folder
    return Path.cwd()


def _real(name: str) -> Path:
    return Path(os.path.realpath(name.replace("\0", "\ufffd")))


def _rule(id_: str, explanation: Explanation) -> Json:
    return {
        "id": id_,
        "shortDescription": {"text": explanation.summary},
        "fullDescription": {"text": explanation.paragraph},
        "help": {"text": explanation.markdown, "markdown": explanation.markdown},
    }


def _result(finding: Finding, root: Path) -> Json:
    at, path = finding.location, _real(finding.location.file)
    is_inside = path.is_relative_to(root)
    uri = quote(os.fsencode(path.relative_to(root))) if is_inside else path.as_uri()
    place: Json = {"artifactLocation": {"uri": uri}}
    if at.line:
        place["region"] = {"startLine": at.line} | ({"startColumn": at.column} if at.column else {})
    location: Json = {"physicalLocation": place}
    if finding.function:
        location["logicalLocations"] = [{"decoratedName": finding.function, "kind": "function"}]
    return {
        "ruleId": finding.rule,
        "level": finding.level,
        "message": {"text": finding.message},
        "locations": [location],
    }
