"""What the place itself gives or takes once a rest is over."""

from companion.rules.rests.camping import hit_dice_lost, is_ruined
from companion.rules.rests.hit_dice import largest_first
from companion.rules.rests.inns import Benefit, Boon
from companion.rules.rests.rest import Rest
from companion.rules.rests.settings import Kind
from companion.rules.sheet import Sheet
from companion.rules.sheet_change import SheetChange


def as_a_rest(recovery: SheetChange, rest: Rest, kind: Kind) -> SheetChange:
    """With what the game system needs for its own part."""
    return recovery.but(periods={kind: 1}, ruined=is_ruined(rest.camp))


def with_gift_and_toll(rest: Rest, recovery: SheetChange, sheet: Sheet) -> SheetChange:
    """A rest's recovery, and then what an inn gives or a poor camp takes."""
    if not (rest.benefit or rest.camp):
        return recovery
    key, rested = recovery.character, recovery.applied_to(sheet)
    if rest.benefit:
        recovery = recovery.then(_inn_gift(rest.benefit, key, rested))
    lost = hit_dice_lost(rest.camp, rested, rest.rules.camping)
    return recovery.then(SheetChange(character=key, hit_dice=lost).inverse())


def _inn_gift(benefit: Benefit, character: str, rested: Sheet) -> SheetChange:
    """Extra hit dice, and temporary HP, which replace a smaller number rather than add to it."""
    return SheetChange(
        character=character,
        temp_hp=max(0, benefit.temp_hp - rested.hp.temp),
        hit_dice=largest_first(rested, benefit.hit_dice),
    )


def inn_boon(rest: Rest, character: str) -> Boon | None:
    if rest.benefit and rest.benefit.skill and rest.benefit.skill_bonus:
        return Boon(id=character, skill=rest.benefit.skill, bonus=rest.benefit.skill_bonus)
    return None
