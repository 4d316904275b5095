"""Adds what a checkout's folders lack to a build: lit-html, and the notices for the module."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

VENDOR = "foundry-module/vendor"


class ModuleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # it reads the checkout itself, and a copy would go stale
        root = Path(self.root)
        if not (root / VENDOR / "lit-html.js").exists():
            _vendor(root)
        if self.target_name == "wheel":
            for name in ("LICENSE", "NOTICE"):
                build_data["force_include"][name] = f"companion/{name}"


def _vendor(root: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit(
            "Building Companion from source needs npm, to fetch lit-html for the Foundry module. "
            "Install Node.js 20 or later (https://nodejs.org), and try again."
        )
    # Elsewhere, because `npm ci` would empty a developer's node_modules.
    with TemporaryDirectory() as scratch:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(root / name, scratch)
        subprocess.run([npm, "ci", "--omit=dev", "--no-audit"], cwd=scratch, check=True)
        subprocess.run([npm, "run", "vendor"], cwd=scratch, check=True)
        shutil.copytree(Path(scratch, VENDOR), root / VENDOR, dirs_exist_ok=True)
