"""The page at `/`, and the same report as a file."""
