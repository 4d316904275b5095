"""Using a language: the rank that counts just now, and pushing it with a check."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import InstanceOf

from companion.rules.dice import Modifier
from companion.rules.languages.dialects import ranks_lost
from companion.rules.languages.linguist import Linguist, Medium
from companion.rules.languages.ranks import Rank, at_least, height, highest, lowest, shifted
from companion.rules.languages.settings import LanguageRules
from companion.rules.languages.standing import class_of, languages_for, restriction, standing
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text


class Push(Record):
    """The result of a language check."""

    rank: Rank
    dialect: str | None = None


class Scene(Entity):
    """One character's language checks, until the scene ends."""

    stored_as = "language_scene"

    pushes: dict[str, Push] = {}


class Speaker(Record):
    linguist: Linguist
    pushes: dict[str, Push]
    rules: InstanceOf[LanguageRules]

    def rank(self, language: str, dialect: str | None = None, medium: Medium | None = None) -> Rank:
        """The rank that counts: that of this scene's check, if there was one."""
        parent = self.rules.options.dialects and self.rules.parent_of(language)
        if parent and self.linguist.learning(language).rank == "non_proficient":
            return self.rank(parent, language, medium)
        push = self.pushes.get(language)
        if push is None or not self._can_use(language, medium):
            return self.relied_on(language, dialect, medium)
        lost = ranks_lost(self.linguist, language, dialect, self.rules)
        if push.dialect in self.rules.dialects_of(language):
            lost -= ranks_lost(self.linguist, language, push.dialect, self.rules)
        rank = shifted(push.rank, -lost)
        # A push in a dialect never raises an easier form above its usual rank, or the push's own.
        return lowest(rank, highest(push.rank, self.relied_on(language, dialect, medium)))

    def relied_on(
        self, language: str, dialect: str | None = None, medium: Medium | None = None
    ) -> Rank:
        """The rank without a check, but with features and items."""
        rank: Rank = "non_proficient"
        if self._can_use(language, medium):
            rank = standing(self.linguist, language, self.rules).rank
        if self.linguist.aid("rudimentary", language):
            rank = shifted(rank, self.rules.aids.rudimentary_ranks)
        if self.linguist.aid("phrasebook", language):
            rank = highest(rank, self.rules.aids.phrasebook_rank)
        lost = ranks_lost(self.linguist, language, dialect, self.rules)
        return shifted(lowest(rank, self.rules.ceiling(language)), -lost)

    def needs_phrasebook(self, language: str) -> bool:
        learned = standing(self.linguist, language, self.rules).rank
        has_one = self.linguist.aid("phrasebook", language) is not None
        return has_one and not at_least(learned, self.rules.aids.phrasebook_rank)

    def modifiers(self, language: str, dialect: str | None = None) -> Iterator[Modifier]:
        """What a language check adds to Intelligence."""
        bonus = standing(self.linguist, language, self.rules).bonus
        yield Modifier(cause=text("language.cause.bonus"), value=bonus)
        if self.linguist.aid("rudimentary", language):
            bonus += (more := self.rules.aids.rudimentary_bonus)
            yield Modifier(cause=text("language.aid.rudimentary"), value=more)
        lost = ranks_lost(self.linguist, language, dialect, self.rules)
        if penalty := min(bonus, lost * self.rules.dialects.bonus_per_rank):
            yield Modifier(cause=text("language.cause.dialect"), value=-penalty)
        if self.linguist.aid("comprehend_languages", language):
            cause = text("language.aid.comprehend_languages")
            yield Modifier(cause=cause, value=self.rules.aids.comprehend_languages)
        if spell := self.linguist.aid("fey_tongue", language):
            yield Modifier(cause=text("language.aid.fey_tongue"), value=spell.bonus)

    def dcs(self, language: str) -> dict[Rank, int]:
        """The DC of each rank that a check can reach."""
        shift = self.rules.classes[class_of(self.linguist, language, self.rules)].dc
        ceiling = self.rules.ceiling(language)
        ranks = self.rules.ranks.items()
        return {rank: each.dc + shift for rank, each in ranks if at_least(ceiling, rank)}

    def blaming_a_check(self, refusal: Refusal, language: str, name: Text | str) -> Refusal:
        """A refusal to use a language, which names this scene's check in it if there was one."""
        if language in self.pushes:
            return refusal.saying(text("language.check_failed", language=name))
        return refusal

    def _can_use(self, language: str, medium: Medium | None) -> bool:
        return medium is None or restriction(self.linguist, language, self.rules) in (None, medium)


def rank_met(total: int, dcs: dict[Rank, int]) -> Rank:
    met = [rank for rank, dc in dcs.items() if total >= dc]
    return max(met, key=height, default="non_proficient")


class Shared(NamedTuple):
    """The language that two creatures have most in common."""

    language: str
    rank: Rank
    save_has_advantage: bool


def shared_language(first: Speaker, second: Speaker, medium: Medium) -> Shared | None:
    """None if an effect that needs a shared language fails. Language checks do not count."""
    rules = first.rules
    ranks = {
        key: lowest(first.relied_on(key, medium=medium), second.relied_on(key, medium=medium))
        for key in languages_for(first.linguist, rules)
    }
    language, rank = max(ranks.items(), key=lambda each: height(each[1]))
    if not at_least(rank, rules.shared_from):
        return None
    return Shared(language, rank, not at_least(rank, rules.plain_save_from))


def effect_on_checks(rank: Rank, rules: LanguageRules) -> Text:
    if rank == "non_proficient":
        return text("language.checks.impossible")
    allowed = rules.ranks[rank]
    parts = ("expertise", "proficiency", "ability")
    lost = [text(f"language.checks.{part}") for part in parts if not getattr(allowed, part)]
    return text("language.checks.without", lost=lost) if lost else text("language.checks.normal")
