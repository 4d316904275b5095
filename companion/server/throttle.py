"""Token buckets, for commands and for failed sign-ins."""

import time
from collections.abc import Callable, Hashable


class Throttle:
    """Lets each key act `burst` times at once, and `rate` times a second over time."""

    def __init__(
        self, rate: float, burst: int, stopwatch: Callable[[], float] = time.monotonic
    ) -> None:
        self._cost = 1 / rate if rate else 0
        self._slack = self._cost * (burst - 0.999)  # a little room for rounding
        self._stopwatch = stopwatch
        self._paid_off_at: dict[Hashable, float] = {}

    def take(self, key: Hashable) -> bool:
        """Use one of the key's turns, if it has one left."""
        now = self._stopwatch()
        paid_off_at = max(now, self._paid_off_at.get(key, now))
        if paid_off_at - now > self._slack:
            return False
        self._paid_off_at[key] = paid_off_at + self._cost
        return True

    def give_back(self, key: Hashable) -> None:
        if key in self._paid_off_at:
            self._paid_off_at[key] -= self._cost

    def forget_idle(self) -> None:
        now = self._stopwatch()
        self._paid_off_at = {key: at for key, at in self._paid_off_at.items() if at > now}
