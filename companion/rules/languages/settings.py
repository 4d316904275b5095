"""The ruleset's tables for languages."""

import re
from bisect import bisect_right
from collections import Counter
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from companion.rules.fields import Amount, Count, Key, Name, Prose
from companion.rules.formula import Formula
from companion.rules.languages.ranks import RANKS, LanguageClass, LearnedRank, Rank
from companion.rules.names import comparable
from companion.rules.record import Record

LARGEST_FAMILY = 20
"""The planner weighs orders of learning within a family, which must stay quick."""

Power = Annotated[float, Field(gt=0, le=100)]


_ABBREVIATED = {"sign": "Common Sign Language"}
"""What a game system calls a language that the rules lack, where its key does not spell it."""


def is_key(listed: str) -> bool:
    """Whether a sheet lists a language by a key, and not in words."""
    return re.fullmatch(r"[a-z0-9_]+", listed) is not None


class Dialect(Record):
    name: Name
    unfamiliar: bool = False


class Language(Record):
    name: Name
    family: Key | Literal[""] = ""
    unfamiliar: bool = False
    needs_leave: bool = False
    highest: Literal["intermediate", "advanced", "fluent"] = "fluent"
    distant: bool = False
    """Whether it is only a distant relative of the rest of its family."""
    dialects: Annotated[dict[Key, Dialect], Field(max_length=50)] = {}


class Ladder(Record):
    """What each rank costs and gives in one class."""

    dc: Amount
    points: dict[LearnedRank, Count]
    bonus: dict[LearnedRank, Count]

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if any(low >= high for low, high in pairwise(self._steps)):
            raise ValueError("each rank must take more points than the one below it")
        return self

    def points_for(self, rank: Rank) -> int:
        return 0 if rank == "non_proficient" else self.points[rank]

    def bonus_for(self, rank: Rank) -> int:
        return 0 if rank == "non_proficient" else self.bonus[rank]

    def rank_at(self, points: int) -> Rank:
        return RANKS[bisect_right(self._steps, points)]

    @cached_property
    def _steps(self) -> tuple[int, ...]:
        return tuple(map(self.points_for, RANKS[1:]))


class RankRules(Record):
    dc: Amount
    share: Annotated[float, Field(ge=0, le=1)]
    ability: bool
    proficiency: bool
    expertise: bool


class LanguageOptions(Record):
    dialects: bool
    low_complexity: bool
    distant_relatives: bool
    granularity: bool


class StudyRules(Record):
    days: Annotated[int, Field(ge=1, le=365)]
    days_per_modifier: Annotated[int, Field(ge=0, le=30)]
    fewest_days: Annotated[int, Field(ge=1, le=365)]
    fee: Count


class AidRules(Record):
    rudimentary_ranks: Count
    rudimentary_bonus: Count
    comprehend_languages: Count
    philologist_skill: Key
    phrasebook_rank: LearnedRank


class DialectGap(Record):
    ranks: Count
    points: Count


class DialectRules(Record):
    bonus_per_rank: Count
    standard: DialectGap
    unfamiliar: DialectGap


class RestrictionRules(Record):
    lifting_points: Count


class Difficulty(Record):
    """The difficulty of words with at least this many letters."""

    letters: Count
    power: Power


class SpeechRules(Record):
    common_difficulty: Power
    common_letters: Count
    difficulty: tuple[Difficulty, ...]
    common_words: Prose

    @cached_property
    def common(self) -> frozenset[str]:
        return frozenset(self.common_words.casefold().split())


class LanguageRules(Record):
    trade_points: Count
    trade_dice: Formula
    forgotten_language: Count
    convey_with: Key
    gist_with: Key
    shared_from: LearnedRank
    plain_save_from: LearnedRank
    options: LanguageOptions
    ranks: dict[LearnedRank, RankRules]
    classes: dict[LanguageClass, Ladder]
    study: StudyRules
    aids: AidRules
    dialects: DialectRules
    restrictions: RestrictionRules
    speech: SpeechRules
    families: dict[Key, Name]
    known: Annotated[dict[Key, Language], Field(max_length=300)]

    @model_validator(mode="after")
    def _families_exist(self) -> Self:
        members = [language for language in self.known.values() if language.family]
        for language in members:
            if language.family not in self.families:
                raise ValueError(f"the family of {language.name} is not among the families")
        if any(size > LARGEST_FAMILY for size in Counter(each.family for each in members).values()):
            raise ValueError(f"a family may have at most {LARGEST_FAMILY} languages")
        return self

    def language(self, key: str) -> Language:
        """One that only a sheet names is unfamiliar, and in no family."""
        if known := self.known.get(key):
            return known
        if parent := self.parent_of(key):
            return Language(name=self.known[parent].dialects[key].name, unfamiliar=True)
        name = key.replace("_", " ").title() if is_key(key) else key
        return Language(name=_ABBREVIATED.get(key, name), unfamiliar=True)

    def dialects_of(self, key: str) -> dict[str, Dialect]:
        """Those in play, which are none unless the campaign uses dialects."""
        return self.language(key).dialects if self.options.dialects else {}

    def parent_of(self, key: str) -> str | None:
        """The language of a dialect that sheets list as a language, such as Thieves' Cant."""
        if key in self.known:
            return None
        return next((parent for parent, each in self.known.items() if key in each.dialects), None)

    def key_of(self, listed: str) -> str:
        """A sheet may list a language by its key or by its name."""
        if listed in self.known:
            return listed
        return self._keys.get(comparable(_ABBREVIATED.get(listed, listed)), listed)

    def name(self, key: str) -> str:
        return self.language(key).name

    def ceiling(self, key: str) -> Rank:
        return self.language(key).highest if self.options.low_complexity else "fluent"

    def relatives(self, key: str) -> tuple[str, ...]:
        """A language's whole family, itself included."""
        return self._members.get(self.language(key).family) or (key,)

    @cached_property
    def _keys(self) -> dict[str, str]:
        dialects = (key for each in self.known.values() for key in each.dialects)
        by_key = {comparable(key): key for key in (*dialects, *self.known)}
        return by_key | {comparable(each.name): key for key, each in self.known.items()}

    @cached_property
    def _members(self) -> dict[str, tuple[str, ...]]:
        return {
            family: tuple(key for key, each in self.known.items() if each.family == family)
            for family in self.families
        }
