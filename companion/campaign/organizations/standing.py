"""First impressions, standing and membership."""

from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import honor_of
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.organizations.lookup import (
    ForTie,
    find_organization,
    tell_concerned,
    tell_gm,
    tie_between,
)
from companion.campaign.party.roster import find_character
from companion.rules.abilities import ability_modifier
from companion.rules.fields import Amount, Prose
from companion.rules.text import text


class FirstImpression(TypedDict):
    standing: int


@command("organization.meet", allow=gm_only)
def meet(tx: Transaction, args: ForTie) -> FirstImpression:
    """Make a first impression. An organization that values honor goes by the Honor modifier."""
    organization, rules = find_organization(tx, args.organization), tx.rules.organizations
    character = find_character(tx, args.character)
    honor = 0
    if organization.charter.values_honor and tx.rules.subjects.has("honor"):
        tx.rely_on(organization, part="charter")
        tx.rely_on(weighed := honor_of(tx, character.id))
        honor = ability_modifier("hon", weighed.score).value
    tie = tie_between(tx, character.id, organization.id)
    tie = tie.met(organization.charter, honor, tx.now, rules)
    tx.put(tie)

    names = {"name": character.name, "organization": organization.name}
    said = text("organization.met", standing=rules.name(tie.standing(rules)), **names)
    tell_concerned(tx, character, organization, "standing", said)
    if honor:
        tell_gm(tx, text("organization.weighed_honor", modifier=honor, **names))
    return {"standing": tie.standing(rules)}


class SetStanding(ForTie):
    standing: Amount
    reason: Prose


@command("organization.set_standing", allow=gm_only)
def set_standing(tx: Transaction, args: SetStanding) -> None:
    """Move a character's standing, and say why."""
    organization, rules = find_organization(tx, args.organization), tx.rules.organizations
    character = find_character(tx, args.character)
    tie = tie_between(tx, character.id, organization.id)
    moved = tie.moved(args.standing, args.reason, tx.now, rules)
    tx.put(moved)
    said = text(
        "organization.standing_moved",
        name=character.name,
        organization=organization.name,
        before=rules.name(tie.standing(rules)),
        standing=rules.name(args.standing),
    )
    why = text("check.justification", words=args.reason)
    tell_concerned(tx, character, organization, "standing", said, why)


class SetMember(ForTie):
    member: bool


@command("organization.set_member", allow=gm_only)
def set_member(tx: Transaction, args: SetMember) -> None:
    """Have a character join or leave."""
    organization = find_organization(tx, args.organization)
    character = find_character(tx, args.character)
    tie = tie_between(tx, character.id, organization.id)
    if tie.member != args.member:
        tx.put(tie.but(member=args.member))
        key = "organization.joined" if args.member else "organization.left"
        said = text(key, name=character.name, organization=organization.name)
        tell_concerned(tx, character, organization, "name", said)
