"""What a module holds at its top level, besides functions."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from warpopt.ir.names import readable
from warpopt.ir.types import PointerType, Type
from warpopt.ir.values import Tracked, User, Value

if TYPE_CHECKING:
    from warpopt.ir.module import Module

LINKAGES = frozenset(
    {"private", "internal", "available_externally", "linkonce", "weak", "common", "appending"}
    | {"extern_weak", "linkonce_odr", "weak_odr", "external"}
)


class Global(User):
    """A function, variable or alias. As a value, it is the address."""

    linkage = Tracked[str]()  # "" is external linkage, on anything but a variable's declaration.
    qualifiers = Tracked[tuple[str, ...]]()  # What follows the linkage: `dso_local`, `hidden`...
    module: Module
    text: str | None = None  # How it prints. An edit forgets this.

    def __init__(self, name: str, space: int = 0) -> None:
        super().__init__(PointerType(space), (), name)
        self.linkage = ""
        self.qualifiers = ()
        self.loader: Callable[[], None] | None = None  # Parses the part that is still text.

    @property
    def reference(self) -> str:
        return f"@{self.name}"

    @property
    def symbol(self) -> str:
        """The name without quotes or escapes."""
        return readable(self.name)

    @property
    def is_local(self) -> bool:
        """Whether other modules cannot name it."""
        return self.linkage in ("private", "internal")

    def load(self) -> None:
        """Parse the body or initializer, unless that has been done."""
        if self.loader is not None:
            loader, self.loader, text = self.loader, None, self.text
            revision = self.module.revision
            loader()
            self.text, self.module.revision = text, revision  # To parse is not to edit.

    def load_users(self) -> None:
        self.module.load_mentions_of(self)

    def edited(self) -> None:
        self.text = None
        if hasattr(self, "module"):
            self.module.edited()


class Variable(Global):
    is_constant = Tracked[bool]()
    trailer = Tracked[str]()  # All that follows the initializer, as in ", align 4".

    def __init__(self, name: str, value_type: Type, space: int = 0) -> None:
        super().__init__(name, space)
        self.qualifiers = (f"addrspace({space})",) if space else ()
        self.value_type = value_type
        self.is_constant = False
        self.trailer = ""

    @property
    def initializer(self) -> Value | None:
        self.load()
        return self.operands[0] if self.operands else None

    @initializer.setter
    def initializer(self, value: Value) -> None:
        self.load()
        self.set_operands((value,))

    @property
    def align(self) -> int:
        for option in self.trailer.split(", "):
            if option.startswith("align "):
                return int(option.split()[1])
        return self.module.layout.alignment(self.value_type)

    @align.setter
    def align(self, bytes_: int) -> None:
        self.load()
        options = [each for each in self.trailer.split(", ") if not each.startswith("align ")]
        attachments = (at for at, each in enumerate(options) if each.startswith("!"))
        options.insert(next(attachments, len(options)), f"align {bytes_}")
        self.trailer = ", ".join(options)


class Alias(Global):
    """An alias or ifunc: text with holes for the globals that it mentions."""

    pieces: tuple[str, ...] = ()
