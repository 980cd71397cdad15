"""Typed lambda calculus: terms, types, normal form and notations."""
