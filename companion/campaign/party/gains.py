"""Putting a change to a sheet into words."""

from collections.abc import Iterator

from companion.campaign.party.roster import Character
from companion.rules.dice import Roll
from companion.rules.report import Report
from companion.rules.sheet import Sheet
from companion.rules.sheet_change import SheetChange
from companion.rules.text import Text, text


def gains_report(
    headline: Text, character: Character, change: SheetChange, rolls: tuple[Roll, ...] = ()
) -> Report:
    return Report(
        text=headline,
        details=tuple(_gains(character.sheet, change)),
        rolls=rolls,
        character=character.id,
        audience=character.audience,
    )


def _gains(sheet: Sheet, change: SheetChange) -> Iterator[Text]:
    if change.hp > 0:
        yield text("gain.hp", amount=change.hp)
    if change.temp_hp:
        yield text("gain.temp_hp", amount=sheet.hp.temp + change.temp_hp)
    for dice in sheet.hit_dice:
        if amount := change.hit_dice.get(dice.key):
            key = "gain.hit_dice" if amount > 0 else "gain.hit_dice_lost"
            yield text(key, amount=abs(amount), faces=dice.faces)
    for pool in sheet.pools:
        if amount := change.pools.get(pool.key):
            key = "gain.pool" if amount > 0 else "gain.pool_lost"
            yield text(key, pool=pool.title, amount=abs(amount))
    for track, amount in change.tracks.items():
        key = "gain.track" if amount < 0 else "gain.track_worse"
        yield text(key, track=track, amount=abs(amount))
    if change.inspiration > 0:
        yield text("gain.inspiration")
