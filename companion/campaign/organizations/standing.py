"""First impressions, standing and membership."""

from companion.campaign.circumstances import honor_of
from companion.campaign.engine.commands import Result, command, gm_only
from companion.campaign.engine.turn import Turn
from companion.campaign.organizations.knowing import (
    ForTie,
    find_organization,
    tell_concerned,
    tell_gm,
    tie_between,
)
from companion.campaign.roster import find_character
from companion.rules.abilities import ability_modifier
from companion.rules.fields import Amount, Prose
from companion.rules.text import text


@command("organization.meet", allow=gm_only)
def meet(turn: Turn, args: ForTie) -> Result:
    """Make a first impression. An organization that values honor goes by the Honor modifier."""
    organization, rules = find_organization(turn, args.organization), turn.rules.organizations
    character = find_character(turn, args.character)
    honor = 0
    if organization.charter.values_honor and turn.rules.subjects.has("honor"):
        turn.rely_on(weighed := honor_of(turn, character.id))
        honor = ability_modifier("hon", weighed.score).value
    tie = tie_between(turn, character.id, organization.id)
    tie = tie.met(organization.charter, honor, turn.now, rules)
    turn.put(tie)

    names = {"name": character.name, "organization": organization.name}
    said = text("organization.met", standing=rules.name(tie.standing(rules)), **names)
    tell_concerned(turn, character, organization, "standing", said)
    if honor:
        tell_gm(turn, text("organization.weighed_honor", modifier=honor, **names))
    return {"standing": tie.standing(rules)}


class SetStanding(ForTie):
    standing: Amount
    reason: Prose


@command("organization.set_standing", allow=gm_only)
def set_standing(turn: Turn, args: SetStanding) -> None:
    """Move a character's standing, and say why."""
    organization, rules = find_organization(turn, args.organization), turn.rules.organizations
    character = find_character(turn, args.character)
    tie = tie_between(turn, character.id, organization.id)
    moved = tie.moved(args.standing, args.reason, turn.now, rules)
    turn.put(moved)
    said = text(
        "organization.standing_moved",
        name=character.name,
        organization=organization.name,
        before=rules.name(tie.standing(rules)),
        standing=rules.name(args.standing),
    )
    why = text("check.justification", words=args.reason)
    tell_concerned(turn, character, organization, "standing", said, why)


class SetMember(ForTie):
    member: bool


@command("organization.set_member", allow=gm_only)
def set_member(turn: Turn, args: SetMember) -> None:
    """Have a character join or leave."""
    organization = find_organization(turn, args.organization)
    character = find_character(turn, args.character)
    tie = tie_between(turn, character.id, organization.id)
    if tie.member != args.member:
        turn.put(tie.but(member=args.member))
        key = "organization.joined" if args.member else "organization.left"
        said = text(key, name=character.name, organization=organization.name)
        tell_concerned(turn, character, organization, "name", said)
