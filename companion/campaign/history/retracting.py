"""Whoever heard of an outcome hears of its undoing, in words that they have read before."""

from collections.abc import Iterator, Sequence

from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.history.describing import described, tallied
from companion.rules.report import Audience, Report
from companion.rules.text import Text, abridged, text
from companion.store.archive import LogRecord

MOST_CONSEQUENCES = 7

Readers = tuple[str, ...] | None
"""The players who may read a report, or None for everyone."""


def tell_undone(tx: Transaction, key: str, undone: list[LogRecord]) -> None:
    for_gm = []
    for entry in undone:
        outcome, whole = Outcome.of(entry), described(tx, entry)
        reports = outcome.reports
        if outcome.is_revelation:
            reports = (reports[0].but(text=text(f"history.revealed.{outcome.command}")),)
        by_readers = _by_readers(reports)
        if len(by_readers) == 1 and not outcome.is_revelation:  # nothing in the whole is a secret
            said = [(reports[0], whole, () if whole != reports[0].text else _consequences(reports))]
        else:
            said = [(each[0], each[0].text, _consequences(each)) for each in _to_retell(by_readers)]
        for report, what, details in said:
            on_card = not outcome.is_speech  # chat would tell even those who never heard the line
            retraction = {"text": text(key, what=what), "details": details, "on_card": on_card}
            tx.tell(report.but(**retraction, rolls=(), summary_of=None))
        seen_by_gm = (what for each, what, _ in said if not each.audience or each.audience.gm)
        if whole not in seen_by_gm:
            for_gm.append(whole)
    for each in tallied(for_gm):
        tx.tell(Report(text=text(key, what=each), audience=Audience()))


def _by_readers(reports: Sequence[Report]) -> dict[Readers, list[Report]]:
    grouped: dict[Readers, list[Report]] = {}
    for report in reports:
        grouped.setdefault(report.audience.users if report.audience else None, []).append(report)
    return grouped


def _to_retell(by_readers: dict[Readers, list[Report]]) -> Iterator[list[Report]]:
    """What players heard. A quiet report counts only if its readers would hear nothing else."""
    reached: set[str] = set()
    for place, (readers, heard) in enumerate(by_readers.items()):
        news = [each for each in heard if each.audience and each.audience.notify != "nobody"]
        if readers is None or (readers and not place):
            yield heard
        elif readers and news:
            yield news
        elif None not in by_readers and not reached.issuperset(readers):
            yield heard
        reached.update(readers or ())


def _consequences(heard: Sequence[Report]) -> tuple[Text, ...]:
    """The headlines after the first, but for those that were only ever in the log."""
    news = (each.text for each in heard[1:] if each.on_card or each.summary_of)
    others = tallied([each for each in news if each != heard[0].text])
    return tuple(abridged(others, MOST_CONSEQUENCES))
