"""A training period as it would be just now: its check, and what a success earns."""

from dataclasses import dataclass
from functools import lru_cache

from companion.campaign.checks.circumstances import d20_test, roll_modifiers
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.hooks import Hook
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import find_character, is_living
from companion.campaign.rests.party import dice_of, has_begun, stored_rest_of
from companion.campaign.skills.experience import level_in
from companion.campaign.skills.provisions import Provisions
from companion.rules import training
from companion.rules.checks import Check
from companion.rules.d20 import D20Test
from companion.rules.dice import Roll
from companion.rules.fields import Id, Key, Seconds
from companion.rules.record import Entity, Record
from companion.rules.rests.rest import Rest, Rester, is_resting
from companion.rules.skills import Experience
from companion.rules.text import Text
from companion.rules.training import Help, Teacher

has_materials: Hook[[str], bool] = Hook()
"""Whether something, such as a ship, gives this character training materials just now."""

is_afloat: Hook[[str], bool] = Hook()
"""Whether this character is aboard a water vehicle."""


class Course(Record):
    """What a player chooses about training."""

    skill: Key
    helper: Id | None = None
    """A character's id. A player may name only one that some player owns."""
    help: Help | None = None
    """Advantage, unless said otherwise."""
    trainer: Id | None = None
    """A character's id, as for `helper`."""


class TrainingPlan(Entity):
    stored_as = "training_plan"

    course: Course
    periods: int
    """The most in a day. Fewer are rolled on a day that allows fewer."""
    rest: str | None
    """The long rest that it ends with, if any."""
    ends_at: Seconds


@dataclass(frozen=True)
class Lesson:
    test: D20Test
    checks: int
    xp: int
    why: Text
    provided: Provisions
    thanks_to: str | None
    """The field of `provided` that sets the rate, if one does."""
    skill: str
    allies: tuple[str, ...]
    """The characters whose level lets them help or teach."""

    def roll(self, tx: Transaction, pupil: str) -> tuple[tuple[Roll, ...], int]:
        """The period's checks, and the XP that they earn."""
        if self.thanks_to:
            tx.rely_on(self.provided, part=self.thanks_to)
        for ally in self.allies:
            tx.rely_on(*filter(None, [tx.get(Experience, ally)]), part=f"xp.{self.skill}")
        dice = dice_of(tx, pupil)
        rolls = tuple(self.test.roll(dice) for _ in range(self.checks))
        return rolls, self.xp * sum(bool(roll.success) for roll in rolls)


def lesson_for(state: State, pupil: str, course: Course, *, materials: bool = False) -> Lesson:
    """A helper or trainer who is gone, or no longer qualifies, is done without."""
    rules, rest = state.rules.training, current_rest(state, pupil)
    provided = state.get(Provisions, pupil) or _NOTHING
    helper = (
        course.helper if course.helper and can_help(state, course.helper, course.skill) else None
    )
    twice = helper is not None and course.help == "two_checks"
    check = _check(course.skill, rules.lowest_success, helped=helper is not None and not twice)
    test = d20_test(state, pupil, check, penalized=not rest or rest.kind != "long", helper=helper)

    trainer: Teacher | None = None
    allies: tuple[str, ...] = (helper,) if helper else ()
    if course.trainer and can_teach(state, course.trainer, pupil, course.skill):
        trainer, allies = teacher(state, course.trainer, course.skill), (*allies, course.trainer)
    elif (tutor := provided.tutor) and tutor.skill == course.skill:
        trainer = tutor if can_learn_from(state, tutor.level, pupil, course.skill) else None
    ashore = _on_land(state, pupil, rest, provided)
    xp, why = training.rate(
        trainer,
        rules,
        on_land=ashore,
        materials=materials or provided.materials or any(has_materials.answers(state, pupil)),
    )
    if trainer:
        thanks_to = "tutor" if trainer is provided.tutor else None
    elif ashore:
        thanks_to = None if rest else "downtime"
    else:
        thanks_to = "materials" if provided.materials else None
    return Lesson(test, 2 if twice else 1, xp, why, provided, thanks_to, course.skill, allies)


_NOTHING = Provisions(id="")


@lru_cache(maxsize=1024)
def _check(skill: str, dc: int, *, helped: bool) -> Check:
    return Check(skill=skill, dc=dc, helped=helped)


def on_land(state: State, pupil: str) -> bool:
    provided = state.get(Provisions, pupil) or _NOTHING
    return _on_land(state, pupil, current_rest(state, pupil), provided)


def _on_land(state: State, pupil: str, rest: Rest | None, provided: Provisions) -> bool:
    """A rest's site decides. Outside a rest it is the GM's word, which does not hold afloat."""
    if rest:
        return rest.place.on_land
    return provided.downtime and not any(is_afloat.answers(state, pupil))


def current_rest(state: State, character: str) -> Rest | None:
    resting = _resting(state, character)
    return resting[0] if resting else None


def long_rest(state: State, character: str) -> Rest | None:
    resting = long_resting(state, character)
    return resting[0] if resting else None


def long_resting(state: State, character: str) -> tuple[Rest, Rester] | None:
    resting = _resting(state, character)
    return resting if resting and resting[0].kind == "long" else None


def _resting(state: State, character: str) -> tuple[Rest, Rester] | None:
    """A rest's time counts while rests are switched off, so training in it goes on too."""
    resting = stored_rest_of(state, character)
    if resting and has_begun(state, *resting):
        return resting if is_resting(*resting, state.now) else None
    return None


def teacher(state: State, character: str, skill: str) -> Teacher:
    name = find_character(state, character).name
    # Validation would make a plain string of a name that is `Disguised`.
    return Teacher.model_construct(name=name, level=level_in(state, character, skill))


def require_helper(state: State, helper: str, skill: str) -> None:
    rules = state.rules
    training.require_helper(teacher(state, helper, skill), rules.training, rules.mastery)


def require_trainer(state: State, trainer: Teacher, pupil: str, skill: str) -> None:
    rules, name = state.rules, find_character(state, pupil).name
    level = level_in(state, pupil, skill)
    training.require_trainer(trainer, name, level, rules.training, rules.mastery)


def can_help(state: State, helper: str, skill: str) -> bool:
    if not is_living(state, helper):
        return False
    return training.can_help(level_in(state, helper, skill), state.rules.training)


def can_teach(state: State, trainer: str, pupil: str, skill: str) -> bool:
    if not is_living(state, trainer):
        return False
    return can_learn_from(state, level_in(state, trainer, skill), pupil, skill)


def can_learn_from(state: State, level: int, pupil: str, skill: str) -> bool:
    return training.can_teach(level, level_in(state, pupil, skill), state.rules.training)


def skills_favored(state: State, pupil: str) -> set[str | None]:
    """The skills whose lessons have something that the sheet does not show, such as a tutor."""
    tutor = (state.get(Provisions, pupil) or _NOTHING).tutor
    return {tutor.skill if tutor else None, *(skill for _, skill in roll_modifiers(state, pupil))}
