"""Taking times, and saying how a figure stands against its target."""

import operator
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

_BOUNDS = {"at least": operator.ge, "at most": operator.le}


class Stopwatch:
    """Milliseconds by the name of what took them."""

    def __init__(self) -> None:
        self.wall: defaultdict[str, list[float]] = defaultdict(list)
        self.cpu: defaultdict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        began, busy = time.perf_counter(), time.process_time()
        yield
        self.cpu[name].append(1_000 * (time.process_time() - busy))
        self.wall[name].append(1_000 * (time.perf_counter() - began))


def percentile(times: Sequence[float], percent: int) -> float:
    return sorted(times)[len(times) * percent // 100]


def row(name: str, cells: Iterable[str | float]) -> None:
    written = (cell if isinstance(cell, str) else f"{cell:.2f}" for cell in cells)
    print(f"  {name:34}" + "".join(f"{cell:>12}" for cell in written), flush=True)


def judge(name: str, figure: float, bound: Literal["at least", "at most"], target: float) -> None:
    verdict = "met" if _BOUNDS[bound](figure, target) else "MISSED"
    print(f"  {name}: {figure:.2f} (target {bound} {target}: {verdict})", flush=True)
