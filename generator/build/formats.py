"""The values of `--format`."""

FORMATS = ("pdf", "xlsx", "tracker", "html", "csv")
DEFAULT_FORMATS = FORMATS[:3]
