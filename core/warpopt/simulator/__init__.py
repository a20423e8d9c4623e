"""Runs kernels on the CPU, by interpreting the IR model. No user's code ever runs natively."""

from warpopt.simulator.device import Device
from warpopt.simulator.stops import BudgetError, FaultError, StopError, UnmodelledError
from warpopt.simulator.threads import Order, Shape

__all__ = ["BudgetError", "Device", "FaultError", "Order", "Shape", "StopError", "UnmodelledError"]
