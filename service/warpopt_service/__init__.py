"""The web service around the compiler, and the `warpopt` command. None of it is public API."""
