"""Writes the module's types and the protocol reference. With --check, fails if they are stale."""

import json
import subprocess
import sys
from pathlib import Path

from companion.server.reference import reference
from companion.server.schema import wire_schema

ROOT = Path(__file__).parents[1]
TYPES = "types/wire.d.ts"
BIOME = "node_modules/@biomejs/biome/bin/biome"


def generated() -> dict[str, str]:
    types = _node("bundling/wire-types.mjs", given=json.dumps(wire_schema()))
    return {
        TYPES: _node(BIOME, "format", f"--stdin-file-path={TYPES}", given=types),
        "docs/commands.md": reference(),
    }


def _node(*arguments: str, given: str) -> str:
    return subprocess.check_output(["node", *arguments], input=given, encoding="utf-8", cwd=ROOT)


def main() -> None:
    for name, text in generated().items():
        if "--check" not in sys.argv:
            (ROOT / name).write_bytes(text.encode())
        elif (ROOT / name).read_text(encoding="utf-8") != text:
            sys.exit(f"{name} is behind the Python code. Run: make generate")


if __name__ == "__main__":
    main()
