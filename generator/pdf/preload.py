"""Imports WeasyPrint, for a process from which workers are forked. They report any failure."""

from contextlib import suppress

from generator.pdf.pango import PangoUnavailableError, require_pango

# `layout` must wait for the fork: it creates a font map, for which Pango may start a thread.
with suppress(PangoUnavailableError):
    require_pango()
