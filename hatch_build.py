"""Adds what a checkout lacks to a build: the bundles, and the notices for the module."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUNDLES = ("foundry-module/dist", "companion/web/dist")
SOURCES = ("bundling", "foundry-module", "companion/web")


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # it reads the checkout itself, and a copy would go stale
        root = Path(self.root)
        # An sdist and the image's build come with their bundles. A checkout's may be out of date.
        if (root / ".git").exists() or not all((root / each).exists() for each in BUNDLES):
            _bundle(root)
        if self.target_name == "wheel":
            for name in ("LICENSE", "NOTICE"):
                build_data["force_include"][name] = f"companion/{name}"


def _bundle(root: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit(
            "Building Companion from source needs npm, to bundle the Foundry module and the web "
            "page. Install Node.js 20 or later (https://nodejs.org), and try again."
        )
    if (root / "node_modules/esbuild").exists():
        subprocess.run([npm, "run", "build"], cwd=root, check=True)
        return
    # Elsewhere, because `npm ci` would empty a developer's node_modules.
    with TemporaryDirectory() as scratch:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(root / name, scratch)
        for folder in SOURCES:
            shutil.copytree(root / folder, Path(scratch, folder))
        install = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit"]
        subprocess.run(install, cwd=scratch, check=True)
        subprocess.run([npm, "run", "build"], cwd=scratch, check=True)
        for folder in BUNDLES:
            shutil.rmtree(root / folder, ignore_errors=True)
            shutil.copytree(Path(scratch, folder), root / folder)
