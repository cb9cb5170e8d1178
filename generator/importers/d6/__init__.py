"""Star Wars D6 stat blocks."""
