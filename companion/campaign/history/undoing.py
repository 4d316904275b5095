"""Undoing an outcome, or a whole rest."""

from companion.campaign.engine import undo
from companion.campaign.engine.commands import Result, command, gm_only
from companion.campaign.engine.mentions import terms_for
from companion.campaign.engine.outcome import Outcome
from companion.campaign.engine.signals import outcomes_undone
from companion.campaign.engine.turn import Turn
from companion.rules.fields import Id, Seq
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.rules.text import Text, text
from companion.store.archive import Entry

MOST_NAMED = 5


class Undo(Record):
    seq: Seq | None = None
    group: Id | None = None
    """Instead of `seq`: a rest, all of whose outcomes are undone."""
    with_later: bool = False


@command("history.undo", allow=gm_only, undoable=False)
async def undo_outcomes(turn: Turn, args: Undo) -> Result:
    """Undo an outcome or a whole rest. If later ones depend on it, `with_later` undoes them too."""
    chosen = await _chosen(turn, args)
    entries = await undo.with_dependents(turn.venue.archive, chosen)
    first, *others = outcomes = [Outcome.of(each) for each in entries]
    if not all(each.undoable for each in outcomes):
        raise Refusal("history.overtaken")
    later = [each for each in others if args.group is None or each.group != args.group]
    if later and not args.with_later:
        named = [text("history.quoted", what=_headline(each)) for each in later[:MOST_NAMED]]
        seqs = [each.seq for each in later]
        raise Refusal("history.has_dependents", count=len(later), later=named, seqs=seqs)

    for entry in reversed(entries):
        await undo.revert(turn, entry)
    outcomes_undone.send(turn)
    turn.group = first.group
    _tell(turn, "history.undone_whole" if args.group else "history.undone", first)
    for each in later:
        if each.reports:
            _tell(turn, "history.undone", each)
    return {"undone": turn.undoes}


async def _chosen(turn: Turn, args: Undo) -> list[Entry]:
    match args:
        case Undo(seq=int(seq), group=None):
            return [await _one(turn, seq)]
        case Undo(seq=None, group=str(group)):
            return await _whole(turn, group)
    raise Refusal("history.seq_or_group")


async def _one(turn: Turn, seq: int) -> Entry:
    entry = await turn.venue.archive.entry(seq)
    if entry is None:
        raise Refusal("history.unknown", seq=seq)
    outcome = Outcome.of(entry)
    if outcome.undone:
        raise Refusal("history.already_undone")
    if not outcome.undoable:
        raise Refusal("history.not_undoable")
    return entry


async def _whole(turn: Turn, group: str) -> list[Entry]:
    """A group's outcomes that still stand. Any that told nothing come with them as dependents."""
    outcomes = await turn.venue.log.newest(
        turn.user,
        before=turn.seq,
        limit=undo.MOST_AT_ONCE + 1,
        conditions=[terms_for(turn.user, "group", [group])],
    )
    if len(outcomes) > undo.MOST_AT_ONCE:
        raise Refusal("history.too_far_back", most=undo.MOST_AT_ONCE)
    standing = [each.seq for each in outcomes if each.undoable and not each.undone]
    if not standing:
        raise Refusal("history.already_undone" if outcomes else "history.unknown_group")
    return list((await turn.venue.archive.entries(standing)).values())


def _tell(turn: Turn, key: str, undone: Outcome) -> None:
    # Whoever could not see an outcome does not learn of it from its undoing.
    audience = undone.reports[0].audience if undone.reports else None
    turn.tell(Report(text=text(key, what=_headline(undone)), audience=audience))


def _headline(outcome: Outcome) -> Text:
    return outcome.reports[0].text if outcome.reports else text("history.unannounced")
