"""Tries the changes that a kernel's author could make, and reports those that helped."""
