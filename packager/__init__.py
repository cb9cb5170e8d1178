"""Packaging of the app as one HTML file. `./run app` runs it."""
