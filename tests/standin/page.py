"""The game page: core first, then the system, then modules, as their manifests list them.

Source: common/packages/base-package.d.mts. Every script under core/ is loaded, so a new concept
is a new file there.
"""

import json
import subprocess
from functools import cache
from pathlib import Path

from companion import __version__

STANDIN = Path(__file__).parent
CHECKOUT = STANDIN.parent.parent
MODULE = CHECKOUT / "foundry-module"
ESBUILD = CHECKOUT / "node_modules/.bin/esbuild"
ICONS = CHECKOUT / "node_modules/@fortawesome/fontawesome-free"


def package(manifest, url):
    return {**json.loads(manifest.read_text(encoding="utf-8")), "url": url}


def system_package(system):
    return package(STANDIN / "systems" / system / "system.json", f"/systems/{system}")


def dnd5e_6():
    manifest = system_package("dnd5e")
    return manifest | {"version": "6.0.6", "esmodules": [*manifest["esmodules"], "version-6.mjs"]}


def a5e_1_4():
    manifest = system_package("a5e")
    return manifest | {
        "version": "1.4.7",
        "esmodules": [*manifest["esmodules"], "version-1-4.mjs"],
        "documentTypes": {"RegionBehavior": {"difficultTerrain": {}}},
    }


def module_package():
    """The service adds the version to the manifest that it serves."""
    return {**package(MODULE / "module.json", "/modules/companion"), "version": __version__}


def listed(folder, pattern):
    return sorted(
        p.relative_to(STANDIN / folder).as_posix() for p in (STANDIN / folder).rglob(pattern)
    )


@cache
def joined(folder, *scripts):
    """The scripts as one, with all their exports. Fetching each would double a seat's cost."""
    options = ["--bundle", "--format=esm", "--keep-names", "--external:/standin/*"]
    entry = "".join(f'export * from "./{name}";' for name in scripts)
    return subprocess.check_output([ESBUILD, *options], input=entry.encode(), cwd=STANDIN / folder)


def core_script():
    return joined("core", *listed("core", "*.mjs"))


def system_script(system):
    scripts = system.get("esmodules")
    return joined(system["url"].lstrip("/"), *scripts) if scripts else b""


def style_imports(manifest, layer):
    for style in manifest.get("styles", []):
        entry = {"src": style} if isinstance(style, str) else style
        yield f'@import "{manifest["url"]}/{entry["src"]}" layer({entry.get("layer", layer)});'


def game_page(system, modules):
    styles = [
        "@layer icons, core, system, modules;",
        '@import "/icons/css/all.min.css" layer(icons);',
        *(f'@import "/styles/{name}" layer(core);' for name in listed("styles", "*.css")),
        *style_imports(system, "system"),
        *(line for module in modules for line in style_imports(module, "modules")),
    ]
    scripts = [
        "/core.mjs",
        "/system.mjs",
        *(f"{p['url']}/{path}" for p in modules for path in p.get("esmodules", [])),
    ]
    imports = {f"/standin/{name}": "/core.mjs" for name in listed("core", "*.mjs")}
    tags = [
        f'<script type="importmap">{json.dumps({"imports": imports})}</script>',
        *(f'<script type="module" src="{script}"></script>' for script in scripts),
    ]
    template = (STANDIN / "game.html").read_text(encoding="utf-8")
    return template.replace("<!-- styles -->", f"<style>{''.join(styles)}</style>").replace(
        "<!-- scripts -->", "".join(tags)
    )
