"""The game page: core first, then the system, then modules, as their manifests list them.

Source: common/packages/base-package.d.mts. Every script under core/ is loaded, so a new concept
is a new file there.
"""

import json
from pathlib import Path

from companion import __version__

STANDIN = Path(__file__).parent
CHECKOUT = STANDIN.parent.parent
MODULE = CHECKOUT / "foundry-module"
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
        *(f"/standin/{name}" for name in listed("core", "*.mjs")),
        *(f"{p['url']}/{path}" for p in [system, *modules] for path in p.get("esmodules", [])),
    ]
    template = (STANDIN / "game.html").read_text(encoding="utf-8")
    return template.replace("<!-- styles -->", f"<style>{''.join(styles)}</style>").replace(
        "<!-- scripts -->", "".join(f'<script type="module" src="{s}"></script>' for s in scripts)
    )
