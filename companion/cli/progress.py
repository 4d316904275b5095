"""A bar that shows how a long run is going. It is drawn on standard error, for terminals alone."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.store.rows import Progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    from rich import progress  # commands that draw no bar start faster without it
    from rich.console import Console

    console = Console(stderr=True)
    with progress.Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        stages: dict[str, progress.TaskID] = {}

        def advance(doing: str, done: int, total: int | None) -> None:
            if doing not in stages:
                for finished in stages.values():
                    bar.remove_task(finished)
                stages.clear()
                stages[doing] = bar.add_task(doing, total=total)
            bar.update(stages[doing], completed=done, total=total)

        yield advance
