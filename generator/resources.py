"""The locations and names of Bogey's own files."""

from pathlib import Path

PACKAGE_DIRECTORY = Path(__file__).resolve().parent
CATALOG_DIRECTORY = "ship_catalog"
# The sheets of a generated workbook, in order. The catalog reader must recognise them too.
SHEET_TITLES = (
    *("Lookup", "Contacts", "Upgrades", "Ships", "Scene ships", "Targets", "House rules"),
    *(
        "Tables",
        "General odds",
        "Bundled ships",
        "Ship names",
        "Lists",
        "Checks",
        "Working",
        "Dice",
    ),
)


def get_resource_directory(name: str) -> Path:
    """Return the directory `name`, which is inside the package in a wheel, and else beside it."""
    packaged = PACKAGE_DIRECTORY / name
    return packaged if packaged.is_dir() else PACKAGE_DIRECTORY.parent / name


def get_default_catalog_path() -> Path:
    """Return `./ship_catalog` if it exists, and otherwise the bundled catalog."""
    local = Path(CATALOG_DIRECTORY)
    return local if local.is_dir() else get_resource_directory(CATALOG_DIRECTORY)
