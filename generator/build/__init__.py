"""Planning, rendering and safe installation of output files."""
