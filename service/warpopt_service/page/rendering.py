"""Fills the templates. Everything is escaped, and only our own style and script may run."""

from __future__ import annotations

import base64
import hashlib
import re
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from warpopt.errors import clip
from warpopt.symbols import demangle
from warpopt_service.page import glossary, listings

_LONGEST_NAME = 160


def _asset(name: str) -> Markup:
    return Markup(files(__package__).joinpath("templates", name).read_text(encoding="utf-8"))


def _source(asset: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(asset.encode()).digest()).decode()}'"


def _brief(name: str) -> str:
    """A long C++ name loses its namespaces before its end, as its arguments tell it from others."""
    if len(name) <= _LONGEST_NAME:
        return name
    return clip(re.sub(r"\b\w+::", "", name.removeprefix("void ")), _LONGEST_NAME)


def _data_url(text: str) -> str:
    return f"data:text/plain;base64,{base64.b64encode(text.encode(errors='replace')).decode()}"


# Both are inlined, so the page is one request and the report is one file.
_STYLE = _asset("style.css")
_SCRIPT = Markup("\n").join(
    _asset(f"script/{part}.js") for part in ("form", "drafts", "outcome", "compile", "events")
)

FILE_POLICY = (
    f"default-src 'none'; style-src {_source(_STYLE)}; img-src data:; "
    "base-uri 'none'; form-action 'none'"
)
PAGE_POLICY = (
    f"{FILE_POLICY}; script-src {_source(_SCRIPT)}; connect-src 'self'; frame-ancestors 'none'"
)

_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {
    "style": _STYLE,
    "script": _SCRIPT,
    "file_policy": FILE_POLICY,
    "terms": glossary.TERMS,
}
_TEMPLATES.filters |= {
    "assembly": listings.assembly,
    "brief": _brief,
    "data_url": _data_url,
    "demangle": demangle,
    "diff": listings.diff,
    "prose": listings.prose,
    "why_no_verdict": glossary.why_no_verdict,
}


def render(template: str, **values: object) -> str:
    text = _TEMPLATES.get_template(template).render(values)
    return text.encode(errors="replace").decode()  # A file's name may hold half a surrogate pair.
