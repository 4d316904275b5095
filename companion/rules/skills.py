"""The list of skills."""

from companion.rules.abilities import Ability
from companion.rules.fields import Name
from companion.rules.record import Record


class Skill(Record):
    name: Name
    ability: Ability
