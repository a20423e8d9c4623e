"""Attributes of functions, calls, parameters and results."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

_PARTS = re.compile(r'("[^"]*"|\w+)(?:\((.*)\)|="(.*)"|[ =](\d+))?')


def _split(attribute: str) -> tuple[str, str]:
    """An attribute's name and argument: `align 8` gives ("align", "8")."""
    match = _PARTS.fullmatch(attribute)
    if match is None:
        raise ValueError(f"not an attribute: {attribute}")
    return match[1], match[2] or match[3] or match[4] or ""


class Attributes:
    """An immutable, ordered set of attributes, each as LLVM spells it.

    The name of a string attribute includes its quotes, as in `get('"target-cpu"')`, since
    `nounwind` and `"nounwind"` are different attributes.
    """

    __slots__ = ("_by_name", "text")

    def __init__(self, attributes: Iterable[str] = ()) -> None:
        self._by_name = {_split(attribute)[0]: attribute for attribute in attributes}
        self.text = " ".join(self._by_name.values())

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name.values())

    def __bool__(self) -> bool:
        return bool(self._by_name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Attributes) and self._by_name == other._by_name

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        return self.text

    def get(self, name: str) -> str | None:
        """An attribute's argument: "" if it takes none, and None if it is absent."""
        attribute = self._by_name.get(name)
        return None if attribute is None else _split(attribute)[1]

    def number(self, name: str) -> int | None:
        """The argument of an attribute such as `align 8` or `dereferenceable(16)`."""
        argument = self.get(name)
        return None if argument is None else int(argument)

    def plus(self, *attributes: str) -> Attributes:
        """Add attributes, each in place of any with the same name."""
        return Attributes([*self, *attributes])

    def minus(self, *names: str) -> Attributes:
        return Attributes(text for name, text in self._by_name.items() if name not in names)

    def memory_access(self, location: str) -> str:
        """What `memory(...)` allows at a location: "none", "read", "write" or "readwrite".

        The location is "argmem", "inaccessiblemem" or, for all the rest, "other".
        """
        argument = self.get("memory")
        if argument is None:
            return "readwrite"
        rules = dict(rule.rpartition(": ")[::2] for rule in argument.split(", "))
        return rules.get(location, rules.get("", "none"))

    def allowing(self, location: str, access: str) -> Attributes:
        """These, without a `memory(...)` that forbids an access, such as "read", at a location."""
        allowed = self.memory_access(location)
        return self if allowed in ("readwrite", access) else self.minus("memory")


NO_ATTRIBUTES = Attributes()
