"""Actors exported from Foundry VTT."""
