"""Rendering of a ruleset and a catalog as an Excel workbook with live formulas."""
