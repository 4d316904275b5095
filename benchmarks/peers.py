"""The servers that Companion is compared with. They come from a folder outside the project."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks import dialects
from benchmarks.servers import Server
from benchmarks.stage import SCRATCH


class Peer(Server):
    def __init__(self, name: str, dialect: dialects.Dialect, script: Path, *flags: str) -> None:
        self.name = name
        self.environment = {"NODE_ENV": "production"}
        self.dialect = dialect
        self._script = script
        self._flags = flags

    def command(self, port: int, data: Path) -> list[str]:
        program = sys.executable if self._script.suffix == ".py" else "node"
        return [program, str(self._script), str(port), str(data), *self._flags]


@dataclass(frozen=True)
class Peers:
    floor: Peer
    boardgame: Peer
    leveldb: Peer
    slow_disk: Path
    """A library to preload, which adds 5 ms to each fsync."""


def install_peers(source: Path) -> Peers:
    """Copy the folder to scratch space and build it there."""
    folder = SCRATCH / "peers"
    for file in filter(Path.is_file, source.rglob("*")):  # not copytree: the source is read-only
        copy = folder / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    node, slow_disk = folder / "node", folder / "slowsync.so"
    subprocess.run(["npm", "install", "--silent", "--no-audit"], cwd=node, check=True)
    subprocess.run(["cc", "-shared", "-fPIC", "-o", slow_disk, folder / "slowsync.c"], check=True)
    return Peers(
        Peer("aiohttp alone (floor)", dialects.Floor(), folder / "floor.py", "aiohttp", "uvloop"),
        Peer("boardgame.io, in memory", dialects.BoardgameIo(), node / "peer_bgio.js", "mem"),
        Peer("socket.io, synced LevelDB", dialects.SocketIo(), node / "peer_level.js", "sync"),
        slow_disk,
    )
