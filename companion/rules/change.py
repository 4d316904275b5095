"""A change that the rules ask of Foundry."""

from abc import abstractmethod
from typing import ClassVar, Self

from companion.rules.record import Record


class Change(Record):
    """Each subclass gives `kind` a literal default, which names it on the wire and on disk."""

    replaces: ClassVar[bool] = False
    """Whether it sets its target outright, and so is undone only with later changes to it."""

    kind: str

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
