"""Tests a rewrite, by simulating the module before and after it on the same invented inputs."""

from warpopt.verification.verdicts import verify

__all__ = ["verify"]
