"""Values, their users, and the use lists that tie the two together."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from warpopt.ir.types import VOID, Type

T = TypeVar("T")


class Tracked(Generic[T]):
    """A field whose assignment tells its owner that it was edited.

    This is how printed text and analyses go stale by themselves. At run time it has no
    `__get__`, so reading it costs what a plain attribute costs.
    """

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, owner: Value, value: T) -> None:
        owner.__dict__[self._name] = value
        owner.edited()

    if TYPE_CHECKING:

        def __get__(self, owner: object, class_: type | None = None) -> T: ...


class _Spelt(Tracked[T]):
    """A field that the users of its owner print too."""

    def __set__(self, owner: Value, value: T) -> None:
        owner.load_users()
        super().__set__(owner, value)
        for user, _ in owner._uses:
            user.edited()


class Use(NamedTuple):
    """One operand of one user."""

    user: User
    position: int

    def set(self, value: Value) -> None:
        self.user.set_operand(self.position, value)


class Value:
    """Anything that can be an operand. Values compare by identity."""

    keeps_uses = True
    type = _Spelt[Type]()  # Whoever changes it sees to it that the users still make sense.
    name = _Spelt[str]()  # As printed, without the sigil.

    def __init__(self, type_: Type, name: str = "") -> None:
        vars(self).update(type=type_, name=name)
        self._uses: dict[tuple[User, int], None] = {}  # An ordered set: results must be repeatable.

    def __repr__(self) -> str:
        return f"{self.type} {self.reference}"

    @property
    def reference(self) -> str:
        """How an operand spells this value."""
        return f"%{self.name}"

    @property
    def uses(self) -> list[Use]:
        """A snapshot of the uses. Debug records are left out: they must never sway a pass."""
        self.load_users()
        return [Use(*use) for use in self._uses if not isinstance(use[0], DebugRecord)]

    @property
    def is_used(self) -> bool:
        self.load_users()
        return any(not isinstance(user, DebugRecord) for user, _ in self._uses)

    @property
    def users(self) -> list[User]:
        """A snapshot of the users, each once."""
        self.load_users()
        return list({user: None for user, _ in self._uses if not isinstance(user, DebugRecord)})

    @property
    def debug_users(self) -> list[DebugRecord]:
        self.load_users()
        return [user for user, _ in self._uses if isinstance(user, DebugRecord)]

    def replace_uses(self, replacement: Value, but: User | None = None) -> None:
        """Make every user and debug record, except `but`, refer to the replacement."""
        self.load_users()
        for user, position in list(self._uses):
            if user is not but:
                user.set_operand(position, replacement)

    def load_users(self) -> None:
        """Parse whatever is still text and may use this value."""

    def edited(self) -> None:
        """Note that this value no longer prints as it did."""


class User(Value):
    """A value that has operands."""

    def __init__(self, type_: Type, operands: Iterable[Value], name: str = "") -> None:
        super().__init__(type_, name)
        self.operands: tuple[Value, ...] = ()
        self._link(operands)

    def _link(self, operands: Iterable[Value]) -> None:
        self.operands = tuple(operands)
        for position, operand in enumerate(self.operands):
            if operand.keeps_uses:
                operand._uses[self, position] = None

    def set_operand(self, position: int, value: Value) -> None:
        self.operands[position]._uses.pop((self, position), None)
        self.operands = (*self.operands[:position], value, *self.operands[position + 1 :])
        if value.keeps_uses:
            value._uses[self, position] = None
        self.edited()

    def set_operands(self, operands: Iterable[Value]) -> None:
        for position, operand in enumerate(self.operands):
            operand._uses.pop((self, position), None)
        self._link(operands)
        self.edited()


def weave(pieces: tuple[str, ...], operands: tuple[Value, ...]) -> str:
    """Print text that was kept as the pieces between its operands."""
    references = [operand.reference for operand in operands] + [""]
    return "".join(piece + reference for piece, reference in zip(pieces, references, strict=True))


class DebugRecord(User):
    """A `#dbg_value` or the like. It belongs to the instruction that follows it."""

    owner: Value | None = None

    def __init__(self, pieces: Iterable[str], operands: Iterable[Value]) -> None:
        super().__init__(VOID, operands)
        self.pieces = tuple(pieces)  # The text around the operands and their types.

    def edited(self) -> None:
        if self.owner is not None:
            self.owner.edited()
