"""The commands that compile: through a service, or on this machine. They load neither."""
