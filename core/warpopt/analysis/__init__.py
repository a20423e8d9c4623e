"""Analyses answer questions about the IR and never edit it. Each question has one home."""
