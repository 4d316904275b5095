"""First impressions, standing and membership."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import honor_of
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.organizations.lookup import (
    ForOrganization,
    ForTie,
    find_organization,
    tell_concerned,
    tell_gm,
    tie_between,
)
from companion.campaign.party.roster import Character, find_character
from companion.rules.abilities import ability_modifier
from companion.rules.fields import Amount, Id, Prose, within
from companion.rules.organizations.organization import Organization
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
        tx.rely_on(organization, part="charter.values_honor")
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
    organization = find_organization(tx, args.organization)
    _move(tx, find_character(tx, args.character), organization, args.standing, args.reason)


class MoveParty(ForOrganization):
    characters: Annotated[tuple[Id, ...], Field(min_length=1), within("party_size", "characters")]
    move: Literal["by", "to"]
    amount: Amount
    """The steps that each moves by, as far as the scale goes, or the standing that all move to."""
    reason: Prose


@command("organization.move_party", allow=gm_only)
def move_party(tx: Transaction, args: MoveParty) -> None:
    """Move several characters' standing for one reason, which is kept even if they stay put."""
    organization, rules = find_organization(tx, args.organization), tx.rules.organizations
    for key in dict.fromkeys(args.characters):
        character = find_character(tx, key)
        before = tie_between(tx, character.id, organization.id).standing(rules)
        standing = rules.held_in_range(before + args.amount) if args.move == "by" else args.amount
        _move(tx, character, organization, standing, args.reason)


def _move(
    tx: Transaction, character: Character, organization: Organization, standing: int, reason: str
) -> None:
    rules, tie = tx.rules.organizations, tie_between(tx, character.id, organization.id)
    tx.put(tie.moved(standing, reason, tx.now, rules))
    before = tie.standing(rules)
    said = text(
        "organization.standing_kept" if standing == before else "organization.standing_moved",
        name=character.name,
        organization=organization.name,
        before=rules.name(before),
        standing=rules.name(standing),
    )
    why = text("check.justification", words=reason)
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
