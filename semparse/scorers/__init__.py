"""The scorers that choose among readings."""
