"""The declarations of a ruleset, and its queries and scenes. Nothing here describes a page."""
