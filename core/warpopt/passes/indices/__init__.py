"""Passes on index arithmetic: its signs, its width and its multiplications."""
