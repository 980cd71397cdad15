"""Combinatory Categorial Grammar: categories, combinators, lexicons and derivations."""
