"""What a player may want to know, or to do on the sheet, as a rest ends."""

from collections.abc import Iterator

from companion.rules.rests.camping import is_ruined
from companion.rules.rests.features.benefits import eased, restored
from companion.rules.rests.features.finding import held_by
from companion.rules.rests.rest import Rest, Rester
from companion.rules.rests.settings import Kind
from companion.rules.rests.short_rest import certain_returns
from companion.rules.sheet import Sheet
from companion.rules.text import Text, text


def reminders(sheet: Sheet, kind: Kind) -> Iterator[Text]:
    if sheet.prepares_spells and kind == "long":
        yield text("reminder.spells")
    if sheet.can_attune:
        yield text("reminder.attunement")


def at_work(rest: Rest, rester: Rester, sheet: Sheet, singer_name: str) -> Iterator[Text]:
    """The features that play a part in this short rest without being chosen."""
    ruined, returning = is_ruined(rest.camp), certain_returns(rest, rester, sheet)
    if rester.song and not ruined:
        yield text("feature.song_offered", **rester.song.as_dict() | {"singer": singer_name})
    for held in held_by(sheet, rest.rules.features):
        rule = held.rule
        if rule.hit_die_multiplier > 1 and not ruined:
            yield text("feature.multiplies", feature=rule.name, times=rule.hit_die_multiplier)
        for track, amount in eased(held, sheet, ruined=ruined).items():
            yield text("feature.eases", feature=rule.name, track=track, amount=amount)
        for pool, amount in restored(held, sheet, ruined=ruined):
            more = min(amount, pool.missing - returning.get(pool.key, 0))
            if more > 0:
                yield text("feature.restores", feature=rule.name, pool=pool.title, amount=more)
