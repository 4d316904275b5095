"""The ruleset's figures for organizations."""

from typing import Annotated

from pydantic import Field, field_validator

from companion.rules.fields import Name
from companion.rules.record import Record

Grade = Annotated[int, Field(ge=1, le=100)]
Share = Annotated[float, Field(ge=0, le=1)]


class OrganizationRules(Record):
    standings: Annotated[tuple[Name, ...], Field(min_length=3, max_length=21)]
    """From worst to best. The middle one is 0."""
    highest_grade: Grade
    discount_share: Share
    discounting_bases: Annotated[tuple[Name, ...], Field(max_length=50)]

    @field_validator("standings")
    @classmethod
    def _has_a_middle(cls, standings: tuple[str, ...]) -> tuple[str, ...]:
        if len(standings) % 2 == 0:
            raise ValueError("there must be as many standings above the middle one as below it")
        return standings

    @property
    def best(self) -> int:
        return len(self.standings) // 2

    def held_in_range(self, standing: int) -> int:
        return max(-self.best, min(self.best, standing))

    def name(self, standing: int) -> str:
        return self.standings[self.best + self.held_in_range(standing)]
