"""Finding a rest, and those who are in it."""

from collections.abc import Iterable

from companion.campaign.checks.circumstances import penalties
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE, User
from companion.campaign.party.roster import (
    Character,
    ForCharacter,
    find_character,
    find_living,
    is_conscious,
    is_living,
    knows_of,
    require_control,
)
from companion.rules.checks import Check
from companion.rules.clock import Clock
from companion.rules.dice import Dice, EnteredDice, Modifier, OwnDice
from companion.rules.fields import Id, Seconds
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Audience
from companion.rules.rests.rest import Rest, Rester, began_at, come_to, ends_at, penalty


class ForRest(Record):
    rest: Id


class ForMember(ForRest, ForCharacter):
    pass


class ForSome(ForRest):
    characters: tuple[Id, ...] | None = None


def owner_of_each(tx: Transaction, args: ForSome) -> None:
    """Whoever owns all of the characters may send it, and so may a GM."""
    for character in args.characters or ():
        require_control(tx, character)


def chosen_among(tx: Transaction, characters: Iterable[str], args: ForSome) -> list[str]:
    """Those whom the command names, or else all of these that the sender may act for."""
    if args.characters is not None:
        return list(dict.fromkeys(args.characters))
    if own := [key for key in characters if find_character(tx, key).answers_to(tx.user)]:
        return own
    raise Refusal("auth.not_your_character")


def dice_of(tx: Transaction, character: str) -> Dice:
    """A player's physical dice are for their own characters, whoever else's rest they end."""
    if not isinstance(tx.dice, EnteredDice):
        return tx.dice
    roller = find_character(tx, character)
    return OwnDice(tx.dice, roller.name) if roller.answers_to(tx.user) else tx.context.options.dice


def find_rest(state: State, key: str) -> Rest:
    if rest := state.get(Rest, key):
        return rest
    raise Refusal("rest.unknown")


def join_rest(tx: Transaction, key: str) -> Rest:
    """Find the rest that a command acts on, and make the outcome part of it."""
    rest = find_rest(tx, key)
    tx.group = rest.id
    tx.rely_on(tx.one(Clock))
    return rest


def party(state: State, rest: Rest) -> dict[str, Rester]:
    """Each member's part in the rest, in the order that they were named."""
    resters = (state.get(Rester, key) for key in rest.members)
    return {each.id: _unless_healed(state, rest, each) for each in resters if each}


def _unless_healed(state: State, rest: Rest, rester: Rester) -> Rester:
    """Someone healed from 0 hit points rests from now. It is stored once the clock moves."""
    if rester.down and is_conscious(state, rester.id):
        return come_to(rest, rester, min(state.now, began_at(rest, rester)))
    return rester


def living_party(state: State, rest: Rest) -> dict[str, Rester]:
    """Those whom a task can help. The dead stay in a rest until it next moves on."""
    return {key: rester for key, rester in party(state, rest).items() if is_living(state, key)}


def party_in_sight(state: State, rest: Rest, user: User) -> dict[str, Rester]:
    """Those for whose sake a user attempts a task. One that reopened would give the hidden away."""
    living = living_party(state, rest)
    return {key: each for key, each in living.items() if knows_of(state, user, key)} or living


def seen_to_start(state: State, rest: Rest, user: User) -> Seconds:
    """When a rest began, for a user who may not know of those who began it."""
    if user.is_gm:
        return rest.started_at
    known = [each for key, each in party(state, rest).items() if knows_of(state, user, key)]
    begun = (began_at(rest, each) for each in known)
    return min([Seconds(rest.started_at + rest.unseen_for), *begun])


def member(state: State, rest: Rest, character: str) -> Rester:
    rester = state.get(Rester, character)
    if rester is None or rester.rest != rest.id:
        raise Refusal("rest.not_a_member", name=find_character(state, character).name)
    return rester


def ready_member(state: State, rest: Rest, character: str) -> Rester:
    """Someone who has earned a short rest, and lives to take it."""
    rester, name = member(state, rest, character), find_living(state, character).name
    if not rester.ready:
        raise Refusal("rest.not_over", name=name)
    return rester


def rest_of(state: State, character: str) -> tuple[Rest, Rester] | None:
    """The rest that a character is in, if any."""
    return stored_rest_of(state, character) if state.rules.subjects.rests else None


def stored_rest_of(state: State, character: str) -> tuple[Rest, Rester] | None:
    """The same, even while rests are switched off."""
    rester = state.get(Rester, character)
    rest = state.get(Rest, rester.rest) if rester else None
    return (rest, rester) if rest and rester else None


def has_begun(state: State, rest: Rest, rester: Rester) -> bool:
    """Theirs has not in time that lies before it, which a subject may be catching up on."""
    return (rest.started_at if rester.down else began_at(rest, rester)) <= state.one(Clock).reached


@penalties.register
def resting_penalty(state: State, character: str) -> Modifier | None:
    resting = rest_of(state, character)
    return penalty(*resting, state.now) if resting and has_begun(state, *resting) else None


def rest_check(state: State, skill: str, dc: int | None = None, tool: str | None = None) -> Check:
    """A rest keeps its rules, which may name a skill since removed. Plain Wisdom stands in."""
    if skill in state.rules.skills:
        return Check(skill=skill, dc=dc, tool=tool)
    return Check(ability="wis", dc=dc, tool=tool)


def end_times(state: State, rest: Rest) -> dict[str, Seconds]:
    return {key: ends_at(rest, rester) for key, rester in party(state, rest).items()}


def knows_of_any(state: State, user: User, characters: Iterable[str]) -> bool:
    return any(knows_of(state, user, each) for each in characters)


def audience_of(state: State, characters: Iterable[str]) -> Audience | None:
    """For a report that names none of them, and yet shows that somebody is there."""
    return None if knows_of_any(state, ANYONE, characters) else Audience()


def name_of(state: State, character: str) -> str:
    """A name even for someone who has since left the campaign."""
    found = state.get(Character, character)
    return found.name if found else character


def names(state: State, characters: Iterable[str]) -> list[str]:
    return [name_of(state, character) for character in characters]
