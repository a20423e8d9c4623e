"""Passes on copies, alignment and the width of accesses."""
