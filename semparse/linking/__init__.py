"""Ties a question's words to a database's tables, columns and cells, and finds the joins."""
