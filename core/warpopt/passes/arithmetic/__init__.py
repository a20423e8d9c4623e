"""Passes on arithmetic."""
