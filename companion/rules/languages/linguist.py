"""What a campaign keeps about one character's languages."""

from typing import Any, Literal, Self

from companion.rules.fields import Seconds
from companion.rules.languages.ranks import LanguageClass, Rank
from companion.rules.record import Entity, Record

Medium = Literal["spoken", "written", "signed"]

Origin = Literal["culture", "feature", "released"]
"""Where a fluency that cost no points came from. The GM has let a `released` one be traded."""

AidKind = Literal[
    "rudimentary",
    "bestowed_understanding",
    "comprehend_languages",
    "fey_tongue",
    "philologist",
    "phrasebook",
]


class Learning(Record):
    """One language. The rank is kept and the points follow, so no change of class can move it."""

    rank: Rank = "non_proficient"
    spare: int = 0
    """Points toward the next rank. They count only in the class that they were paid in."""
    paid_as: LanguageClass | None = None
    origin: Origin | None = None
    trade_asked: bool = False
    set_aside: bool = False
    """Traded, or declined by the GM, so the sheet listing it asks nothing."""
    set_class: LanguageClass | None = None
    leave: bool = False
    only: Medium | None = None
    dialects: dict[str, int] = {}
    """The points in each."""


UNLEARNED = Learning()


class Aid(Record):
    """A feature, spell or item. With no language it serves for all."""

    kind: AidKind
    language: str | None = None
    bonus: int = 0
    until: Seconds | None = None


class Linguist(Entity):
    stored_as = "linguist"

    points: int = 0
    choices: int = 0
    """Languages of the player's choice that features have granted, still to be taken or traded."""
    languages: dict[str, Learning] = {}
    aids: tuple[Aid, ...] = ()

    def learning(self, language: str) -> Learning:
        return self.languages.get(language, UNLEARNED)

    def changing(self, language: str, **changes: Any) -> Self:
        learning = self.learning(language).but(**changes)
        return self.but(languages=self.languages | {language: learning})

    def gaining(self, points: int) -> Self:
        return self.but(points=self.points + points)

    def aid(self, kind: AidKind, language: str) -> Aid | None:
        for aid in self.aids:
            if aid.kind == kind and aid.language in (None, language):
                return aid
        return None
