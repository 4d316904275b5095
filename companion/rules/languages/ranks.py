"""The five ranks and the three classes."""

from typing import Literal, get_args

from companion.rules.text import Text, text

LearnedRank = Literal["beginner", "intermediate", "advanced", "fluent"]
Rank = Literal["non_proficient", LearnedRank]
LanguageClass = Literal["familiar", "standard", "unfamiliar"]

RANKS: tuple[Rank, ...] = get_args(Rank)
CLASSES: tuple[LanguageClass, ...] = get_args(LanguageClass)
"""Easiest first."""

height = RANKS.index


def lowest(first: Rank, second: Rank) -> Rank:
    return first if height(first) < height(second) else second


def highest(first: Rank, second: Rank) -> Rank:
    return first if height(first) > height(second) else second


def at_least(rank: Rank, needed: Rank) -> bool:
    return height(rank) >= height(needed)


def shifted(rank: Rank, steps: int) -> Rank:
    return RANKS[max(0, min(len(RANKS) - 1, height(rank) + steps))] if steps else rank


def easier(language_class: LanguageClass) -> LanguageClass:
    return CLASSES[max(0, CLASSES.index(language_class) - 1)]


def rank_name(rank: Rank) -> Text:
    return text(f"language.rank.{rank}")


def class_name(language_class: LanguageClass) -> Text:
    return text(f"language.class.{language_class}")
