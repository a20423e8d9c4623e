"""What each remark means, for tools that show one. The text is that of docs/remarks.md."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_SECTION = re.compile(r"^### (\w+)\n(.*?)(?=^##+ |\Z)", re.MULTILINE | re.DOTALL)
_LINK = re.compile(r"\[([^\]]+)\]\([\w-]+\.md[^)]*\)")  # To another page, which is not at hand.


@dataclass(frozen=True)
class Explanation:
    markdown: str

    @property
    def paragraph(self) -> str:
        """The first one, on one line."""
        return " ".join(self.markdown.partition("\n\n")[0].split())

    @property
    def summary(self) -> str:
        """The first sentence."""
        return re.split(r"(?<=\.) ", self.paragraph)[0]


def explain(remark_id: str) -> Explanation | None:
    """None for an id that this release does not know, as a newer service may send."""
    return _explanations().get(remark_id)


@cache
def _explanations() -> dict[str, Explanation]:
    # In a checkout this is a link to the page. A wheel holds a copy.
    page = Path(__file__).with_name("remarks.md").read_text(encoding="utf-8")
    return {
        id_: Explanation(_LINK.sub(r"\1", text).strip()) for id_, text in _SECTION.findall(page)
    }
