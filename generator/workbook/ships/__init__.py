"""The sheets that list ships, and the selection of a ship by name."""
