"""A character's sheet, in a form that no game system owns."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from companion.rules import formula
from companion.rules.abilities import Ability, Score
from companion.rules.d20 import Mode
from companion.rules.fields import Count, Id, Key, Name, Seq
from companion.rules.formula import Formula
from companion.rules.record import Record
from companion.rules.text import Text, text, verbatim

MOST_BONUS_SPREAD = 400
"""How far a sheet's bonus dice may swing in all. It keeps exact odds quick to count."""

COPPER_IN_GOLD = 100

LOOSE_SUPPLY = "loose"

Faces = Annotated[int, Field(ge=1, le=100)]
Multiplier = Annotated[float, Field(ge=0, le=2, multiple_of=0.5)]
Uses = Annotated[int, Field(ge=0, le=10_000)]
TimeOfDay = Literal["dawn", "dusk"]
Edition = Literal["2014", "2024", "level_up"]
Period = Literal["short", "long", "dawn", "dusk"]


class Stock(Record):
    """Something that is spent and regained."""

    value: Uses
    max: Uses

    @model_validator(mode="after")
    def _within_its_max(self) -> Self:
        if self.value > self.max:
            raise ValueError(f"its value ({self.value}) is above its max ({self.max})")
        return self

    @property
    def missing(self) -> int:
        return self.max - self.value

    def plus(self, amount: int) -> Self:
        return self.but(value=max(0, min(self.max, self.value + amount))) if amount else self


class HitPoints(Stock):
    value: Count = 0
    max: Count = 0
    """The maximum that is in force."""
    temp: Count = 0
    raised: Annotated[int, Field(ge=-1_000_000, le=1_000_000)] = 0
    """The part of `max` that a long rest ends. It is negative for a lowered maximum."""


class HitDice(Stock):
    key: Id
    faces: Faces


class Pool(Stock):
    """Spell slots of one level, a class's charges, or an item's uses."""

    key: Id
    name: Name | None = None
    kind: Literal["slot", "charge", "item"]
    level: Annotated[int, Field(ge=0, le=20)] | None = None
    recharge: Period
    regain: Formula | None = None
    """What its own recharge returns, if not everything. A negative amount is lost."""
    short_regain: Formula | None = None
    """What a short rest returns, though it needs a long one."""
    daily: dict[TimeOfDay, Formula] = Field(default_factory=dict)
    """What dawn or dusk returns, besides its own recharge."""

    @property
    def dwindles(self) -> bool:
        """Whether a rest takes from it."""
        return any(
            formula.read(each).highest < 0 for each in (self.regain, self.short_regain) if each
        )

    @property
    def title(self) -> Text:
        if self.name is None and self.kind == "slot" and self.level:
            return text("pool.slots", level=self.level)
        return verbatim(self.name or self.key)


class Listed(Record):
    """A feature or trait that a sheet lists, or an item that is worn and, if need be, attuned."""

    key: Id
    """Its identifier, in lower snake case."""
    name: Name | None = None
    edition: Edition | None = None
    uses: Id | None = None
    """The pool that counts its uses, if that has another key."""


class Bonus(Record):
    """What an item or effect adds to the checks that match every field given. `*` is any."""

    formula: Formula = "0"
    """A sum of `NdM` and constants, as every formula is."""
    minimum: Annotated[int, Field(ge=1, le=20)] | None = None
    """The least that the d20 counts as."""
    mode: Mode | None = None
    lucky: bool = False
    """A natural 1 is rolled again."""
    expertise_die: bool = False
    """It is an a5e expertise die, which a weak language can take away."""
    label: Name | None = None
    skill: Key | Literal["*"] | None = None
    tool: Key | Literal["*"] | None = None
    ability: Ability | None = None
    without_skill: bool = False
    """It is only for checks that use no skill."""
    if_proficient: bool = False
    """It applies only from Proficiency up, as Reliable Talent does."""
    save: bool = False
    """It is for Honor saves, instead of checks."""

    def applies_to(self, skill: str | None, tool: str | None, ability: Ability) -> bool:
        return (
            _matches(self.skill, skill)
            and _matches(self.tool, tool)
            and self.ability in (None, ability)
            and not (self.without_skill and skill)
        )


def _matches(wanted: str | None, used: str | None) -> bool:
    return wanted is None or (used is not None and wanted in ("*", used))


def _distinct(stocks: tuple[HitDice | Pool, ...]) -> tuple[HitDice | Pool, ...]:
    if len({stock.key for stock in stocks}) < len(stocks):
        raise ValueError("each needs a key of its own")
    return stocks


def _countable(bonuses: tuple[Bonus, ...]) -> tuple[Bonus, ...]:
    if sum(formula.read(bonus.formula).faces_in_all for bonus in bonuses) > MOST_BONUS_SPREAD:
        raise ValueError(f"their dice may have at most {MOST_BONUS_SPREAD} faces in all")
    return bonuses


