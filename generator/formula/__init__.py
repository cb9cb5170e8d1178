"""Rules as expressions, which each backend evaluates or translates."""
