"""Reading the log, and undoing what is in it."""

from typing import Annotated

from pydantic import Field

from companion.campaign.engine import logbook, undo
from companion.campaign.engine.commands import Result, anyone, command, gm_only, query
from companion.campaign.engine.outcome import Outcome
from companion.campaign.engine.turn import Turn
from companion.campaign.engine.views import outcome_view
from companion.rules.fields import Seq
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.rules.text import Text, text

MOST_NAMED = 5


class ListHistory(Record):
    before: Seq | None = None
    limit: Annotated[int, Field(ge=1, le=200)] = 50


@query("history.list", allow=anyone)
async def list_history(turn: Turn, args: ListHistory) -> Result:
    """Read outcomes, newest first."""
    before = turn.seq if args.before is None else args.before
    outcomes = await logbook.newest(turn.venue.archive, turn.user, before=before, limit=args.limit)
    return {"outcomes": outcomes}


class GetOutcomes(Record):
    seqs: Annotated[tuple[Seq, ...], Field(max_length=200)]


@query("history.get", allow=anyone)
async def get_outcomes(turn: Turn, args: GetOutcomes) -> Result:
    """Read certain outcomes, leaving out any that the user may not see."""
    entries = [await turn.venue.archive.entry(seq) for seq in dict.fromkeys(args.seqs)]
    seen = (outcome_view(Outcome.of(entry), turn.user) for entry in entries if entry)
    return {"outcomes": [outcome for outcome in seen if outcome]}


class Undo(Record):
    seq: Seq
    with_later: bool = False


@command("history.undo", allow=gm_only, undoable=False)
async def undo_outcome(turn: Turn, args: Undo) -> Result:
    """Undo an outcome. If later ones depend on it, `with_later` undoes them too."""
    entry = await turn.venue.archive.entry(args.seq)
    if entry is None:
        raise Refusal("history.unknown", seq=args.seq)
    outcome = Outcome.of(entry)
    if outcome.undone:
        raise Refusal("history.already_undone")
    if not outcome.undoable:
        raise Refusal("history.not_undoable")

    entries = await undo.dependents(turn.venue.archive, entry)
    later = [Outcome.of(each) for each in entries]
    if not all(each.undoable for each in later):
        raise Refusal("history.overtaken")
    if later and not args.with_later:
        named = [text("history.quoted", what=_headline(each)) for each in later[:MOST_NAMED]]
        seqs = [each.seq for each in later]
        raise Refusal("history.has_dependents", count=len(later), later=named, seqs=seqs)

    for each in reversed([entry, *entries]):
        await undo.revert(turn, each)
    turn.group = outcome.group
    for undone in (outcome, *(each for each in later if each.reports)):
        # Whoever could not see an outcome does not learn of it from its undoing.
        audience = undone.reports[0].audience if undone.reports else None
        turn.tell(Report(text=text("history.undone", what=_headline(undone)), audience=audience))
    return {"undone": turn.undoes}


def _headline(outcome: Outcome) -> Text:
    return outcome.reports[0].text if outcome.reports else text("history.unannounced")
