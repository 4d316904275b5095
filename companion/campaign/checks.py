"""Rolling an ability check."""

from companion.campaign.circumstances import d20_test
from companion.campaign.engine.commands import Result, command
from companion.campaign.engine.turn import Turn
from companion.campaign.roster import ForCharacter, find_character, owner
from companion.rules.abilities import Ability
from companion.rules.checks import Check
from companion.rules.d20 import Mode
from companion.rules.fields import Amount, Key
from companion.rules.report import Report
from companion.rules.text import text


class RollCheck(ForCharacter):
    skill: Key | None = None
    ability: Ability | None = None
    tool: Key | None = None
    dc: Amount | None = None
    mode: Mode | None = None


@command("check.roll", allow=owner)
def roll_check(turn: Turn, args: RollCheck) -> Result:
    """Roll a check, with mastery and whatever else applies."""
    check = Check(args.skill, args.ability, args.tool, args.dc, args.mode)
    roll = d20_test(turn, args.character, check).roll(turn.dice)
    said = text("check.rolled", name=find_character(turn, args.character).name, check=roll.label)
    turn.tell(Report(text=said, rolls=(roll,), character=args.character))
    return {"total": roll.total, "success": roll.success}
