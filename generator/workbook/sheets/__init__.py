"""The visible sheets, apart from those of ships."""
