"""Ending a rest early, and being asked to when combat begins."""

from companion.campaign.engine.pipeline.commands import NoArguments, command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import find_character, owner, require_control
from companion.campaign.rests.ending import earn_short_rest, leave
from companion.campaign.rests.party import ForMember, ForRest, join_rest, member, name_of, names
from companion.rules.fields import Id
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.rules.rests.rest import Rester, counts_as_short
from companion.rules.text import text


class Interrupt(ForRest):
    characters: tuple[Id, ...] | None = None


def owner_of_each(tx: Transaction, args: Interrupt) -> None:
    """Whoever owns all of the characters may send it, and so may a GM."""
    for character in args.characters or ():
        require_control(tx, character)


@command("rest.interrupt", allow=owner_of_each)
def interrupt(tx: Transaction, args: Interrupt) -> None:
    """End a rest early, by default for everyone in it whom the sender may act for."""
    rest = join_rest(tx, args.rest)
    chosen = args.characters
    if chosen is None:
        chosen = tuple(key for key in rest.members if find_character(tx, key).answers_to(tx.user))
        if not chosen:
            raise Refusal("auth.not_your_character")
    resters = [member(tx, rest, key) for key in dict.fromkeys(chosen)]
    resting = [rester for rester in resters if not rester.ready]
    if not resting:
        raise Refusal("rest.nobody_resting")
    who = names(tx, (rester.id for rester in resting))
    if counts_as_short(rest, tx.now):
        tx.tell(Report(text=text("rest.cut_short", names=who)))
        earn_short_rest(tx, resting)
    else:
        tx.tell(Report(text=text("rest.abandoned", names=who)))
        for rester in resting:
            leave(tx, rester.id)


@command("rest.disturb", allow=gm_only)
def disturb(tx: Transaction, args: NoArguments) -> None:
    """Ask everyone who is resting whether they rest on."""
    asked = [each for each in tx.all(Rester).values() if not (each.ready or each.disturbed)]
    if asked:
        tx.put(*(rester.but(disturbed=True) for rester in asked))
        tx.tell(Report(text=text("rest.disturbed")))


@command("rest.carry_on", allow=owner)
def carry_on(tx: Transaction, args: ForMember) -> None:
    """Rest on, with the penalty, though combat has begun."""
    rester = member(tx, join_rest(tx, args.rest), args.character)
    if rester.disturbed:
        tx.put(rester.but(disturbed=False))
        said = text("rest.carried_on", name=name_of(tx, rester.id))
        tx.tell(Report(text=said, character=rester.id))
