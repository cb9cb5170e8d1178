"""Rules that more than one ruleset uses."""
