"""Finding outcomes by character, subject, game day and words."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.clock.world_time import WorldTime
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.log.search_terms import meets, terms_for, words_in
from companion.campaign.engine.pipeline.commands import anyone, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import campaign_entry
from companion.campaign.history.former_names import Naming, at_the_time, namings
from companion.campaign.party.roster import Character
from companion.rules.fields import HOUR, Id, Name, Seq
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.text import verbatim
from companion.rules.years import Date, Years

MOST_IN_PAGE = 200
MOST_WORDS = 6

Subject = Literal["rests", "skills", "languages", "vehicles", "voyages", "organizations", "table"]

TOPICS: dict[Subject, tuple[str, ...]] = {
    "rests": ("rest", "camp", "task", "daily"),
    "skills": ("check", "skill", "training", "honor", "creation"),
    "languages": ("language",),
    "vehicles": ("vehicle", "catalogue", "drive", "combat", "hotwire", "repair", "port"),
    "voyages": ("voyage", "hunger", "port"),
    "organizations": ("organization",),
    "table": ("clock", "rules", "history", "scene", "place", "party"),
}
"""How each subject's commands and reports begin. A clock advance that ends a rest is in two."""


@campaign_entry("topics")
def topics(state: State, user: User, key: str) -> dict[str, tuple[str, ...]]:
    """How the names of each subject's commands and reports begin. Everyone sees it."""
    return {str(subject): beginnings for subject, beginnings in TOPICS.items()}


class CalendarDate(Record):
    day: Annotated[int, Field(ge=1)]
    month: Annotated[int, Field(ge=1)]
    year: Annotated[int, Field(ge=-(10**6), le=10**6)]
    """As the world names it."""


class Search(Record):
    character: Id | None = None
    subject: Subject | None = None
    day: Annotated[int, Field(ge=-(10**9), le=10**9)] | None = None
    """The game day, counting the one that world time 0 falls in as 1."""
    date: CalendarDate | None = None
    """A day by the world's calendar, in place of `day`."""
    words: Name | None = None
    """Whole words, all of which must be there."""
    before: Seq | None = None
    """A `seq`. Only earlier outcomes are read."""


class ListHistory(Search):
    limit: Annotated[int, Field(ge=1, le=MOST_IN_PAGE)] = 50


class HistoryPage(TypedDict):
    outcomes: list[Outcome]
    older: int | None
    """Null on the last page."""


@query("history.list", allow=anyone)
async def list_history(tx: Transaction, args: ListHistory) -> HistoryPage:
    """Read outcomes, newest first. For the following page, pass `older` as `before`."""
    outcomes, older = await page_of(tx, args, args.limit)
    return {"outcomes": outcomes, "older": older}


class GetOutcomes(Record):
    seqs: Annotated[tuple[Seq, ...], Field(max_length=MOST_IN_PAGE)]
    """At most 200."""


class FoundOutcomes(TypedDict):
    outcomes: list[Outcome]


@query("history.get", allow=anyone)
async def get_outcomes(tx: Transaction, args: GetOutcomes) -> FoundOutcomes:
    """Read certain outcomes, leaving out any that the user may not see."""
    return {"outcomes": await tx.context.log.read(tx.user, list(dict.fromkeys(args.seqs)))}


async def page_of(tx: Transaction, search: Search, size: int) -> tuple[list[Outcome], int | None]:
    """One page, and where the next begins if there is one."""
    calendar = tx.one(WorldTime).calendar
    if search.date:
        search = search.but(day=_day_of(search.date, calendar.years) + 1)
    character = tx.get(Character, search.character) if search.character else None
    named = namings(tx, character.id) if character else ()

    def keep(outcome: Outcome) -> bool:
        # The index knows hours, since a calendar may change, and midnight may fall within one.
        if search.day not in (None, calendar.day(outcome.at) + 1):
            return False
        if character is None:
            return True
        # At any other time, one of their names may have been somebody else's.
        then = at_the_time(named, outcome.seq)
        theirs = _without_namesakes(tx, outcome, character.id, then)
        if theirs is outcome and len(named) == 1:
            return True
        return meets(theirs, [_about(tx.user, character.id, then)])

    found = await tx.context.log.newest(
        tx.user,
        before=tx.seq if search.before is None else search.before,
        limit=size + 1,
        conditions=_conditions(tx, search, named),
        keep=keep,
    )
    return found[:size], found[size - 1].seq if len(found) > size else None


def _without_namesakes(
    tx: Transaction, outcome: Outcome, character: str, named: Sequence[Naming]
) -> Outcome:
    """Where a report is of another with the same name, the name in its headline is that one's."""
    names = {name for each in named for name in each.known_to(tx.user)}
    others = {each.character for each in outcome.reports if each.character} - {character}
    namesakes = {
        other
        for other in others
        for naming in at_the_time(namings(tx, other), outcome.seq)
        if not names.isdisjoint(naming.heard_by(tx.user))
    }
    if not namesakes:
        return outcome
    reports = (
        each.but(text=verbatim(""), rolls=())
        if each.character in namesakes or outcome.is_speech  # every headline is the speaker's
        else each
        for each in outcome.reports
    )
    return outcome.but(reports=tuple(reports))


def _day_of(named: CalendarDate, years: Years) -> int:
    date = Date(named.year - years.zero, named.month, named.day)
    if years.date_of(day := years.day_of(date)) != date:
        raise Refusal("history.no_such_date")
    return day


def _conditions(tx: Transaction, search: Search, named: Sequence[Naming]) -> list[list[str]]:
    """The narrowest first."""
    user, conditions = tx.user, []
    if search.day is not None:
        calendar = tx.one(WorldTime).calendar
        end = calendar.midnight + search.day * calendar.day_seconds
        hours = range((end - calendar.day_seconds) // HOUR, (end - 1) // HOUR + 1)
        conditions.append(terms_for(user, "hour", hours))
    if search.words:
        if len(words := words_in(search.words)) > MOST_WORDS:
            raise Refusal("history.too_many_words", most=MOST_WORDS)
        longest_first = sorted(words, key=len, reverse=True)
        conditions += [terms_for(user, "word", [word]) for word in longest_first] or [[]]
    if search.character:
        conditions.append(_about(user, search.character, named))
    if search.subject:
        conditions.append(terms_for(user, "topic", TOPICS[search.subject]))
    return conditions


def _about(user: User, key: str, named: Sequence[Naming]) -> list[str]:
    """What a character did, and what names them."""
    names = {name for each in named for name in each.known_to(user)}
    return terms_for(user, "character", [key]) + terms_for(user, "name", names)
