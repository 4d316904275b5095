"""Dues: owed on a haul, and then paid or waived."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.organizations.lookup import (
    ForOrganization,
    ForTie,
    find_organization,
    tell_concerned,
    tie_between,
)
from companion.campaign.party.purse import pay_out
from companion.campaign.party.roster import find_character, owner
from companion.rules.fields import Id, Prose, within
from companion.rules.money import price
from companion.rules.organizations.organization import Organization
from companion.rules.organizations.ties import LedgerLine
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.sheet import COPPER_IN_GOLD
from companion.rules.text import Text, text

Gold = Annotated[float, Field(ge=1 / COPPER_IN_GOLD, le=1e9)]
Party = Annotated[tuple[Id, ...], within("party_size", "characters")]


class Haul(ForOrganization):
    characters: Annotated[Party, Field(min_length=1)]
    gold: Gold
    note: Prose = ""
    in_territory: bool = True
    children: Party = ()
    """Those of the characters who are young enough to be exempt."""


class DuesCharged(TypedDict):
    owed: dict[str, int]
    """The copper that each character owes on this haul."""


@command("organization.haul", allow=gm_only)
def haul(tx: Transaction, args: Haul) -> DuesCharged:
    """Charge dues on a haul that the characters split evenly. No coins move yet."""
    organization = find_organization(tx, args.organization)
    if (dues := organization.charter.dues) is None:
        raise Refusal("organization.takes_no_dues", organization=organization.name)
    tx.rely_on(organization, part="charter.dues")
    crew = dict.fromkeys(args.characters)
    cut = _copper(args.gold) // len(crew)
    owed = {
        key: dues.on(cut, in_territory=args.in_territory, child=key in args.children)
        for key in crew
    }
    for key, copper in owed.items():
        character = find_character(tx, key)
        names = {"name": character.name, "organization": organization.name, "cut": price(cut)}
        if copper:
            line = LedgerLine(at=tx.now, kind="owed", copper=copper, note=args.note)
            _enter(tx, key, organization, line)
        said = text(f"organization.{'owes' if copper else 'exempt'}", dues=price(copper), **names)
        tell_concerned(tx, character, organization, "name", said, *_quoted(args.note))
    return {"owed": owed}


class Pay(ForTie):
    gold: Gold | None = None
    """All that is owed, if left out."""


class DuesLeft(TypedDict):
    owed: int
    """In copper."""


@command("organization.pay", allow=owner)
def pay(tx: Transaction, args: Pay) -> DuesLeft:
    """Pay dues out of the character's purse."""
    copper = _amount(tx, args)
    result = _settle(tx, args, LedgerLine(at=tx.now, kind="paid", copper=copper))
    if (purse := find_character(tx, args.character).sheet.copper) < copper:
        raise Refusal("organization.cannot_pay", dues=price(copper), purse=price(purse))
    pay_out(tx, args.character, copper, to=None)
    if not find_organization(tx, args.organization).shows("name"):
        payer = find_character(tx, args.character)
        said = text("organization.paid_unnamed", name=payer.name, dues=price(copper))
        audience = Audience(users=payer.sheet.owners, gm=False)
        tx.tell(Report(text=said, character=payer.id, audience=audience))
    return result


class Waive(Pay):
    note: Prose = ""


@command("organization.waive", allow=gm_only)
def waive(tx: Transaction, args: Waive) -> DuesLeft:
    """Strike dues off with no coins paid: forgiven, or settled some other way."""
    line = LedgerLine(at=tx.now, kind="waived", copper=_amount(tx, args), note=args.note)
    return _settle(tx, args, line)


def _amount(tx: Transaction, args: Pay) -> int:
    if args.gold is None:
        return tie_between(tx, args.character, args.organization).owed
    return _copper(args.gold)


def _settle(tx: Transaction, args: Pay, line: LedgerLine) -> DuesLeft:
    organization = find_organization(tx, args.organization)
    character = find_character(tx, args.character)
    owed = _enter(tx, character.id, organization, line)
    said = text(
        f"organization.{line.kind}",
        name=character.name,
        organization=organization.name,
        dues=price(line.copper),
        owed=price(owed),
    )
    tell_concerned(tx, character, organization, "name", said, *_quoted(line.note))
    return {"owed": owed}


def _enter(tx: Transaction, character: str, organization: Organization, line: LedgerLine) -> int:
    tie = tie_between(tx, character, organization.id).entering(line.but(id=new_id()))
    if line.kind != "owed":
        tx.rely_on(tie, part="ledger")
    tx.put(tie)
    return tie.owed


def _quoted(note: str) -> list[Text]:
    return [text("check.justification", words=note)] if note else []


def _copper(gold: float) -> int:
    return round(gold * COPPER_IN_GOLD)
