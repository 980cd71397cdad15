"""Supertagging and parsing of open text, trained on a CCG treebank."""
