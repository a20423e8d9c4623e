"""A module: its globals, and the tables that they share."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import TypeVar

from warpopt.ir.attributes import NO_ATTRIBUTES, Attributes
from warpopt.ir.function import Argument, Function
from warpopt.ir.globals import Global, Variable
from warpopt.ir.layout import DataLayout
from warpopt.ir.metadata import Metadata
from warpopt.ir.names import NAME, NameTable
from warpopt.ir.scanner import Scanner
from warpopt.ir.templates import Template
from warpopt.ir.types import Type

G = TypeVar("G", bound=Global)

_MENTION = re.compile(rf'"[^"]*"|@({NAME})')


class Module:
    revision = 0  # Grows with each edit of anything in it.

    def __init__(self, preamble: str = "") -> None:
        self.preamble = preamble  # Target, module asm, types and comdats, carried as text.
        self.globals: dict[str, Global] = {}
        self.attribute_groups: dict[str, Attributes] = {}  # By reference, such as "#0".
        self.metadata = Metadata()
        self.names = NameTable()
        self.parsed: dict[str, Type] = {}  # The scanner's memo of types, by their text.
        self.templates: dict[Hashable, Template] = {}  # The parser's memo, by shape.

    def _declared(self, what: str) -> str:
        match = re.search(rf'^target {what} = "(.*)"$', self.preamble, re.MULTILINE)
        return match[1] if match else ""

    @cached_property
    def triple(self) -> str:
        return self._declared("triple")

    @cached_property
    def layout(self) -> DataLayout:
        return DataLayout(self._declared("datalayout"))

    def set_layout(self, text: str) -> None:
        """Whoever calls this sees to it that the code means the same under the new layout."""
        old, new = (f'target datalayout = "{each}"' for each in (self.layout.text, text))
        self.preamble = self.preamble.replace(old, new, 1)
        del self.layout
        self.edited()

    @cached_property
    def type_definitions(self) -> dict[str, str]:
        """The body of each identified struct, by its name as printed."""
        return dict(re.findall(rf"^(%{NAME}) = type (.*)$", self.preamble, re.MULTILINE))

    @cached_property
    def type_names(self) -> frozenset[str]:
        """Those of the identified structs, without the sigil."""
        return frozenset(name[1:] for name in self.type_definitions)

    @property
    def functions(self) -> list[Function]:
        """A snapshot of the functions, declarations included."""
        return [item for item in self.globals.values() if isinstance(item, Function)]

    @property
    def definitions(self) -> list[Function]:
        return [function for function in self.functions if function.is_defined]

    @property
    def kernels(self) -> list[Function]:
        return [function for function in self.definitions if function.is_kernel]

    @property
    def variables(self) -> list[Variable]:
        return [item for item in self.globals.values() if isinstance(item, Variable)]

    def function(self, name: str) -> Function:
        function = self.globals[name]
        if not isinstance(function, Function):
            raise TypeError(f"@{name} is not a function")
        return function

    def parse_type(self, text: str) -> Type:
        if text not in self.parsed:
            self.parsed[text] = Scanner(self, text).type()
        return self.parsed[text]

    def add(self, item: G) -> G:
        """Add a global under its own name. `names.fresh` gives one that is free."""
        if item.name in self.globals:
            raise ValueError(f"{item.reference} exists already")
        item.module = self
        self.globals[item.name] = item
        self.names.reserve(item.name)
        self.edited()
        return item

    def declare(self, name: str, result: Type, parameters: Iterable[Type]) -> Function:
        """The function of this name, declared if need be. LLVM gives intrinsics attributes."""
        if name not in self.globals:
            self.add(Function(name, result, (Argument(type_) for type_ in parameters)))
        return self.function(name)

    def erase(self, item: Global) -> None:
        """Delete a global that nothing else uses."""
        item.load()
        inside = item.instructions() if isinstance(item, Function) else []
        if not set(item.users) <= {item, *inside}:
            raise ValueError(f"cannot erase {item.reference}, which is still used")
        for user in (item, *inside):
            user.set_operands(())
        del self.globals[item.name]
        self.metadata.forget_global(item.reference)
        self.edited()

    def edited(self) -> None:
        self.revision += 1

    def group_of(self, attributes: Attributes) -> str:
        """The reference of the attribute group with this content, which is added if new."""
        if attributes == NO_ATTRIBUTES:
            return ""
        if attributes not in self._groups:
            reference = f"#{len(self.attribute_groups)}"
            self._groups[attributes] = reference
            self.attribute_groups[reference] = attributes
        return self._groups[attributes]

    @cached_property
    def _groups(self) -> dict[Attributes, str]:
        return {attributes: name for name, attributes in self.attribute_groups.items()}

    def load_mentions_of(self, item: Global) -> None:
        """Parse just those globals whose text names this one, to complete its use list."""
        for user in self._mentions.pop(item.name, ()):
            user.load()

    @cached_property
    def _mentions(self) -> dict[str, list[Global]]:
        mentions: dict[str, list[Global]] = {}
        for item in self.globals.values():
            if item.loader is None:
                continue
            text = item.body_text if isinstance(item, Function) else item.text
            if text is None:
                item.load()
            else:
                for name in dict.fromkeys(_MENTION.findall(text)):
                    mentions.setdefault(name, []).append(item)
        return mentions