class Sheet(Record):
    name: Name
    abilities: dict[Ability, Score]
    """Scores by `str`, `dex`, `con`, `int`, `wis`, `cha` and, if the sheet has it, `hon`."""
    ability_bonuses: dict[Ability, Annotated[int, Field(ge=-100, le=100)]] = {}
    """The part of each score that comes from effects."""
    owners: tuple[Id, ...] = ()
    """The ids of users."""
    observers: tuple[Id, ...] = ()
    """Other users who may read the sheet. They are shown its hit points, if a player owns it."""
    token_name: Name | None = None
    """What players call a creature that none of them owns. Left out, its name is no secret."""
    hidden: bool = False
    """Whether players may not know that it is there. It counts only if none of them owns it."""
    npc: bool = False
    """An NPC speaks and rides, but does not rest, train or earn Honor with the party."""
    proficiency_bonus: Annotated[int, Field(ge=0, le=100)] = 2
    gold: Annotated[float, Field(ge=0, le=1e12)] = 0
    """The whole purse, with fractions."""
    hp: HitPoints = HitPoints()
    hit_dice: Annotated[tuple[HitDice, ...], Field(max_length=50), AfterValidator(_distinct)] = ()
    pools: Annotated[tuple[Pool, ...], Field(max_length=1_000), AfterValidator(_distinct)] = ()
    hit_die_heals_at_least: Annotated[int, Field(ge=0, le=1)] = 0
    system_rolls: dict[TimeOfDay, Uses] = {}
    """How many more dawns and dusks can matter to uses whose formula only Foundry can roll."""
    dead: bool = False
    inspiration: bool = False
    classes: Annotated[dict[Key, Count], Field(max_length=50)] = {}
    """The level in each. Left out, each key of `hit_dice` is a class, and its `max` the level."""
    features: Annotated[tuple[Listed, ...], Field(max_length=1_000)] = ()
    """Left out with `classes`, they are those that pools are named for and that classes give."""
    prepares_spells: bool = False
    can_attune: bool = False
    """Whether they hold an item that waits to be attuned."""
    tracks: dict[Key, Count] = {}
    """The level of each thing that a long rest eases: `exhaustion`, or `fatigue`, `strife` and
    `inebriated`.
    """
    supply: Annotated[dict[Id, Count], Field(max_length=1_000)] = {}
    """Each store of Supply or rations. Only Level Up has `loose`, which is eaten first."""
    appetite: Annotated[int, Field(ge=1, le=100)] = 1
    """How many times the usual Supply they eat: 2 for a Large creature."""
    skills: dict[Key, Multiplier] = {}
    """The multiplier of the proficiency bonus in each: 0.5, 1 or 2."""
    unlisted_skills: dict[Key, Multiplier] = {}
    """Skills that the game system knows less of than `skills` says, with what it does know."""
    stored_skills: dict[Key, Multiplier] = {}
    """Skills that an effect or a feature alters, with the multiplier that the sheet stores."""
    tools: dict[Key, Multiplier] = {}
    """Multipliers, as for `skills`."""
    tool_names: dict[Key, Name] = {}
    """The tools whose keys cannot spell their names."""
    kits: Annotated[tuple[Key, ...], Field(max_length=500)] = ()
    """The tools that the character carries."""
    jack_of_all_trades: Literal["skills", "checks"] | None = None
    """Half proficiency in every skill, or in every ability check."""
    remarkable_athlete: bool = False
    """At least half proficiency, rounded up, in checks of Strength, Dexterity and Constitution."""
    bonuses: Annotated[tuple[Bonus, ...], Field(max_length=500), AfterValidator(_countable)] = ()
    languages: tuple[Name, ...] = ()
    unhandled: tuple[Name, ...] = ()
    """The names of features with a recovery that the module does not understand."""
    uncounted: tuple[Name, ...] = ()
    """Bonuses that the system's own rolls have, and that `bonuses` cannot express."""
    effects_through: Seq = 0
    """The `seq` of the latest outcome whose waiting effects these figures already count, or 0.
    Foundry sends none.
    """

    @property
    def copper(self) -> int:
        """The whole purse in its smallest coin, for exact sums."""
        return round(self.gold * COPPER_IN_GOLD)

    @property
    def down(self) -> bool:
        """At 0 hit points, on a sheet that counts them."""
        return self.hp.max > 0 and self.hp.value == 0

    @property
    def needs_havens(self) -> bool:
        """Level Up, which has fatigue where other games have exhaustion, with its full rests."""
        return bool(self.supply) and "fatigue" in self.tracks

    @property
    def does_without_supply(self) -> bool:
        """Level Up, with its simple rests."""
        return not self.supply and "fatigue" in self.tracks

    @property
    def supply_held(self) -> int:
        return sum(self.supply.values())

    def score(self, ability: Ability) -> int:
        """An ability that the sheet does not list is average."""
        return self.abilities.get(ability, 10)

    def stored_score(self, ability: Ability) -> int:
        """The score without effects, to which a change is added."""
        return self.score(ability) - self.ability_bonuses.get(ability, 0)

    def stored_skill(self, skill: str) -> float:
        """The multiplier without effects and features, to which a change is added."""
        return self.stored_skills.get(skill, self.skills.get(skill, 0))
