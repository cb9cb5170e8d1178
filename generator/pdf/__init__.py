"""Rendering of HTML as PDF, and merging of PDFs."""
