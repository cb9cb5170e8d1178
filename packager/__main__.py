"""Usage: `./run app [FILE]`. FILE defaults to output/bogey.html."""

import sys
from pathlib import Path

from generator.file_io import write_atomically
from packager.page import render_page
from packager.sources import ROOT

path = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "output" / "bogey.html"
page = render_page().encode()
path.parent.mkdir(parents=True, exist_ok=True)
write_atomically(path, page)
print(f"Wrote {path} ({len(page) / 1e6:.1f} MB). Open it in a browser.")
