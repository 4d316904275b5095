"""How long the `companion` command keeps someone waiting."""

import subprocess
import sys
from pathlib import Path
from statistics import median

from benchmarks.plan import Home, Plan
from benchmarks.servers import SERVICE, without_settings
from benchmarks.stage import data_folder
from benchmarks.timing import Stopwatch, judge, row

_COPYING = ("backup", "campaign export", "campaign import", "restore", "doctor")
"""These read every row, so their time grows with the campaign."""


async def start(plan: Plan) -> None:
    """from the command to listening"""
    seconds = []
    with data_folder() as data:
        for _ in range(6):
            async with SERVICE.running(Path(data)) as running:
                seconds.append(running.start_seconds)
    judge("seconds, creating the database", seconds[0], "at most", 1)
    judge("seconds, median of 5 later starts", median(seconds[1:]), "at most", 1)


async def cli(plan: Plan) -> None:
    """each subcommand, once at both sizes"""
    watch = Stopwatch()
    for home in (await plan.sizes()).values():
        await _run_each(home, watch)
    row("seconds", ("small", "large"))
    for name, times in watch.wall.items():
        row(name, [each / 1_000 for each in times])
    quick = [max(times) for name, times in watch.wall.items() if name not in _COPYING]
    judge("seconds, the slowest that does not read every row", max(quick) / 1_000, "at most", 1)


async def _run_each(home: Home, watch: Stopwatch) -> None:
    """What would spoil the campaign for later measures is done to an imported copy."""
    campaign, tokens = home.invitation

    def run(name: str, *args: object, data: Path = home.data) -> None:
        command = [sys.executable, "-m", "companion", *name.split(), *map(str, args)]
        settings = without_settings() | {"COMPANION_DATA": str(data)}
        with watch.timing(name):
            done = subprocess.run(command, env=settings, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"companion {name} failed: {done.stdout}{done.stderr}")

    for name in ("--version", "commands", "campaign list", "setup", "pair"):
        run(name)
    async with SERVICE.running(home.data) as running:
        address = f"http://127.0.0.1:{running.port}"
        signing_in = (f"--campaign={campaign}", f"--token={tokens[-1]}", f"--url={address}")
        run("call", "check.roll", "character=hero0", "skill=survival", *signing_in)
        run("doctor", f"--port={running.port}")
    with data_folder() as folder:
        backup, export, copy = (Path(folder, name) for name in ("backup", "export", "copy"))
        run("backup", backup)
        run("campaign export", export)
        run("campaign import", export, data=copy)
        run("restore", backup, "--yes", data=copy)
        run("revoke", data=copy)
        run("campaign create", "Another", data=copy)
