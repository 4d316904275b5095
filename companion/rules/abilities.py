"""The seven abilities."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from companion.rules.dice import Modifier
from companion.rules.text import Text, text

Ability = Literal["str", "dex", "con", "int", "wis", "cha", "hon"]
Score = Annotated[int, Field(ge=0, le=100)]


@cache
def ability_name(ability: Ability) -> Text:
    return text(f"ability.{ability}")


@cache
def ability_modifier(ability: Ability, score: int) -> Modifier:
    return Modifier(cause=ability_name(ability), value=(score - 10) // 2)
