"""Remarks and errors as SARIF 2.1.0, which code-review tools show beside the source."""

from __future__ import annotations

from collections.abc import Mapping
from urllib.parse import quote

from warpopt import Location, Remark, Result, WarpoptError, __version__
from warpopt_service.wire import Json


def to_sarif(results: Mapping[str, Result], errors: Mapping[str, WarpoptError]) -> Json:
    """Both are by the name of the input."""
    found = [_remark(name, remark) for name, result in results.items() for remark in result.remarks]
    for name, error in errors.items():
        place = Location(name, error.line or 0, error.column or 0)
        found.append(_result(error.slug, "error", error.message, place))
    rules = [{"id": id_} for id_ in sorted({each["ruleId"] for each in found})]
    driver = {"name": "warpopt", "version": __version__, "rules": rules}
    return {"version": "2.1.0", "runs": [{"tool": {"driver": driver}, "results": found}]}


def _remark(name: str, remark: Remark) -> Json:
    level, text = (
        "warning" if remark.kind == "missed" else "note",
        f"{remark.message} {remark.fix or ''}",
    )
    found = _result(remark.id, level, text.rstrip(), remark.location or Location(name, 0, 0))
    if remark.function:
        found["locations"][0]["logicalLocations"] = [
            {"decoratedName": remark.function, "kind": "function"}
        ]
    return found


def _result(rule: str, level: str, text: str, at: Location) -> Json:
    place: Json = {"artifactLocation": {"uri": quote(at.file, errors="surrogateescape")}}
    if at.line:
        place["region"] = {"startLine": at.line} | ({"startColumn": at.column} if at.column else {})
    return {
        "ruleId": rule,
        "level": level,
        "message": {"text": text},
        "locations": [{"physicalLocation": place}],
    }
