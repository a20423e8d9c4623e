"""The HTTP interface. This process never loads LLVM or parses IR."""
