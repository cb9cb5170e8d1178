"""Bogey: sensor odds for space role-playing games."""
