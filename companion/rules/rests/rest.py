"""A rest under way: what the party shares, and each character's own part in it."""

from collections.abc import Collection
from functools import cached_property
from typing import Self

from companion.rules.dice import Modifier
from companion.rules.fields import DAY, Id, Key, Seconds
from companion.rules.formula import Formula
from companion.rules.record import Entity, Record
from companion.rules.rests.camping import Camp, CampChecks
from companion.rules.rests.features.benefits import Song
from companion.rules.rests.inns import Benefit
from companion.rules.rests.settings import Kind, RestRules, Site, Task, in_seconds
from companion.rules.text import text


class Duty(Record):
    """A task for one patient, or for the whole party if there is none."""

    task: Task
    patient: str | None = None

    @property
    def key(self) -> str:
        return f"{self.task} {self.patient}" if self.patient else self.task


class TaskAids(Record):
    """What a task can be attempted with, as any check can."""

    tool: Key | None = None
    helper: Id | None = None
    bonus_die: Formula | None = None

    @property
    def aids(self) -> "TaskAids":
        """These fields alone, of a record that has others too."""
        return TaskAids(tool=self.tool, helper=self.helper, bonus_die=self.bonus_die)


class Plan(Record):
    """Who attempts a duty each day, without being asked."""

    duty: Duty
    character: str
    aids: TaskAids = TaskAids()


class Rest(Entity):
    stored_as = "rest"

    kind: Kind
    site: str
    started_at: Seconds
    members: tuple[str, ...]
    followers: tuple[str, ...] = ()
    """The party's NPCs and mounts. They recover with it, and take no other part."""
    rules: RestRules
    """A rest keeps the rules that it began under."""
    camp: Camp | None = None
    camp_checks: CampChecks | None = None
    benefit: Benefit | None = None
    haven: bool | None = None
    """The GM's word, if it differs from the site's."""
    at: str | None = None
    """The name of the place."""
    unseen_for: int = 0
    """The seconds for which only hidden creatures were in it."""
    consumes_supply: bool = False
    plans: tuple[Plan, ...] = ()
    attempts: dict[str, int] = {}
    """The last day on which each duty was tried, by its key."""

    @property
    def place(self) -> Site:
        return self.rules.sites[self.site]

    @property
    def in_haven(self) -> bool:
        return self.place.haven if self.haven is None else self.haven

    @property
    def counts_food(self) -> bool:
        return self.consumes_supply and self.kind == "long"

    @cached_property
    def full_ends_at(self) -> Seconds:
        return Seconds(self.started_at + self.place.length(self.kind))

    @property
    def yet_to_camp(self) -> tuple[str, ...]:
        """The members whose camp check is awaited."""
        if (checks := self.camp_checks) is None:
            return ()
        awaited = (key for key in checks.asked if key not in checks.totals)
        return tuple(key for key in awaited if key in self.members)

    def day(self, now: int) -> int:
        """How many full days of the rest have passed."""
        return max(0, now - self.started_at) // DAY

    def day_starts_at(self, day: int) -> Seconds:
        return Seconds(self.started_at + day * DAY)

    def without(self, character: str) -> Self:
        return self.but(
            members=tuple(member for member in self.members if member != character),
            plans=tuple(plan for plan in self.plans if plan.duty.patient != character),
        )

    def apart_from(self, others: Collection[str]) -> Self:
        """Without those who have gone elsewhere, and so can neither give care nor take it."""
        return self.but(
            members=tuple(key for key in self.members if key not in others),
            followers=tuple(key for key in self.followers if key not in others),
            plans=tuple(
                plan.but(aids=plan.aids.but(helper=None)) if plan.aids.helper in others else plan
                for plan in self.plans
                if plan.character not in others and plan.duty.patient not in others
            ),
        )


class SpentDie(Record):
    faces: int
    natural: int
    healed: int


class Rester(Entity):
    """One character's part in a rest. Its id is the character's, so nobody is in two."""

    stored_as = "rester"

    rest: str
    shortened_by: tuple[Task, ...] = ()
    endured_day: int | None = None
    late_by: int = 0
    """How many seconds after the rest's start their own began."""
    down: bool = False
    """They began at 0 hit points, and have not yet come to."""
    trance: Seconds | None = None
    """The length of their own long rest on land, if a feature gives them one."""
    ready_at: Seconds | None = None
    """When they earned a short rest. From then on it waits for hit dice and choices."""
    recharged: bool = False
    """Combat ended their rest, and what returns without being chosen came at once."""
    spent: tuple[SpentDie, ...] = ()
    song: Song | None = None
    """Fixed when the short rest is earned, since the bard may finish before they do."""
    days_counted: int = 0
    """How many of their days have had their food counted."""
    from_hold: int = 0
    from_pack: int = 0
    days_unfed: int = 0
    disturbed: bool = False
    """How 0.1.0 stored that they are asked whether to rest on. A `Disturbance` outranks it."""

    @property
    def ready(self) -> bool:
        return self.ready_at is not None


class LastLongRest(Entity):
    stored_as = "last_long_rest"

    ended_at: Seconds


def began_at(rest: Rest, rester: Rester) -> Seconds:
    return Seconds(rest.started_at + rester.late_by)


def come_to(rest: Rest, rester: Rester, now: int) -> Rester:
    """Someone who began at 0 hit points rests from when they have any."""
    return rester.but(down=False, late_by=max(0, now - rest.started_at))


def full_end(rest: Rest, rester: Rester) -> Seconds:
    """When their rest would end if no task shortened it."""
    return Seconds(began_at(rest, rester) + _length(rest, rester))


def _length(rest: Rest, rester: Rester) -> Seconds:
    usual = rest.place.length(rest.kind)
    applies = rest.kind == "long" and rest.place.on_land
    return min(usual, rester.trance) if rester.trance and applies else usual


def ends_at(rest: Rest, rester: Rester) -> Seconds:
    if rester.ready_at is not None:
        return rester.ready_at
    if not rester.shortened_by:
        return full_end(rest, rester)
    saved = len(rester.shortened_by) * in_seconds(rest.place.shortened_by_hours)
    # A trance and both tasks at an inn would otherwise leave no rest at all.
    least = min(rester.trance, rest.place.length("short")) if rester.trance else 0
    return Seconds(max(began_at(rest, rester) + least, full_end(rest, rester) - saved))


def is_resting(rest: Rest, rester: Rester, now: int) -> bool:
    return not rester.ready and now < ends_at(rest, rester)


def penalty(rest: Rest, rester: Rester, now: int) -> Modifier | None:
    """What resting costs on every d20 test, except on a day won by Enduring."""
    if is_resting(rest, rester, now) and rester.endured_day != rest.day(now):
        return Modifier(cause=text("cause.resting"), value=rest.rules.penalty)
    return None


def counts_as_short(rest: Rest, rester: Rester, now: int) -> bool:
    """Whether a rest that ends early still gives a short rest of its site."""
    return now - began_at(rest, rester) >= rest.place.length("short")


def too_soon(last: LastLongRest, now: int, rules: RestRules) -> bool:
    """Whether a long rest now would be a second one within a day. The clock can go back."""
    return abs(now - last.ended_at) < in_seconds(rules.warn_within_hours)
