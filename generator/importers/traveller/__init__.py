"""Traveller text formats: Mongoose 2e sheets, paragraphs and High Guard profiles."""
