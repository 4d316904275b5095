"""A change that the rules ask of Foundry."""

from abc import abstractmethod
from typing import Self

from companion.rules.record import Record


class Change(Record):
    """Each subclass gives `kind` a literal default, which names it on the wire and on disk."""

    kind: str

    @property
    def replaces(self) -> tuple[tuple[str, ...], ...]:
        """The parts of its target that it sets outright. The empty path is all of it.

        It is undone only with later changes that set the same parts.
        """
        return ()

    @property
    @abstractmethod
    def target(self) -> str:
        """What it changes. Changes to one target are applied in order."""

    @abstractmethod
    def inverse(self) -> Self:
        """The change that takes this one back."""

    @abstractmethod
    def then(self, later: Self) -> Self:
        """One change that does this and then `later`, to the same target."""

    @property
    @abstractmethod
    def empty(self) -> bool:
        """Whether it changes nothing."""
