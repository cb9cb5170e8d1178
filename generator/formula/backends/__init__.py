"""Translations of expressions. Each backend has its own table of operators."""
