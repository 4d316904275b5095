"""The Foundry module's files, its manifest and its zip."""

import io
import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from companion import __version__
from companion.shipped import shipped

MANIFEST = "module.json"
FOLDERS = ("dist", "templates")
"""Listed, so that nothing else that lies in a checkout is ever served."""


@cache
def module_files() -> dict[str, Path]:
    """Each file by its path within the module, apart from the manifest."""
    root = shipped("foundry-module")
    found = (file for folder in FOLDERS for file in sorted((root / folder).rglob("[!.]*")))
    files = {file.relative_to(root).as_posix(): file for file in found if file.is_file()}
    return files | {"LICENSE": shipped("LICENSE"), "NOTICE": shipped("NOTICE")}


def manifest(address: str) -> dict[str, Any]:
    """The manifest for a Foundry that reaches the service at `address`."""
    return {
        **json.loads((shipped("foundry-module") / MANIFEST).read_bytes()),
        "version": __version__,
        "manifest": f"{address}/{MANIFEST}",
        "download": f"{address}/module.zip",
    }


@lru_cache(maxsize=4)
def zipped(address: str) -> bytes:
    """Foundry looks for updates at the manifest inside the zip, so that has the address too."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(MANIFEST, json.dumps(manifest(address), indent=2))
        for name, file in module_files().items():
            archive.write(file, name)
    return buffer.getvalue()
