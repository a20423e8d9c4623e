"""The HTTP service around the compiler, and the `warpopt` command."""
