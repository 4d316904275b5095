"""The commands that messages advise, written so that they run as shown from any folder."""

import os
import shlex
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path
from subprocess import list2cmdline

_WITH_AN_ADDRESS = ("serve", "setup", "doctor")
_WITH_THE_SERVICE_STOPPED = ("serve", "restore")


@dataclass(frozen=True)
class Invocation:
    """What another command needs, in order to reach the same campaigns as this process."""

    storage: tuple[str, ...] = ()
    address: tuple[str, ...] = ()
    compose_service: str | None = None

    def words(self, subcommand: str, *arguments: str) -> list[str]:
        if self.compose_service:  # its settings come with the container
            stopped = subcommand in _WITH_THE_SERVICE_STOPPED
            service = self.compose_service
            way_in = ("run", "--rm", service) if stopped else ("exec", service, "companion")
            return ["docker", "compose", *way_in, subcommand, *arguments]
        address = self.address if subcommand in _WITH_AN_ADDRESS else ()
        return [*_program(), subcommand, *arguments, *self.storage, *address]


_current = Invocation()


def invoked_as(invocation: Invocation) -> None:
    global _current
    _current = invocation


def command_line(subcommand: str, *arguments: str | Path) -> str:
    words = _current.words(subcommand, *map(str, arguments))
    return list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _program() -> list[str]:
    """By its whole path, since this process's PATH need not be the reader's."""
    script = Path(sysconfig.get_path("scripts")) / f"companion{sysconfig.get_config_var('EXE')}"
    return [str(script)] if script.exists() else [sys.executable, "-m", "companion"]
