"""Shift-reduce search, and the protocol through which it is scored."""
