"""Language checks, whose results last until the scene ends."""

from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import d20_test
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import character_removed, rest_started
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.linguists import (
    InLanguage,
    find_speaker,
    rely_on_aids,
    rely_on_standing,
)
from companion.campaign.party.roster import find_character, find_living, owner
from companion.rules.checks import Check, Hindrance
from companion.rules.d20 import D20Test, Mode
from companion.rules.fields import Id, Key
from companion.rules.languages.dialects import spoken_name
from companion.rules.languages.ranks import Rank, rank_name
from companion.rules.languages.speaker import Push, Scene, Speaker, effect_on_checks, rank_met
from companion.rules.languages.standing import require_language
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.text import text


class LanguageCheck(InLanguage):
    dialect: Key | None = None
    mode: Mode | None = None
    history: bool = False
    """A Philologist's History check, in its place."""


class LanguageChecked(TypedDict):
    total: int
    rank: Rank
    """The rank for the rest of the scene."""


@command("language.check", allow=owner)
def check(tx: Transaction, args: LanguageCheck) -> LanguageChecked:
    """Push a language. The highest DC met sets the rank, even a worse one, for the scene."""
    speaker, rules = find_speaker(tx, args.character), tx.rules.languages
    test = language_test(tx, speaker, args)
    require_able_to_push(tx, speaker, args.language)
    roll = test.roll(tx.dice)
    rank = rank_met(roll.total, speaker.dcs(args.language))
    push = {args.language: Push(rank=rank, dialect=args.dialect)}
    tx.put(Scene(id=args.character, pushes={**speaker.pushes, **push}))
    rely_on_standing(tx, speaker.linguist, args.language)
    rely_on_aids(tx, speaker.linguist, args.language)

    character = find_character(tx, args.character)
    language = spoken_name(args.language, args.dialect, rules)
    tx.tell(
        Report(
            text=text(
                "language.pushed", name=character.name, language=language, rank=rank_name(rank)
            ),
            details=(effect_on_checks(rank, rules),),
            rolls=(roll,),
            character=character.id,
            audience=character.audience,
        )
    )
    return {"total": roll.total, "rank": rank}


def language_test(state: State, speaker: Speaker, args: LanguageCheck) -> D20Test:
    rules = speaker.rules
    require_language(speaker.linguist, args.language, rules)
    label = text("language.check", language=spoken_name(args.language, args.dialect, rules))
    if args.history:
        if not speaker.linguist.aid("philologist", args.language):
            raise Refusal("language.no_philologist")
        history = Check(skill=rules.aids.philologist_skill, mode=args.mode)
        return d20_test(state, args.character, history)
    untrained = Hindrance(
        cause=text("language.cause.untrained"), proficiency=True, expertise_dice=True
    )
    test = d20_test(
        state, args.character, Check(ability="int", mode=args.mode, hindrance=untrained)
    )
    modifiers = (*test.modifiers, *speaker.modifiers(args.language, args.dialect))
    return test.but(label=label, modifiers=modifiers)


def require_able_to_push(state: State, speaker: Speaker, language: str) -> None:
    find_living(state, speaker.linguist.id)
    if language in speaker.pushes:
        raise Refusal("language.already_checked", language=speaker.rules.name(language))


class EndScene(Record):
    character: Id | None = None


@command("scene.end", allow=gm_only)
def end_scene(tx: Transaction, args: EndScene) -> None:
    """End the scene for everyone, or for one character. Language checks may be made afresh."""
    if args.character is None:
        ended, report = list(tx.all(Scene)), Report(text=text("language.scene_ended"))
    else:
        character = find_character(tx, args.character)
        said = text("language.scene_ended_for", name=character.name)
        audience = Audience(users=character.sheet.owners)
        ended, report = [character.id], Report(text=said, character=character.id, audience=audience)
    for key in ended:
        _end_for(tx, key)
    tx.tell(report)


@character_removed.connect
def _end_for(tx: Transaction, character: str) -> None:
    tx.remove(Scene, character)
    tx.rely_on_absence(Scene, character)  # so that no undo brings an earlier push back


@rest_started.connect
def _end_for_resters(tx: Transaction, characters: tuple[str, ...]) -> None:
    for character in characters:
        _end_for(tx, character)
