"""The Lookup sheet: one query, its answer, its steps, and the same query across range."""
