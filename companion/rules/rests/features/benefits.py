"""What features give without being chosen: Song of Rest, Tireless, Trance and their like."""

from collections.abc import Mapping
from math import prod

from companion.rules import formula
from companion.rules.dice import Dice, Roll
from companion.rules.fields import Seconds
from companion.rules.record import Record
from companion.rules.rests.features.finding import Features, Held, held_by
from companion.rules.rests.features.recoveries import offer
from companion.rules.rests.settings import in_seconds
from companion.rules.sheet import Pool, Sheet
from companion.rules.sheet_change import SheetChange
from companion.rules.text import text


class Song(Record):
    faces: int
    feature: str
    singer: str
    """The character's id."""

    def heal(self, sheet: Sheet, dice: Dice, singer_name: str) -> tuple[int, Roll]:
        label = text("feature.song", feature=self.feature, singer=singer_name)
        roll = formula.read(f"d{self.faces}").roll(label, dice)
        return min(roll.total, sheet.hp.missing), roll


def best_song(party: Mapping[str, Sheet], features: Features) -> Song | None:
    """Only the best bard counts, and only one who is on their feet."""
    songs = (
        Song(faces=die.faces, feature=held.rule.name, singer=key)
        for key, sheet in party.items()
        if not (sheet.dead or sheet.down)
        for held in held_by(sheet, features)
        for die in held.rule.song
        if held.level >= die.level
    )
    return max(songs, key=lambda song: song.faces, default=None)


def hit_die_multiplier(sheet: Sheet, features: Features) -> int:
    return prod(held.rule.hit_die_multiplier for held in held_by(sheet, features))


def trance(sheet: Sheet, features: Features) -> Seconds | None:
    hours = (held.rule.long_rest_hours for held in held_by(sheet, features))
    return min(map(in_seconds, filter(None, hours)), default=None)


def is_inspired(sheet: Sheet, features: Features) -> bool:
    """Whether a long rest gives them the inspiration that they lack."""
    return not sheet.inspiration and any(held.rule.inspires for held in held_by(sheet, features))


def eased(held: Held, sheet: Sheet, *, ruined: bool) -> dict[str, int]:
    """The levels that it takes off in a short rest. A ruined camp eases nothing."""
    eases = held.rule.eases
    if eases is None or ruined or not (level := sheet.tracks.get(eases.track)):
        return {}
    too_deep = eases.up_to is not None and level > eases.up_to
    return {} if too_deep else {eases.track: min(level, eases.levels)}


def restored(held: Held, sheet: Sheet, *, ruined: bool) -> list[tuple[Pool, int]]:
    """The charges that it returns in every short rest."""
    if held.rule.is_chosen:
        return []
    due = offer(held, sheet, ruined=ruined)
    return [(pool, min(due.budget, pool.missing)) for pool, _ in due.options]


def with_short_rest_gifts(
    change: SheetChange, sheet: Sheet, features: Features, *, ruined: bool
) -> SheetChange:
    """A short rest's recovery, and what each feature then adds to it."""
    for held in held_by(sheet, features):
        rested = change.applied_to(sheet)
        gift = SheetChange(
            character=change.character,
            pools={pool.key: amount for pool, amount in restored(held, rested, ruined=ruined)},
            tracks={key: -levels for key, levels in eased(held, rested, ruined=ruined).items()},
        )
        change = change.then(gift)
    return change
