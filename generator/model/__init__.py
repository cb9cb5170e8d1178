"""What a ruleset declares, and queries and scenes under it. Nothing here describes a page."""
