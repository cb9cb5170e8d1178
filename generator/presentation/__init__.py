"""What a page shows, independent of the medium: cells, tables and charts."""
