"""Saying what an outcome was, to a GM who is undoing it."""

from collections import Counter
from collections.abc import Sequence

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.formats.english import strings
from companion.campaign.engine.log.outcome import Journal, Outcome
from companion.campaign.party.roster import Character
from companion.rules.text import Text, abridged, text
from companion.rules.vehicles.vehicle import Vehicle
from companion.store.archive import LogRecord

MOST_DETAILS = 3


def described(state: State, entry: LogRecord) -> Text:
    """In words that tell it from other outcomes. They are for a GM alone."""
    outcome = Outcome.of(entry)
    if not outcome.reports:
        return _unannounced(state, outcome, Journal.of(entry))
    if outcome.is_speech:
        return next(each.text for each in outcome.reports if each.audience and each.audience.gm)
    first = outcome.reports[0]
    headline = first.text
    alike = [each.text for each in outcome.reports if each.text.key == headline.key]
    if first.audience and (others := [each for each in alike if each != headline]):
        return text("history.about", what=headline, about=abridged(others, MOST_DETAILS))
    details = [detail for report in outcome.reports for detail in report.details]
    is_edit = first.audience and first.details and not first.rolls
    if not details or (headline.values and not is_edit):
        return headline
    return text("history.about", what=headline, about=abridged(details, MOST_DETAILS))


def described_in_full(state: State, entry: LogRecord) -> Text:
    """With what came of it, such as the rests that ended as time passed."""
    outcome, what = Outcome.of(entry), described(state, entry)
    caused = tallied([each.text for each in outcome.reports[1:] if each.text != what])
    if not caused or outcome.is_speech or what.key == "history.about":
        return what
    return text("history.about", what=what, about=abridged(caused, MOST_DETAILS))


def tallied(descriptions: Sequence[Text]) -> list[Text]:
    """Each once, with a count if it comes more often."""
    counts = Counter(each.model_dump_json() for each in descriptions)
    distinct = {each.model_dump_json(): each for each in descriptions}
    return [
        text("history.repeated", what=each, count=counts[key]) if counts[key] > 1 else each
        for key, each in distinct.items()
    ]


def _unannounced(state: State, outcome: Outcome, journal: Journal) -> Text:
    what = text(f"history.did.{outcome.command}")
    if f"COMPANION.{what.key}" not in strings():
        what = text("history.did.something")
    touched = (*journal.previous, *journal.relied_on)
    ids = [*(each.id for each in touched), *(each.target for each in journal.effects.values())]
    found = (state.get(Vehicle, key) or state.get(Character, key) for key in dict.fromkeys(ids))
    names = [each.name for each in found if each]
    return text("history.about", what=what, about=names) if names else what
