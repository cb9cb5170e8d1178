"""The values of `--format`."""

DEFAULT_FORMATS = ("pdf", "xlsx", "tracker")
FORMATS = (*DEFAULT_FORMATS, "html", "csv")
