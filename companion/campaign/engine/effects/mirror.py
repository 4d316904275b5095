"""The service's copy of something that Foundry owns."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Self

from companion.rules.change import Change
from companion.rules.record import Entity

_MOST_RANGES = 16


class Mirror(Entity):
    """Foundry's latest snapshot, and what it will be once the waiting effects are applied.

    A subclass narrows the types of both, and its id is the target of the changes that it follows.
    """

    undoable = False
    follows: ClassVar[type[Change]]

    snapshot: Any
    expected: Any = None
    """None while no effect is waiting."""
    marker: str | None = None
    """The last effect that the snapshot includes."""
    stale: tuple[tuple[int, int], ...] = ()
    """Ranges of seqs, in order. A copy that counts effects only that far cannot be made right."""

    @property
    @abstractmethod
    def name(self) -> str:
        """What to call it when an effect on it fails."""

    @abstractmethod
    def changed(self, value: Any, change: Any) -> Any:
        """A snapshot with a change applied."""

    def reversal(self, really: Any, asked: Any) -> Change:
        """What takes back an effect, from what it `really` changed."""
        inverse: Change = really.inverse()
        return inverse

    def counts(self, seq: int) -> bool:
        """Whether the snapshot has an outcome's effects in it, though Foundry has not had them."""
        return False

    def expecting(self, changes: Iterable[Change]) -> Self:
        """Add changes to what is expected."""
        expected = self.expected
        for change in changes:
            expected = self.changed(expected or self.snapshot, change)
        return self.but(expected=expected)

    def outdating(self, first: int, end: int) -> Self:
        """Mark the copies that count effects up to some seq from `first` to just before `end`."""
        ranges: list[tuple[int, int]] = []
        for start, stop in sorted((*self.stale, (first, end))):
            if ranges and start <= ranges[-1][1]:
                ranges[-1] = ranges[-1][0], max(ranges[-1][1], stop)
            else:
                ranges.append((start, stop))
        if len(ranges) > _MOST_RANGES:
            ranges[:2] = [(ranges[0][0], ranges[1][1])]
        return self.but(stale=tuple(ranges))

    def first_fresh(self, seq: int) -> int:
        """`seq`, or if that marks a stale copy, the next that does not."""
        return next((stop for start, stop in self.stale if start <= seq < stop), seq)
