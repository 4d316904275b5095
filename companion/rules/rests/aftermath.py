"""What the place itself gives or takes once a rest is over."""

from companion.rules.rests.camping import hit_dice_lost
from companion.rules.rests.hit_dice import largest_first
from companion.rules.rests.inns import Boon
from companion.rules.rests.rest import Rest
from companion.rules.sheet import Sheet
from companion.rules.sheet_change import SheetChange


def inn_gift(rest: Rest, character: str, rested: Sheet) -> SheetChange:
    """Extra hit dice, and temporary HP, which replace a smaller number rather than add to it."""
    if rest.benefit is None:
        return SheetChange(character=character)
    return SheetChange(
        character=character,
        temp_hp=max(0, rest.benefit.temp_hp - rested.hp.temp),
        hit_dice=largest_first(rested, rest.benefit.hit_dice),
    )


def inn_boon(rest: Rest, character: str) -> Boon | None:
    if rest.benefit and rest.benefit.skill and rest.benefit.skill_bonus:
        return Boon(id=character, skill=rest.benefit.skill, bonus=rest.benefit.skill_bonus)
    return None


def camp_toll(rest: Rest, character: str, rested: Sheet) -> SheetChange:
    lost = hit_dice_lost(rest.camp, rested, rest.rules.camping)
    return SheetChange(character=character, hit_dice=lost).inverse()
