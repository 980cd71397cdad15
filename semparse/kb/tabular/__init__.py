"""An ontology derived from a database's tables."""
