"""The built module and web page, and the sources that they are built from."""

import shutil
import subprocess
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]


def build():
    """Builds what ships from the sources as they are now. It takes less than a second."""
    node = shutil.which("node") or "node"
    subprocess.run([node, "bundling/build.mjs"], cwd=CHECKOUT, check=True)


def source(path):
    """One script of the checkout as a browser can import it from /sources/.

    The bundle exports nothing, so a test of one function loads a second copy of it this way.
    """
    script = (CHECKOUT / path).read_text(encoding="utf-8")
    script = script.replace('from "lit-html"', 'from "lit-html/lit-html.js"')
    return script.replace('from "lit-html/', 'from "/sources/node_modules/lit-html/')
