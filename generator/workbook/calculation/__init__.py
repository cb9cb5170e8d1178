"""The sheets that validate the inputs and evaluate the rules for the visible ones."""
