"""Passes on structs that are passed by value."""
