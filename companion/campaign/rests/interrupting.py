"""Ending a rest early, and being asked to when combat begins."""

from companion.campaign.engine.commands import NoArguments, command, gm_only
from companion.campaign.engine.turn import Turn
from companion.campaign.rests.ending import earn_short_rest, leave
from companion.campaign.rests.party import ForMember, ForRest, join_rest, member, name_of, names
from companion.campaign.roster import find_character, owner, require_control
from companion.rules.fields import Id
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.rules.rests.rest import Rester, counts_as_short
from companion.rules.text import text


class Interrupt(ForRest):
    characters: tuple[Id, ...] | None = None


def owner_of_each(turn: Turn, args: Interrupt) -> None:
    """Whoever owns all of the characters may send it, and so may a GM."""
    for character in args.characters or ():
        require_control(turn, character)


@command("rest.interrupt", allow=owner_of_each)
def interrupt(turn: Turn, args: Interrupt) -> None:
    """End a rest early, by default for everyone in it whom the sender may act for."""
    rest = join_rest(turn, args.rest)
    chosen = args.characters
    if chosen is None:
        chosen = tuple(
            key for key in rest.members if find_character(turn, key).answers_to(turn.user)
        )
        if not chosen:
            raise Refusal("auth.not_your_character")
    resters = [member(turn, rest, key) for key in dict.fromkeys(chosen)]
    resting = [rester for rester in resters if not rester.ready]
    if not resting:
        raise Refusal("rest.nobody_resting")
    who = names(turn, (rester.id for rester in resting))
    if counts_as_short(rest, turn.now):
        turn.tell(Report(text=text("rest.cut_short", names=who)))
        earn_short_rest(turn, resting)
    else:
        turn.tell(Report(text=text("rest.abandoned", names=who)))
        for rester in resting:
            leave(turn, rester.id)


@command("rest.disturb", allow=gm_only)
def disturb(turn: Turn, args: NoArguments) -> None:
    """Ask everyone who is resting whether they rest on."""
    asked = [each for each in turn.all(Rester).values() if not (each.ready or each.disturbed)]
    if asked:
        turn.put(*(rester.but(disturbed=True) for rester in asked))
        turn.tell(Report(text=text("rest.disturbed")))


@command("rest.carry_on", allow=owner)
def carry_on(turn: Turn, args: ForMember) -> None:
    """Rest on, with the penalty, though combat has begun."""
    rester = member(turn, join_rest(turn, args.rest), args.character)
    if rester.disturbed:
        turn.put(rester.but(disturbed=False))
        said = text("rest.carried_on", name=name_of(turn, rester.id))
        turn.tell(Report(text=said, character=rester.id))
