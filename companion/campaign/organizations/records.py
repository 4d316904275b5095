"""Writing organizations down, and revealing them."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.engine.events.signals import outcomes_undone
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.organizations.lookup import (
    ForOrganization,
    find_organization,
    rely_on_secrecy,
    tell_gm,
    tell_of_secrets,
)
from companion.rules.names import same_name
from companion.rules.organizations.events import Event
from companion.rules.organizations.organization import (
    EVERYTHING,
    Charter,
    Organization,
    Revealable,
)
from companion.rules.organizations.ties import Tie
from companion.rules.record import Record, changes_to
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.rules.text import Text, text

MOST_ORGANIZATIONS = 100


class Create(Record):
    charter: Charter


class OrganizationCreated(TypedDict):
    organization: str


@command("organization.create", allow=gm_only)
def create(tx: Transaction, args: Create) -> OrganizationCreated:
    """Add an organization. The players know nothing of it until it is revealed."""
    return {"organization": found(tx, args.charter).id}


def found(tx: Transaction, charter: Charter, revealed: tuple[Revealable, ...] = ()) -> Organization:
    if len(tx.all(Organization)) >= MOST_ORGANIZATIONS:
        raise Refusal("organization.too_many", most=MOST_ORGANIZATIONS)
    organization = Organization(id=new_id(), charter=charter, revealed=charter.written(revealed))
    _put(tx, organization)
    tell_gm(tx, text("organization.created", organization=charter.name))
    return organization


@changes_to(Charter)
class CharterChanges(Charter):
    pass


class Edit(ForOrganization):
    charter: CharterChanges


@command("organization.edit", allow=gm_only)
def edit(tx: Transaction, args: Edit) -> None:
    """Change the given parts of a record. What was revealed stays so, and a new fact is hidden."""
    before = find_organization(tx, args.organization)
    charter = before.charter.but(**args.charter.given(Charter))
    if charter == before.charter:
        return
    rely_on_secrecy(tx, before, "name")
    revealed = charter.written(before.charter.written(before.revealed))
    _put(tx, before.but(charter=charter, revealed=revealed))
    parts = (name for name, value in charter if value != getattr(before.charter, name))
    tell_gm(tx, text("organization.edited", organization=charter.name), *map(_label, parts))


def _label(part: str) -> Text:
    return text(f"ui.org.field.{part}")


@command("organization.remove", allow=gm_only)
def remove(tx: Transaction, args: ForOrganization) -> None:
    """Remove an organization, with its events and everyone's standing and dues."""
    organization = find_organization(tx, args.organization)
    tx.remove(Organization, organization.id)
    for event in list(tx.all(Event).values()):
        if event.organization == organization.id:
            tx.remove(Event, event.id)
    for tie in list(tx.all(Tie).values()):
        if tie.organization == organization.id:
            tx.remove(Tie, tie.id)
    tell_gm(tx, text("organization.removed", organization=organization.name))


class Reveal(ForOrganization):
    what: Annotated[tuple[Revealable, ...], Field(min_length=1, max_length=len(EVERYTHING))] = (
        EVERYTHING
    )
    revealed: bool = True
    """False hides them again."""


@command("organization.reveal", allow=gm_only)
def reveal(tx: Transaction, args: Reveal) -> None:
    """Let the players know parts of a record, or hide them again."""
    before = find_organization(tx, args.organization)
    chosen = set(before.revealed)
    chosen = chosen.union(args.what) if args.revealed else chosen.difference(args.what)
    after = before.but(revealed=before.charter.written(chosen))
    tx.put(after)
    if learned := [each for each in EVERYTHING if after.shows(each) and not before.shows(each)]:
        tx.rely_on(after, part="revealed.name")
        for each in learned:
            tx.rely_on(after, part=f"charter.{each}")
        what = [text(f"organization.part.{each}") for each in learned]
        tx.tell(Report(text=text("organization.revealed", organization=after.name, what=what)))
    elif after != before:
        parts = set(before.revealed).symmetric_difference(after.revealed)
        labels = [_label(each) for each in EVERYTHING if each in parts]
        tell_of_secrets(tx, after, labels, shown=args.revealed)


def _put(tx: Transaction, organization: Organization) -> None:
    base, highest = organization.charter.base, tx.rules.organizations.highest_grade
    if base and base.grade > highest:
        raise Refusal("organization.grade_too_high", highest=highest)
    if other := _namesake(tx, organization):
        raise Refusal("organization.name_taken", organization=other.name)
    tx.put(organization)


@outcomes_undone.connect
def _refuse_namesakes(tx: Transaction) -> None:
    for restored in tx.changed(Organization):
        if other := _namesake(tx, restored):
            raise Refusal("organization.name_in_the_way", organization=other.name)


def _namesake(tx: Transaction, organization: Organization) -> Organization | None:
    for other in tx.all(Organization).values():
        if other.id != organization.id and same_name(other.name, organization.name):
            return other
    return None
