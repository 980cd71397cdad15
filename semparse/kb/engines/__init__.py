"""DuckDB and PostgreSQL, which run the queries on the data that they hold."""
