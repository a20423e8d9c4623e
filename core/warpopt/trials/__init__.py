"""Compiles a module again with something changed, and measures what that did to each kernel."""
