"""The history as a CSV or Markdown file, with one row for each report."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import Literal

from tabulate import tabulate
from typing_extensions import TypedDict

from companion.campaign.clock.world_time import WorldTime
from companion.campaign.engine.formats.english import in_english, working
from companion.campaign.engine.formats.markdown import escaped
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline.commands import anyone, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.history.searching import MOST_IN_PAGE, Search, page_of
from companion.rules.clock import Calendar
from companion.rules.report import Audience
from companion.rules.spreadsheets import as_text
from companion.rules.text import Text, moment, text

HEADINGS = ("Number", "When", "What happened", "Details", "Rolls", "Undone", "Seen by")

Cells = tuple[str, ...]


class Export(Search):
    format: Literal["csv", "markdown"]


class HistoryPart(TypedDict):
    text: str
    older: int | None
    """Null in the last part."""


@query("history.export", allow=anyone)
async def export(tx: Transaction, args: Export) -> HistoryPart:
    """Write one part of a file, newest first. For the following part, pass `older` as `before`."""
    outcomes, older = await page_of(tx, args, MOST_IN_PAGE)
    calendar = tx.one(WorldTime).calendar
    rows = [row for outcome in outcomes for row in _rows(outcome, calendar)]
    if args.format == "markdown":
        return {"text": _markdown(rows), "older": older}
    return {"text": _csv([HEADINGS, *rows] if args.before is None else rows), "older": older}


def _rows(outcome: Outcome, calendar: Calendar) -> Iterator[Cells]:
    for report in outcome.reports:
        yield (
            str(outcome.seq),
            in_english(moment(outcome.at), calendar),
            in_english(report.text, calendar),
            "; ".join(in_english(detail, calendar) for detail in report.details),
            "; ".join(map(working, report.rolls)),
            "yes" if outcome.undone else "",
            in_english(_seen_by(outcome, report.audience)),
        )


def _seen_by(outcome: Outcome, audience: Audience | None) -> Text:
    if audience is None:
        return text("ui.log.seen_by.everyone")
    if outcome.is_speech:
        return text("ui.log.seen_by.listeners")
    return text("ui.log.seen_by.some" if audience.users else "ui.log.seen_by.gm")


def _csv(rows: Sequence[Cells]) -> str:
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(map(as_text, row) for row in rows)
    return file.getvalue()


def _markdown(rows: Sequence[Cells]) -> str:
    cells = [[escaped(cell) for cell in row] for row in rows]
    # Unaligned, so that one long speech does not widen every row.
    return tabulate(cells, HEADINGS, "github", stralign=None, disable_numparse=True) + "\n\n"
