"""The module under compilation, in the two forms that steps work on."""

from __future__ import annotations

from collections.abc import Callable

from warpopt.ir import Module, parse_module, print_module
from warpopt.llvm.native import NativeModule


class Program:
    """Keeps our model and LLVM's module in step, by way of text, converting only on need."""

    is_nvvm_ir = False  # Whether it was written for libNVVM, whose options it does not show.

    def __init__(self, native: NativeModule) -> None:
        self._native = native
        self._model: Module | None = None
        self._is_canonical = True  # Whether LLVM printed the text.
        self._is_fresh = False  # Whether LLVM's module is just as parsed from text.
        self.text = native.text()

    @property
    def model(self) -> Module:
        if self._model is None:
            self._model = parse_module(self.text)
        return self._model

    def accept_edits(self) -> bool:
        """Take over what was done to the model, and say whether anything was.

        Raises LlvmError if the result is not valid IR.
        """
        text = print_module(self.model)
        if text == self.text:
            return False
        self._native, self.text, self._is_canonical = NativeModule(text), text, False
        self._is_fresh = True
        return True

    def restore(self, text: str) -> None:
        """Go back to an earlier text."""
        self._model = parse_module(text)
        self.accept_edits()

    def canonicalize(self) -> None:
        """Let LLVM number and order the text its way, so that its next change stands out."""
        if not self._is_canonical:
            self._take_text()

    def run_llvm(self, action: Callable[[NativeModule], None]) -> bool:
        """Let LLVM work on the module, and say whether the text changed."""
        action(self._native)
        self._is_fresh = False
        if is_changed := self._take_text():
            self._native.verify()
        return is_changed

    def for_codegen(self) -> NativeModule:
        """LLVM's module as parsed from the text, so that the IR gives the same assembly anywhere:
        the order of use lists sways codegen. No step can follow this."""
        return self._native if self._is_fresh else NativeModule(self.text, is_trusted=True)

    def _take_text(self) -> bool:
        text, self._is_canonical = self._native.text(), True
        if text == self.text:
            return False
        self.text, self._model = text, None
        return True
