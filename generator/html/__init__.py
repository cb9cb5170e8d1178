"""Rendering of tables and charts as HTML."""
