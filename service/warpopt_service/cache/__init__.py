"""Keeps results, on disk or in Redis. Whatever goes wrong with a store is a miss, not an error."""
