"""Features, spells and items that help with languages. The GM says when one applies."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from pydantic import Field

from companion.campaign.engine.events.schedule import Due, falls_due
from companion.campaign.engine.events.signals import calendar_shifted
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.linguists import find_linguist, held_by_checks
from companion.campaign.languages.renaming import with_keys_stored
from companion.campaign.languages.telling import tell_owners
from companion.campaign.party.roster import Character, ForCharacter, owner
from companion.rules.clock import Clock
from companion.rules.fields import YEAR, Count, Id, Seconds
from companion.rules.languages.linguist import Aid, AidKind, Linguist
from companion.rules.languages.settings import LanguageRules
from companion.rules.languages.standing import require_language
from companion.rules.refusal import Refusal
from companion.rules.text import Text, moment, text

FOR_ONE_LANGUAGE: tuple[AidKind, ...] = ("rudimentary", "phrasebook")


class ForAid(ForCharacter):
    kind: AidKind
    language: Id | None = None

    def others(self, linguist: Linguist) -> tuple[Aid, ...]:
        return tuple(a for a in linguist.aids if (a.kind, a.language) != (self.kind, self.language))


class GiveAid(ForAid):
    bonus: Count = 0
    seconds: Annotated[int, Field(ge=1, le=100 * YEAR)] | None = None


@command("language.give_aid", allow=gm_only, sets=True)
def give(tx: Transaction, args: GiveAid) -> None:
    """Start a feature, spell or item, for `seconds` or until it is ended."""
    linguist, rules = find_linguist(tx, args.character), tx.rules.languages
    if args.language:
        require_language(linguist, args.language, rules)
    elif args.kind in FOR_ONE_LANGUAGE:
        raise Refusal("language.aid_needs_language")
    if bool(args.bonus) != (args.kind == "fey_tongue"):
        raise Refusal("language.aid_bonus")
    until = Seconds(tx.now + args.seconds) if args.seconds else None
    if args.seconds:
        tx.rely_on(tx.one(Clock))
    aid = Aid(kind=args.kind, language=args.language, bonus=args.bonus, until=until)
    if aid not in linguist.aids:
        tx.put(with_keys_stored(tx, linguist.but(aids=(*args.others(linguist), aid))))
    terms = () if until is None else (text("language.aid_until", time=moment(until)),)
    held = held_by_checks(tx, linguist, find_linguist(tx, args.character))
    tell_owners(tx, args.character, "aid_given", (*terms, *held), aid=aid_name(aid, rules))


@command("language.end_aid", allow=owner)
def end(tx: Transaction, args: ForAid) -> None:
    """End a feature, spell or item."""
    linguist = find_linguist(tx, args.character)
    ended = [aid for aid in linguist.aids if aid not in args.others(linguist)]
    if not ended:
        raise Refusal("language.no_such_aid")
    _end(tx, linguist, ended[0])


def aid_name(aid: Aid, rules: LanguageRules) -> Text:
    name = text(f"language.aid.{aid.kind}")
    if aid.bonus:
        name = text("language.aid_with_bonus", aid=name, bonus=aid.bonus)
    return (
        text("language.aid_for", aid=name, language=rules.name(aid.language))
        if aid.language
        else name
    )


def _end(tx: Transaction, linguist: Linguist, aid: Aid) -> None:
    others = tuple(other for other in linguist.aids if other != aid)
    tx.put(with_keys_stored(tx, linguist.but(aids=others)))
    if tx.get(Character, linguist.id):
        held = tuple(held_by_checks(tx, linguist, find_linguist(tx, linguist.id)))
        tell_owners(tx, linguist.id, "aid_ended", held, aid=aid_name(aid, tx.rules.languages))


@falls_due
def aids_running_out(tx: Transaction) -> Iterator[Due]:
    for linguist in tx.all(Linguist).values():
        for aid in linguist.aids:
            if aid.until is not None:
                yield Due(aid.until, partial(_end, tx, linguist, aid))


@calendar_shifted.connect
def _shift(tx: Transaction, seconds: int) -> None:
    for linguist in list(tx.all(Linguist).values()):
        moved = (a if a.until is None else a.but(until=a.until + seconds) for a in linguist.aids)
        tx.put(linguist.but(aids=tuple(moved)))
