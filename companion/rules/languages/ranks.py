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


def lowest(*ranks: Rank) -> Rank:
    return min(ranks, key=height)


def highest(*ranks: Rank) -> Rank:
    return max(ranks, key=height)


def at_least(rank: Rank, needed: Rank) -> bool:
    return height(rank) >= height(needed)


def shifted(rank: Rank, steps: int) -> Rank:
    return RANKS[max(0, min(len(RANKS) - 1, height(rank) + steps))]


def easier(language_class: LanguageClass) -> LanguageClass:
    return CLASSES[max(0, CLASSES.index(language_class) - 1)]


def rank_name(rank: Rank) -> Text:
    return text(f"language.rank.{rank}")


def class_name(language_class: LanguageClass) -> Text:
    return text(f"language.class.{language_class}")
