"""Changes to a sheet. They are amounts, not totals, so that one applied late loses nothing."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from companion.rules.abilities import Ability
from companion.rules.change import Change
from companion.rules.fields import Amount, Id, Key, Money, Name
from companion.rules.sheet import COPPER_IN_GOLD, HitPoints, Period, Sheet

_NUMBERS = ("hp", "temp_hp", "hp_raised", "copper", "inspiration")
_TABLES = (
    "hit_dice",
    "pools",
    "tracks",
    "supply",
    "abilities",
    "skills",
    "languages",
    "periods",
    "coins",
    "own_shape",
)


class SheetChange(Change):
    """Amounts to add. Hold each figure between 0 and its maximum, and change `hp_raised` first."""

    kind: Literal["sheet"] = "sheet"
    character: Id
    hp: Amount = 0
    temp_hp: Amount = 0
    hp_raised: Amount = 0
    inspiration: Amount = 0
    """1 gives it, and −1 takes it away."""
    hit_dice: dict[Id, Amount] = {}
    pools: dict[Id, Amount] = {}
    tracks: dict[Id, Amount] = {}
    supply: dict[Id, Amount] = {}
    abilities: dict[Ability, Amount] = {}
    skills: dict[Key, Annotated[float, Field(ge=-2, le=2, multiple_of=0.5)]] = {}
    copper: Money = 0
    """Money, in whatever coins make it up."""
    coins: dict[Key, Money] = {}
    """The coins that did make it up. Only Foundry reports any, and an undo hands them back."""
    own_shape: dict[Id, Amount] = {}
    """For one who was in another shape: how much more than that shape their own changed by.

    Only Foundry reports any, and an undo hands them back.
    """
    languages: dict[Name, Amount] = {}
    """1 lists a language, and −1 takes it off."""
    language_names: dict[Name, Name] = {}
    """What to write for each of those, if the game system has no key for it."""
    periods: dict[Period, Amount] = {}
    """The rests, dawns and dusks that bring it. The game system has its own part in each."""
    ruined: bool = False
    """Whether the rest among those was in a ruined camp, where no item recharges."""
    removed: dict[Id, str] = {}
    """The effects and items that those ended, as Foundry stored them. Only Foundry reports any."""
    restored: dict[Id, str] = {}
    """What was `removed`, to be put back."""
    was: dict[str, float] = {}
    """Each score or proficiency that was chosen, as it stood before. Foundry has no use for it."""
    damage: bool = False
    """Whether the hit points are lost to harm, which can break concentration."""

    @property
    def target(self) -> str:
        return self.character

    @property
    def replaces(self) -> tuple[tuple[str, ...], ...]:
        """A score or a proficiency is chosen, and its amount is only the way there."""
        return (
            *(("abilities", key) for key, amount in self.abilities.items() if amount),
            *(("skills", key) for key, amount in self.skills.items() if amount),
        )

    @property
    def empty(self) -> bool:
        return not (
            any(getattr(self, name) for name in (*_NUMBERS, "removed", "restored"))
            or any(any(getattr(self, name).values()) for name in _TABLES)
        )

    def chosen_on(self, sheet: Sheet) -> Self:
        """With a note of what it replaces."""
        was = {f"{table}.{key}": _stored(sheet, table, key) for table, key in self.replaces}
        return self.but(was=was)

    def short_of(self, sheet: Sheet, asked: Self) -> Self:
        """This undo, without a proficiency since set by hand, or scores that are all put back.

        One score alone may be back where it was because a background has raised it.
        """
        skills = {
            key: amount
            for key, amount in self.skills.items()
            if (was := asked.was.get(f"skills.{key}")) is None
            or sheet.stored_skill(key) == was - amount
        }
        moved = {
            key
            for key in self.abilities
            if sheet.stored_score(key) != asked.was.get(f"abilities.{key}")
        }
        abilities = {
            key: amount
            for key, amount in self.abilities.items()
            if (key in moved if key == "hon" else moved - {"hon"})
        }
        return self.but(skills=skills, abilities=abilities)

    def inverse(self) -> Self:
        swapped = type(self)(
            character=self.character,
            language_names=self.language_names,
            removed=self.restored,
            restored=self.removed,
        )
        return swapped._adding(self, -1)

    def then(self, later: Self) -> Self:
        return self._adding(later, 1).but(
            language_names=self.language_names | later.language_names,
            removed=self.removed | later.removed,
            restored=self.restored | later.restored,
            was=later.was | self.was,
            damage=self.damage or later.damage,
            ruined=self.ruined or later.ruined,
        )

    def applied_to(self, sheet: Sheet) -> Sheet:
        """The sheet afterwards, with everything held between 0 and its maximum."""
        most = max(0, sheet.hp.max + self.hp_raised)
        hp = HitPoints(
            value=max(0, min(most, sheet.hp.value + self.hp)),
            max=most,
            raised=sheet.hp.raised + self.hp_raised,
            temp=max(0, sheet.hp.temp + self.temp_hp),
        )
        if self.copper:
            sheet = sheet.but(gold=max(0, sheet.copper + self.copper) / COPPER_IN_GOLD)
        if self.skills:
            sheet = self._with_skills(sheet)
        if self.inspiration:
            sheet = sheet.but(inspiration=self.inspiration > 0)
        if self.languages:
            listed = _added(dict.fromkeys(sheet.languages, 1), self.languages, 1)
            sheet = sheet.but(languages=tuple(sorted(key for key in listed if listed[key] > 0)))
        return sheet.but(
            hp=hp,
            hit_dice=tuple(each.plus(self.hit_dice.get(each.key, 0)) for each in sheet.hit_dice),
            pools=tuple(pool.plus(self.pools.get(pool.key, 0)) for pool in sheet.pools),
            system_rolls={
                period: max(0, left - max(0, self.periods.get(period, 0)))
                for period, left in sheet.system_rolls.items()
            },
            tracks=_counted(sheet.tracks, self.tracks),
            supply=_counted(sheet.supply, self.supply),
            abilities={
                key: max(0, min(100, score + self.abilities.get(key, 0)))
                for key, score in sheet.abilities.items()
            },
        )

    def _with_skills(self, sheet: Sheet) -> Sheet:
        """What an effect gives is taken to be a floor, until the next snapshot says."""
        stored = {
            key: max(0, min(2, sheet.stored_skill(key) + self.skills.get(key, 0)))
            for key in (*sheet.skills, *self.skills)
        }
        shown = stored | {
            key: max(sheet.skills.get(key, 0), stored.get(key, 0)) for key in sheet.stored_skills
        }
        return sheet.but(
            skills={key: multiplier for key, multiplier in shown.items() if multiplier},
            stored_skills={key: own for key, own in stored.items() if own != shown[key]},
        )

    def _adding(self, other: Self, sign: int) -> Self:
        return self.but(
            **{name: getattr(self, name) + sign * getattr(other, name) for name in _NUMBERS},
            **{name: _added(getattr(self, name), getattr(other, name), sign) for name in _TABLES},
        )


def _stored(sheet: Sheet, table: str, key: Any) -> float:
    return sheet.stored_score(key) if table == "abilities" else sheet.stored_skill(key)


def _counted(held: Mapping[str, int], amounts: Mapping[str, int]) -> dict[str, int]:
    return {key: max(0, number + amounts.get(key, 0)) for key, number in held.items()}


def _added(first: Mapping[str, float], second: Mapping[str, float], sign: int) -> dict[str, float]:
    totals = {key: first.get(key, 0) + sign * second.get(key, 0) for key in (*first, *second)}
    return {key: amount for key, amount in totals.items() if amount}
