"""Passes that prove where pointers point, and which loads nobody writes."""
