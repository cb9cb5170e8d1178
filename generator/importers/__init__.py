"""Conversion of third-party ship formats to catalog ships."""
