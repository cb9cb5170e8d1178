"""Parsing and validation of catalogs, queries and scenes."""
