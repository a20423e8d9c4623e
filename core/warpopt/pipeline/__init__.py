"""Pipelines: their syntax, their steps, and the driver that runs them."""
