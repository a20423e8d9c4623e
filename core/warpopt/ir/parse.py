"""Turns a module that LLVM printed into the model. Bodies and initializers wait until asked for."""

from __future__ import annotations

import re
from functools import partial

from warpopt.ir.attributes import Attributes
from warpopt.ir.function import Argument, Function
from warpopt.ir.globals import LINKAGES, Alias, Global, Variable
from warpopt.ir.metadata import Metadata
from warpopt.ir.module import Module
from warpopt.ir.names import NAME
from warpopt.ir.parse_body import is_convention, parse_body
from warpopt.ir.printer import UNKNOWN_INTRINSIC
from warpopt.ir.scanner import Scanner

_QUALIFIERS = ("dso_local", "hidden", "protected", "dllimport", "dllexport")

_FIRST_ITEM = re.compile(r"^(?:@|define |declare |; (?!ModuleID)|attributes #|!)", re.MULTILINE)
_GROUP = re.compile(r"^attributes (#\d+) = \{ ?(.*?) ?\}$", re.MULTILINE)
_GLOBAL = re.compile(rf"@({NAME})")
_LOCAL = re.compile(rf"%({NAME})")
_ATTACHMENT = re.compile(r" !([^ ]+) (!\d+)")
_ATTACHMENTS = re.compile(rf"(?:{_ATTACHMENT.pattern})*")
_AFTER_ARGUMENTS = re.compile(
    r"((?: (?:local_)?unnamed_addr)?(?: addrspace\((\d+)\))?)(?: (#\d+))?"
    rf"(.*?)({_ATTACHMENTS.pattern})(?: \{{)?$"
)
_SPACE = re.compile(r"addrspace\((\d+)\)")


def parse_module(text: str) -> Module:
    first = _FIRST_ITEM.search(text)
    at = first.start() if first else len(text)
    module = Module(text[: at - 1] if first and at else text[:at])
    for group in _GROUP.finditer(text, max(text.find("\nattributes #"), 0)):
        module.attribute_groups[group[1]] = Scanner(module, group[2]).attributes()

    functions = []
    start = at  # Of the item, with the comments above it.
    while at < len(text) and text[at] != "!":
        end = text.index("\n", at) + 1
        line = text[at : end - 1]
        if line.startswith("@"):
            module.add(_variable_or_alias(module, line)).text = text[start:end]
        elif line.startswith(("define ", "declare ")):
            function = module.add(_function(module, line))
            if line.startswith("define "):
                body_start, end = end, text.index("\n}\n", end) + 3
                function.body_text = text[body_start : end - 2]
                function.loader = partial(parse_body, function, function.body_text)
            function.is_unknown_intrinsic = UNKNOWN_INTRINSIC in text[start:at]
            functions.append((function, text[start:end]))
        at = end
        if not line.startswith(";"):
            start = at
    module.metadata = Metadata(text[at:])
    for function, function_text in functions:
        if "@" in function.trailer:  # A personality or prefix, whose globals count as used.
            function.set_operands(Scanner(module).globals_in(function.trailer)[1])
        function.text = function_text
    return module


def _set_linkage(item: Global, words: tuple[str, ...]) -> None:
    if words and words[0] in LINKAGES:
        item.linkage, words = words[0], words[1:]
    item.qualifiers = words


def _variable_or_alias(module: Module, line: str) -> Global:
    scanner = Scanner(module, line)
    name = scanner.take(_GLOBAL)[1]
    scanner.expect(" = ")
    after_name = scanner.at
    *words, kind = scanner.keywords()
    value_type = scanner.type()
    item: Global
    if kind in ("alias", "ifunc"):
        space = _SPACE.findall(line.split('"')[-1]) if "addrspace(" in line else []
        item = Alias(name, int(space[-1]) if space else 0)
        item.loader = partial(_load_alias, item, line[after_name:])
    else:
        space = _SPACE.findall(" ".join(words))
        item = variable = Variable(name, value_type, int(space[0]) if space else 0)
        variable.is_constant = kind == "constant"
        if not scanner.sees(" #") and scanner.accept(" "):
            initializer, group = re.subn(r" #\d+$", "", scanner.skip_item())
            scanner.at = line.rindex(" #") if group else scanner.at
            variable.loader = partial(_load_initializer, variable, initializer)
        variable.trailer = line[scanner.at :]
    _set_linkage(item, tuple(words))
    return item


def _load_initializer(variable: Variable, text: str) -> None:
    variable.initializer = Scanner(variable.module, text).value(variable.value_type)


def _load_alias(alias: Alias, text: str) -> None:
    pieces, mentioned = Scanner(alias.module).globals_in(text)
    alias.pieces = tuple(pieces)
    alias.set_operands(mentioned)


def _function(module: Module, line: str) -> Function:
    scanner = Scanner(module, line)
    scanner.at = line.index(" ")
    attachments = scanner.take(_ATTACHMENTS)[0]  # A declaration has them here.
    scanner.expect(" ")
    words, return_type = scanner.keywords(), scanner.type()
    scanner.expect(" ")
    name = scanner.take(_GLOBAL)[1]
    scanner.expect("(")
    listed = scanner.items(partial(_argument, scanner), ")")
    placement, space, group, trailer, more, *_ = scanner.take(_AFTER_ARGUMENTS).groups()

    arguments = [argument for argument in listed if argument]
    function = Function(name, return_type, arguments, None in listed, int(space or 0))
    leading = tuple(word for word in words if word in LINKAGES or word in _QUALIFIERS)
    _set_linkage(function, leading)
    words = words[len(leading) :]
    if words and is_convention(words[0]):
        function.convention, words = words[0], words[1:]
    function.return_attributes = Attributes(words)
    function.placement, function.trailer = placement, trailer
    function.metadata = dict(_ATTACHMENT.findall(attachments + more))
    if group:
        function.attributes = module.attribute_groups[group]
    return function


def _argument(scanner: Scanner) -> Argument | None:
    if scanner.accept("..."):
        return None
    type_ = scanner.type()
    scanner.accept(" ")
    attributes, name = scanner.attributes(), scanner.find(_LOCAL)
    return Argument(type_, name[1] if name else "", attributes)
