"""Features, spells and items that help with languages. The GM says when one applies."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from pydantic import Field

from companion.campaign.engine.commands import command, gm_only
from companion.campaign.engine.schedule import Due, falls_due
from companion.campaign.engine.signals import calendar_shifted
from companion.campaign.engine.turn import Turn
from companion.campaign.languages.linguists import find_linguist
from companion.campaign.languages.telling import tell_owners
from companion.campaign.roster import Character, ForCharacter, owner
from companion.rules.clock import Clock
from companion.rules.fields import YEAR, Count, Id, Seconds
from companion.rules.languages.linguist import Aid, AidKind, Linguist
from companion.rules.languages.standing import require_language
from companion.rules.languages.terms import LanguageRules
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text

FOR_ONE_LANGUAGE: tuple[AidKind, ...] = ("rudimentary", "phrasebook")


class ForAid(ForCharacter):
    kind: AidKind
    language: Id | None = None

    def others(self, linguist: Linguist) -> tuple[Aid, ...]:
        return tuple(a for a in linguist.aids if (a.kind, a.language) != (self.kind, self.language))


class GiveAid(ForAid):
    bonus: Count = 0
    seconds: Annotated[int, Field(ge=1, le=100 * YEAR)] | None = None


@command("language.give_aid", allow=gm_only)
def give(turn: Turn, args: GiveAid) -> None:
    """Start a feature, spell or item, for `seconds` or until it is ended."""
    linguist, rules = find_linguist(turn, args.character), turn.rules.languages
    if args.language:
        require_language(linguist, args.language, rules)
    elif args.kind in FOR_ONE_LANGUAGE:
        raise Refusal("language.aid_needs_language")
    if bool(args.bonus) != (args.kind == "fey_tongue"):
        raise Refusal("language.aid_bonus")
    until = Seconds(turn.now + args.seconds) if args.seconds else None
    if args.seconds:
        turn.rely_on(turn.one(Clock))
    aid = Aid(kind=args.kind, language=args.language, bonus=args.bonus, until=until)
    turn.put(linguist.but(aids=(*args.others(linguist), aid)))
    tell_owners(turn, args.character, "aid_given", aid=aid_name(aid, rules))


@command("language.end_aid", allow=owner)
def end(turn: Turn, args: ForAid) -> None:
    """End a feature, spell or item."""
    linguist = find_linguist(turn, args.character)
    ended = [aid for aid in linguist.aids if aid not in args.others(linguist)]
    if not ended:
        raise Refusal("language.no_such_aid")
    _end(turn, linguist, ended[0])


def aid_name(aid: Aid, rules: LanguageRules) -> Text:
    name = text(f"language.aid.{aid.kind}")
    return (
        text("language.aid_for", aid=name, language=rules.name(aid.language))
        if aid.language
        else name
    )


def _end(turn: Turn, linguist: Linguist, aid: Aid) -> None:
    turn.put(linguist.but(aids=tuple(other for other in linguist.aids if other != aid)))
    if turn.get(Character, linguist.id):
        tell_owners(turn, linguist.id, "aid_ended", aid=aid_name(aid, turn.rules.languages))


@falls_due
def aids_running_out(turn: Turn) -> Iterator[Due]:
    for linguist in turn.all(Linguist).values():
        for aid in linguist.aids:
            if aid.until is not None:
                yield Due(aid.until, partial(_end, turn, linguist, aid))


@calendar_shifted.connect
def _shift(turn: Turn, seconds: int) -> None:
    for linguist in list(turn.all(Linguist).values()):
        moved = (a if a.until is None else a.but(until=a.until + seconds) for a in linguist.aids)
        turn.put(linguist.but(aids=tuple(moved)))
