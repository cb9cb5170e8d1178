"""One reader for each file format. Each returns raw values with their locations."""
