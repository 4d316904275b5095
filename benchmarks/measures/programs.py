"""How long the `companion` command keeps someone waiting."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.plan import Home, Plan
from benchmarks.servers import SERVICE, without_settings
from benchmarks.stage import data_folder
from benchmarks.timing import Stopwatch, judge, row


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
    """each subcommand once, and at both sizes unless it reads every row"""
    watch, sizes = Stopwatch(), await plan.sizes()
    for home in sizes.values():
        await _run_the_quick(home, watch)
    await _run_the_thorough(sizes["small"], watch)
    row("seconds", ("small", "large"))
    _show(watch)
    judge("seconds, the slowest", max(map(max, watch.wall.values())) / 1_000, "at most", 1)


async def copying(plan: Plan) -> None:
    """the subcommands that read every row, with a million outcomes (minutes; only if named)"""
    await _run_the_thorough(await plan.large(), watch := Stopwatch())
    row("seconds", ("large",))
    _show(watch)


async def _run_the_quick(home: Home, watch: Stopwatch) -> None:
    run, (campaign, tokens) = partial(_run, watch, home.data), home.invitation
    for name in ("--version", "commands", "campaign list", "setup", "pair"):
        run(name)
    async with SERVICE.running(home.data) as running:
        address = f"http://127.0.0.1:{running.port}"
        signing_in = (f"--campaign={campaign}", f"--token={tokens[-1]}", f"--url={address}")
        run("call", "check.roll", "character=hero0", "skill=survival", *signing_in)


async def _run_the_thorough(home: Home, watch: Stopwatch) -> None:
    """What would spoil the campaign for later measures is done to an imported copy."""
    async with SERVICE.running(home.data) as running:
        _run(watch, home.data, "doctor", f"--port={running.port}")
    with data_folder() as folder:
        backup, export, copy = (Path(folder, name) for name in ("backup", "export", "copy"))
        _run(watch, home.data, "backup", backup)
        _run(watch, home.data, "campaign export", export)
        _run(watch, copy, "campaign import", export)
        _run(watch, copy, "restore", backup, "--yes")
        _run(watch, copy, "revoke")
        _run(watch, copy, "campaign create", "Another")


def _run(watch: Stopwatch, data: Path, name: str, *args: object) -> None:
    command = [sys.executable, "-m", "companion", *name.split(), *map(str, args)]
    settings = without_settings() | {"COMPANION_DATA": str(data)}
    with watch.timing(name):
        done = subprocess.run(command, env=settings, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"companion {name} failed: {done.stdout}{done.stderr}")


def _show(watch: Stopwatch) -> None:
    for name, times in watch.wall.items():
        row(name, [each / 1_000 for each in times])
