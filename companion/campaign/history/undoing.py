"""Undoing an outcome, or a whole rest."""

from itertools import islice

from typing_extensions import TypedDict

from companion.campaign.engine.entities.kinds import read_entity
from companion.campaign.engine.events.signals import outcomes_undone
from companion.campaign.engine.log import undo
from companion.campaign.engine.log.outcome import Journal, Outcome
from companion.campaign.engine.log.search_terms import terms_for
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.history.describing import described, described_in_full, tallied
from companion.campaign.history.retracting import tell_undone
from companion.campaign.history.searching import TOPICS
from companion.rules.fields import Id, Seq
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.rests.rest import Rest, Rester
from companion.rules.text import Text, abridged, length, moment, text
from companion.store.archive import LogRecord

MOST_NAMED = 20


class Undo(Record):
    seq: Seq | None = None
    group: Id | None = None
    """Instead of `seq`: a rest, all of whose outcomes are undone."""
    with_later: bool = False
    """Without it, the refusal is `history.has_dependents` if later outcomes depend on these."""
    through: Seq | None = None
    """The last of that refusal's `seqs`. It comes again if a newer outcome depends on these."""


class Undone(TypedDict):
    undone: list[int]
    """The `seq` of each outcome."""


@command("history.undo", allow=gm_only, undoable=False)
async def undo_outcomes(tx: Transaction, args: Undo) -> Undone:
    """Undo an outcome or a whole rest. If later ones depend on it, `with_later` undoes them too."""
    chosen = await _chosen(tx, args)
    entries = await undo.with_dependents(tx, chosen)
    if lasting := [each for each in entries if not Outcome.of(each).undoable]:
        raise _overtaken(tx, lasting)
    asked = {entry.seq for entry in chosen}
    later = [each for each in entries if not _belongs(each, args.group, asked)]
    agreed_through = (args.through or tx.seq) if args.with_later else 0
    if later and later[-1].seq > agreed_through:
        raise _has_dependents(tx, later, args.group, asked)

    tx.group = Outcome.of(entries[0]).group
    apart = {each.seq for each in later}
    heads = _heads([each for each in entries if each.seq not in apart])
    is_whole = heads and _began(heads[0], args.group)
    tell_undone(tx, "history.undone_whole" if is_whole else "history.undone", heads)
    tell_undone(tx, "history.undone", later)
    await undo.revert(tx, entries)
    if args.group and (back := tx.committed.now - tx.now) > 0:
        _tell_of_the_clock(tx, back, entries)
    outcomes_undone.send(tx)
    return {"undone": tx.undoes}


def _heads(entries: list[LogRecord]) -> list[LogRecord]:
    """The first speaks for all, with the first that told the players of the rest."""
    public = (each for each in entries if any(map(_tells_all_of_a_rest, Outcome.of(each).reports)))
    return entries[:1] + [each for each in islice(public, 1) if each is not entries[0]]


def _tells_all_of_a_rest(report: Report) -> bool:
    return report.audience is None and _topic(report) == "rest"


def _topic(report: Report) -> str:
    return report.text.key.partition(".")[0]


def _began(entry: LogRecord, group: str | None) -> bool:
    """A rest that was split off from another has no beginning of its own."""
    return any(each.id == group and each.body is None for each in Journal.of(entry).previous)


def _tell_of_the_clock(tx: Transaction, back: int, undone: list[LogRecord]) -> None:
    """More time may have passed than the rest needed."""
    said = text("clock.set_back", to=text("clock.set", now=moment(tx.now)), length=length(back))
    is_public = any(r.audience is None for each in undone for r in Outcome.of(each).reports)
    tx.tell(Report(text=said, audience=None if is_public else Audience()))


def _overtaken(tx: Transaction, lasting: list[LogRecord]) -> Refusal:
    """Of what cannot be undone, only a removal and adopting the world's time build on play."""
    since = [
        text("history.quoted", what=described(tx, each))
        if Outcome.of(each).command == "character.remove"
        else text("history.time_adopted")
        for each in lasting
    ]
    return Refusal("history.overtaken", since=abridged(tallied(since), MOST_NAMED))


def _has_dependents(
    tx: Transaction, later: list[LogRecord], group: str | None, chosen: set[int]
) -> Refusal:
    def named(entry: LogRecord) -> Text:
        what = described_in_full(tx, entry)
        is_shared = entry.seq in chosen and _rests_changed(Journal.of(entry)) - {group}
        return text("history.in_another_rest", what=what) if is_shared else what

    quoted = [text("history.quoted", what=named(each)) for each in later]
    listed, seqs = abridged(tallied(quoted), MOST_NAMED), [each.seq for each in later]
    return Refusal("history.has_dependents", count=len(later), later=listed, seqs=seqs)


def _belongs(entry: LogRecord, group: str | None, chosen: set[int]) -> bool:
    """Time that passed in a rest may have played out other things, which the GM is asked about."""
    if group is None:
        return entry.seq in chosen
    outcome, own_topics = Outcome.of(entry), (*TOPICS["rests"], "clock", "hunger")
    if any(_topic(each) not in own_topics for each in outcome.reports):
        return False
    if _rests_changed(Journal.of(entry)) - {group}:
        return False
    return outcome.group == group if outcome.group else entry.seq in chosen


def _rests_changed(journal: Journal) -> set[str]:
    kinds = (Rest.stored_as, Rester.stored_as)
    were = (read_entity(p.kind, p.body) for p in journal.previous if p.body and p.kind in kinds)
    return {each.rest if isinstance(each, Rester) else each.id for each in were}


async def _chosen(tx: Transaction, args: Undo) -> list[LogRecord]:
    match args:
        case Undo(seq=int(seq), group=None):
            return [await _one(tx, seq)]
        case Undo(seq=None, group=str(group)):
            return await _whole(tx, group)
    raise Refusal("history.seq_or_group")


async def _one(tx: Transaction, seq: int) -> LogRecord:
    entry = await tx.context.archive.entry(seq)
    if entry is None:
        raise Refusal("history.unknown", seq=seq)
    outcome = Outcome.of(entry)
    if outcome.undone:
        raise Refusal("history.already_undone")
    if not outcome.undoable:
        raise Refusal("history.not_undoable")
    return entry


async def _whole(tx: Transaction, group: str) -> list[LogRecord]:
    """A group's outcomes that still stand, and the time that passed in it."""
    outcomes = await tx.context.log.newest(
        tx.user,
        before=tx.seq,
        limit=undo.MOST_AT_ONCE + 1,
        conditions=[terms_for(tx.user, "group", [group])],
    )
    passed = await undo.counted_in(tx.context.archive, group)
    if max(len(outcomes), len(passed)) > undo.MOST_AT_ONCE:
        raise Refusal("history.too_far_back", most=undo.MOST_AT_ONCE)
    standing = [each.seq for each in outcomes if each.undoable and not each.undone]
    if not standing:
        raise Refusal("history.already_undone" if outcomes else "history.unknown_group")
    return list((await tx.context.archive.entries({*standing, *passed})).values())
