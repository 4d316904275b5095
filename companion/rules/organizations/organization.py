"""An organization's record, and how much of it the players know."""

from collections.abc import Container
from fractions import Fraction
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from companion.rules.fields import Count, Name, Prose
from companion.rules.names import comparable
from companion.rules.organizations.settings import Grade, OrganizationRules
from companion.rules.record import Entity, Record

Fact = Literal[
    "structure", "symbol", "base", "beliefs", "goals", "leader", "territory", "dues", "notes"
]
Revealable = Literal["name", "standing"] | Fact
"""Nothing else counts as revealed until the name is. The GM's notes never can be."""

FACTS: tuple[Fact, ...] = get_args(Fact)
EVERYTHING: tuple[Revealable, ...] = ("name", "standing", *FACTS)


class Base(Record):
    kind: Name
    name: Prose = ""
    grade: Grade


class Dues(Record):
    percent: Annotated[float, Field(gt=0, le=100)]
    """Of every haul made in the territory."""
    exempt_under: Count = 0
    """The age below which nobody pays."""

    def on(self, haul: int, *, in_territory: bool, child: bool) -> int:
        """The copper owed, rounded down."""
        if not in_territory or (child and self.exempt_under):
            return 0
        return haul * Fraction(str(self.percent)) // 100


class Charter(Record):
    """All that the GM writes down."""

    name: Name
    structure: Prose = ""
    symbol: Prose = ""
    base: Base | None = None
    beliefs: Prose = ""
    goals: Prose = ""
    leader: Prose = ""
    territory: Prose = ""
    dues: Dues | None = None
    notes: Prose = ""
    gm_notes: Prose = ""
    """They cannot be revealed."""
    values_honor: bool = False
    """Whether Honor shifts a first impression. It cannot be revealed."""

    def written(self, parts: Container[Revealable]) -> tuple[Revealable, ...]:
        """The parts less any blank fact, which if revealed would show what is written later."""
        blank = {fact for fact in FACTS if not getattr(self, fact)}
        return tuple(each for each in EVERYTHING if each in parts and each not in blank)

    def discount(self, rules: OrganizationRules) -> float:
        """The share that members save on mundane goods."""
        kinds = {comparable(kind) for kind in rules.discounting_bases}
        if self.base is None or comparable(self.base.kind) not in kinds:
            return 0
        return min(1, round(self.base.grade * rules.discount_share, 6))


def _in_order(parts: tuple[Revealable, ...]) -> tuple[Revealable, ...]:
    return tuple(each for each in EVERYTHING if each in parts)


class Organization(Entity):
    stored_as = "organization"

    charter: Charter
    revealed: Annotated[tuple[Revealable, ...], AfterValidator(_in_order)] = ()

    @property
    def name(self) -> str:
        return self.charter.name

    def shows(self, what: Revealable) -> bool:
        return "name" in self.revealed and what in self.revealed
