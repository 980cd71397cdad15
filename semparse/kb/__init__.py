"""The knowledge base: an ontology of Horn rules over SQLite tables, compiled to SQL."""
