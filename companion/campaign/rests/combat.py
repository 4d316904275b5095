"""Combat during a rest. Its questions follow Foundry's combat, so undo leaves them alone."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import character_removed
from companion.campaign.engine.pipeline.commands import NoArguments, command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import is_living, owner
from companion.campaign.rests.party import ForMember, audience_of, find_rest, member, name_of
from companion.rules.record import Entity
from companion.rules.report import Report
from companion.rules.rests.rest import Rester
from companion.rules.text import text


class Disturbance(Entity):
    """The latest combat that began while this character was resting."""

    stored_as = "disturbance"
    undoable = False

    rest: str
    rests_on: bool = False
    over: bool = False


def disturbance_of(state: State, rester: Rester) -> Disturbance | None:
    """The combat that began during their rest, while it lasts."""
    found = state.get(Disturbance, rester.id)
    if found and found.rest == rester.rest:
        return None if found.over else found
    return Disturbance(id=rester.id, rest=rester.rest) if rester.disturbed else None


def is_asked(state: State, rester: Rester) -> bool:
    """Whether they have yet to say if they rest on."""
    disturbance = disturbance_of(state, rester)
    undecided = disturbance is not None and not (disturbance.rests_on or rester.ready)
    return undecided and is_living(state, rester.id)


@command("rest.disturb", allow=gm_only, undoable=False)
def disturb(tx: Transaction, args: NoArguments) -> None:
    """Combat has begun: ask everyone who is resting whether they rest on."""
    living = (each for key, each in tx.all(Rester).items() if is_living(tx, key))
    asked = [each for each in living if not (each.ready or is_asked(tx, each))]
    if asked:
        tx.put(*(Disturbance(id=rester.id, rest=rester.rest) for rester in asked))
        audience = audience_of(tx, (rester.id for rester in asked))
        tx.tell(Report(text=text("rest.disturbed"), audience=audience).log_only())


@command("rest.carry_on", allow=owner, undoable=False)
def carry_on(tx: Transaction, args: ForMember) -> None:
    """Rest on, with the penalty, though combat has begun."""
    rester = member(tx, find_rest(tx, args.rest), args.character)
    if is_asked(tx, rester):
        tx.put(Disturbance(id=rester.id, rest=rester.rest, rests_on=True))
        said = text("rest.carried_on", name=name_of(tx, rester.id))
        tx.tell(Report(text=said, character=rester.id).log_only())


@command("rest.combat_over", allow=gm_only, undoable=False)
def combat_over(tx: Transaction, args: NoArguments) -> None:
    """Combat has ended: whoever has not answered rests on, and prompts that waited are shown."""
    current = (disturbance_of(tx, rester) for rester in tx.all(Rester).values())
    ended = (*tx.all(Disturbance).values(), *filter(None, current))
    tx.put(*(each.but(over=True) for each in ended))


@character_removed.connect
def _forget(tx: Transaction, character: str) -> None:
    tx.remove(Disturbance, character)
