"""Export of a ruleset, its ships and its scenes into the tracker page."""
