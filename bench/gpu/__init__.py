"""Checks and times the corpus on a GPU. All but `build` needs only NumPy and CuPy."""


class GpuError(Exception):
    """The benchmark cannot go on. The message is meant for whoever runs it."""
