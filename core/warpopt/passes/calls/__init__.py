"""Passes on calls."""
