"""Whoever heard of an outcome hears of its undoing, in words that they have read before."""

from collections.abc import Iterator

from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.history.describing import described, tallied
from companion.rules.report import Audience, Report
from companion.rules.text import Text, abridged, text
from companion.store.archive import LogRecord

MOST_CONSEQUENCES = 7


def tell_undone(tx: Transaction, key: str, undone: list[LogRecord]) -> None:
    for_gm = []
    for entry in undone:
        outcome, whole = Outcome.of(entry), described(tx, entry)
        reports = outcome.reports
        if outcome.is_revelation:
            reports = (reports[0].but(text=text(f"history.revealed.{outcome.command}")),)
        says_it_all = bool(reports) and reports[0].text == whole
        for heard, audience in _as_heard(reports, with_gm=says_it_all):
            report = heard[0].but(
                text=text(key, what=heard[0].text),
                details=_consequences(heard),
                rolls=(),
                audience=audience,
                on_card=not outcome.is_speech,  # chat would tell even those who never heard it
                summary_of=None,
            )
            tx.tell(report)
        if not says_it_all:
            for_gm.append(whole)
    for each in tallied(for_gm):
        tx.tell(Report(text=text(key, what=each), audience=Audience()))


def _consequences(heard: list[Report]) -> tuple[Text, ...]:
    """The headlines after the first, but for those that were only ever in the log."""
    news = (each.text for each in heard[1:] if each.on_card or each.summary_of)
    others = tallied([each for each in news if each != heard[0].text])
    return tuple(abridged(others, MOST_CONSEQUENCES))


def _as_heard(
    reports: tuple[Report, ...], *, with_gm: bool
) -> Iterator[tuple[list[Report], Audience | None]]:
    """The reports that the same players could read, with who is to be told of them again.

    What came with no notification is left out for those who hear of the undo in other words. The
    GM is among the readers of the first only `with_gm`.
    """
    by_readers: dict[tuple[str, ...] | None, list[Report]] = {}
    for report in reports:
        readers = report.audience.users if report.audience else None
        by_readers.setdefault(readers, []).append(report)
    reached: set[str] = set()
    for heard in by_readers.values():
        is_first, audience = heard[0] is reports[0], heard[0].audience
        if audience is None:
            yield heard, None
            continue
        news = [each for each in heard if each.audience and each.audience.notify != "nobody"]
        if is_first or news:
            users, heard = audience.users, heard if is_first else news
        else:
            users = tuple(u for u in audience.users if u not in reached and None not in by_readers)
        reached.update(users)
        gm = is_first and with_gm and audience.gm
        if users or gm:
            yield heard, (heard[0].audience or audience).but(users=users, gm=gm)
