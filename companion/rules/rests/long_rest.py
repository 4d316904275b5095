"""What a long rest gives."""

from math import floor

from companion.rules.dice import Dice, Roll
from companion.rules.recharging import own_return, recharge
from companion.rules.rests.camping import is_ruined
from companion.rules.rests.features.benefits import is_inspired
from companion.rules.rests.hit_dice import largest_first
from companion.rules.rests.rest import Rest
from companion.rules.sheet import Sheet
from companion.rules.sheet_change import SheetChange


def recover(
    rest: Rest, character: str, sheet: Sheet, dice: Dice
) -> tuple[SheetChange, tuple[Roll, ...]]:
    """All HP, half the hit dice, and every pool but those that follow the clock."""
    pools = [pool for pool in sheet.pools if pool.recharge in ("short", "long")]
    if is_ruined(rest.camp):
        regained, rolls = recharge((own_return(p) for p in pools if p.kind != "item"), dice)
        return SheetChange(character=character, pools=regained), rolls

    rules = rest.rules.long
    regained, rolls = recharge(map(own_return, pools), dice)
    hit_dice = floor(sum(each.max for each in sheet.hit_dice) * rules.hit_dice_share)
    change = SheetChange(
        character=character,
        hp=max(0, sheet.hp.max - sheet.hp.raised) - sheet.hp.value,
        hp_raised=-sheet.hp.raised,
        temp_hp=-sheet.hp.temp,
        hit_dice=largest_first(sheet, max(hit_dice, rules.least_hit_dice)),
        pools=regained,
        inspiration=int(is_inspired(sheet, rest.rules.features)),
    )
    return change, rolls
