"""Speed, measured beside the alternatives. Run it with `./run benchmark`."""
