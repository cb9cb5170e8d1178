"""The paper sizes that pages and sheets are laid out for."""

from typing import NamedTuple


class PaperSize(NamedTuple):
    # In points, in portrait orientation.
    width: float
    height: float
    # The value of `paperSize` in a worksheet's page setup.
    excel_code: int


PAPER_SIZES = {"letter": PaperSize(612.0, 792.0, 1), "a4": PaperSize(595.3, 841.9, 9)}
DEFAULT_PAPER = "letter"
