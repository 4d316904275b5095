"""The benefit that one particular inn gives."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from companion.rules.dice import Modifier
from companion.rules.fields import Count, Key, Prose
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal, look_up
from companion.rules.rests.settings import RestRules
from companion.rules.text import text


class Benefit(Record):
    text: Prose = ""
    temp_hp: Count = 0
    hit_dice: Count = 0
    skill: Key | None = None
    skill_bonus: Annotated[int, Field(ge=-100, le=100)] = 0

    @model_validator(mode="after")
    def _bonus_has_skill(self) -> Self:
        if self.skill_bonus and not self.skill:
            raise ValueError("a skill bonus needs the skill that it applies to")
        return self


def require_fitting(
    benefit: Benefit | None, site: str, rules: RestRules, skills: Mapping[str, object]
) -> None:
    """The site is one that the rules have, and it can give this benefit."""
    found = look_up(rules.sites, site, "rest.unknown_site")
    if benefit and not found.has_benefit:
        raise Refusal("rest.no_benefit_here", site=found.name)
    if benefit and benefit.skill:
        look_up(skills, benefit.skill, "skill.unknown")


class Boon(Entity):
    """A character's bonus to a skill, from an inn, until their next long rest."""

    stored_as = "boon"

    skill: str
    bonus: int

    @property
    def modifier(self) -> Modifier:
        return Modifier(cause=text("cause.inn"), value=self.bonus)
