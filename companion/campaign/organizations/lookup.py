"""Finding an organization, and deciding who may hear of it."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character, ForCharacter
from companion.rules.fields import Id
from companion.rules.organizations.organization import Charter, Organization, Revealable
from companion.rules.organizations.ties import Tie
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.text import Text, text

undone_in_parts(Tie, "member", "history", "ledger.?", starts_blank=True)
# An edit goes with whether its fact is revealed, or an undo could show what was written in secret.
undone_in_parts(
    Organization,
    "revealed.?",
    *((f"charter.{fact}", f"revealed.{fact}") for fact in Charter.model_fields),
)


class ForOrganization(Record):
    organization: Id


class ForTie(ForOrganization, ForCharacter):
    pass


def find_organization(tx: Transaction, key: str) -> Organization:
    """To a player, a secret organization is the same as none."""
    found = tx.get(Organization, key)
    if found is None or not (tx.user.is_gm or found.shows("name")):
        raise Refusal("organization.unknown")
    tx.rely_on(found, part="id")
    return found


def tie_between(state: State, character: str, organization: str) -> Tie:
    key = f"{organization} {character}"
    return state.get(Tie, key) or Tie(id=key, character=character, organization=organization)


def tell_gm(tx: Transaction, said: Text, *details: Text) -> None:
    tx.tell(Report(text=said, details=details, audience=Audience()))


def tell_of_secrets(
    tx: Transaction, organization: Organization, what: list[Text] | list[str], *, shown: bool
) -> None:
    state = text("ui.org.shown" if shown else "ui.org.hidden")
    said = text("organization.secrets_changed", organization=organization.name)
    tell_gm(tx, said, text("ui.org.show_this", state=state, what=what))


def rely_on_secrecy(tx: Transaction, organization: Organization, about: Revealable) -> None:
    """Or undoing a hiding would show the players what has been written in secret since."""
    for part in dict.fromkeys(("name", about)):
        if part not in organization.revealed:
            tx.rely_on(organization, part=f"revealed.{part}")


def tell_concerned(
    tx: Transaction,
    character: Character,
    organization: Organization,
    about: Revealable,
    said: Text,
    *details: Text,
) -> None:
    """Tell the GM, and the character's owners if that much has been revealed."""
    rely_on_secrecy(tx, organization, about)
    audience = Audience(users=character.sheet.owners if organization.shows(about) else ())
    tx.tell(Report(text=said, details=details, character=character.id, audience=audience))
