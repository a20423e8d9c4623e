"""LLVM itself. `native` is the only module that imports llvmlite."""
