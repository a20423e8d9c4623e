"""From what a user sent to one verified module in LLVM 22's dialect, and its target."""
