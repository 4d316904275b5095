"""The list of skills, and the experience that a character has earned in them."""

from companion.rules.abilities import Ability
from companion.rules.fields import Count, Key, Name
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal


class Skill(Record):
    name: Name
    ability: Ability


class DrivingRules(Record):
    skill: Key
    vehicles: tuple[Key, ...]
    """The tool proficiencies that are kinds of vehicle."""
    least_proficiencies: Count


class Experience(Entity):
    """Kept apart from what the sheet grants, so that losing a source loses no training."""

    stored_as = "experience"

    xp: dict[str, int] = {}

    def plus(self, skill: str, xp: int) -> "Experience":
        earned = self.xp.get(skill, 0)
        if earned + xp < 0:
            raise Refusal("skill.not_that_much_xp", earned=earned)
        return Experience(id=self.id, xp=self.xp | {skill: earned + xp})
