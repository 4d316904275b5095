"""Speech. Each user is told their own version, and the public one holds no word of it."""

import secrets
from collections import defaultdict
from typing import Annotated

from pydantic import Field

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.formats.english import template
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.linguists import InLanguage, find_speaker
from companion.campaign.party.roster import Character, find_character, owner
from companion.rules.fields import Id, Key, Name, Prose
from companion.rules.languages.dialects import spoken_name
from companion.rules.languages.linguist import Medium
from companion.rules.languages.ranks import Rank, highest, lowest, rank_name
from companion.rules.languages.speaker import Speaker
from companion.rules.languages.speech import Line
from companion.rules.languages.standing import require_language, restriction
from companion.rules.record import Singleton
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.text import Text, text

Listeners = Annotated[tuple[Id, ...], Field(max_length=1_000)]
Heard = list[tuple[Character, Rank]]


class SpeechSecret(Singleton):
    """Decides which words are hard. It is in no view, and undo must not draw a new one."""

    stored_as = "speech_secret"
    undoable = False

    secret: str = ""


class Speak(InLanguage):
    text: Prose
    dialect: Key | None = None
    medium: Medium = "spoken"
    audience: Listeners | None = None
    """Characters, or null for everyone. Any that are not in play are passed over."""
    alias: Name | None = None
    """What the table knows the speaker as."""


def _owner_unless_disguised(tx: Transaction, args: Speak) -> None:
    """The character's owner may send it, but only a GM may give an `alias`."""
    (gm_only if args.alias else owner)(tx, args)


@command("language.speak", allow=_owner_unless_disguised, lengthy=True)
def speak(tx: Transaction, args: Speak) -> None:
    """Say, write or sign a line. Each player gets what their best character there makes of it."""
    if not args.text.strip():
        raise Refusal("language.nothing_said")
    if args.audience == ():
        raise Refusal("language.nobody_hears")
    rules, character = tx.rules.languages, find_character(tx, args.character)
    speaker = find_speaker(tx, character.id)
    require_language(speaker.linguist, args.language, rules)
    language = spoken_name(args.language, args.dialect, rules)
    spoken_at = speaker.rank(args.language, args.dialect, args.medium)
    if spoken_at == "non_proficient":
        raise _why_unable(speaker, args, character.name, language)

    there = listening(tx, args.audience, args.language, args.dialect, args.medium)
    heard = [(each, lowest(spoken_at, rank)) for each, rank in there if each.id != character.id]
    name = args.alias or str(character.name)  # one who is hidden is still heard, as "Someone"
    # A hidden token among an actor's visible ones speaks as "Someone", which tells a GM nothing.
    to_gm = character.name if args.alias in (None, template("someone")) else name
    is_undisguised = bool(character.sheet.owners) and name == character.name
    slow = (text("language.speech.slowly"),) if speaker.needs_phrasebook(args.language) else ()

    def version(key: str, words: str, audience: Audience, *details: Text, **values: object) -> None:
        verb = text(f"language.speech.{args.medium}")
        who = to_gm if audience.gm else name
        said = text(f"language.speech.{key}", name=who, verb=verb, words=words, **values)
        audience = audience.but(notify="nobody")  # the chat card shows each reader their version
        by = character.id if audience.gm or is_undisguised else None
        tx.tell(Report(text=said, details=(*slow, *details), character=by, audience=audience))

    # First, because undo quotes an outcome's first report to all who could see it.
    public = text("language.speech.something", name=name)
    tx.tell(Report(text=public if args.audience is None else text("language.speech.aside")))
    version("whole", args.text, Audience(), *_who_heard(heard), language=language)
    if owners := character.sheet.owners:
        version("whole", args.text, Audience(users=owners, gm=False), language=language)
    line = Line(args.text, character.id, args.language, _secret(tx), rules)
    for rank, users in _users_by_rank(heard, but=owners).items():
        audience, words = Audience(users=tuple(users), gm=False), line.heard_at(rank)
        if rank == "non_proficient":
            version("foreign", words, audience)
        elif words == args.text:
            version("whole", words, audience, language=language)
        else:
            version("partly", words, audience, language=language, rank=rank_name(rank))


def listening(
    state: State,
    audience: tuple[str, ...] | None,
    language: str,
    dialect: str | None,
    medium: Medium,
) -> Heard:
    """Each one who is there, with their rank in what is said.

    The dead are passed over if their player has a living character there.
    """
    present = _present(state, audience)
    living = {user for each in present if not each.sheet.dead for user in each.sheet.owners}
    return [
        (each, find_speaker(state, each.id).rank(language, dialect, medium))
        for each in present
        if not each.sheet.dead or living.isdisjoint(each.sheet.owners)
    ]


def _present(state: State, audience: tuple[str, ...] | None) -> list[Character]:
    """Those of an audience who are in play. Everyone means every player's character."""
    characters = state.all(Character)
    if audience is None:
        return [each for each in characters.values() if each.sheet.owners]
    return [characters[key] for key in dict.fromkeys(audience) if key in characters]


def _users_by_rank(heard: Heard, but: tuple[str, ...]) -> dict[Rank, list[str]]:
    best: dict[str, Rank] = {}
    for character, rank in heard:
        for user in character.sheet.owners:
            best[user] = highest(rank, best.get(user, rank))
    users = defaultdict(list)
    for user, rank in best.items():
        if user not in but:
            users[rank].append(user)
    return users


def _why_unable(speaker: Speaker, args: Speak, name: str, language: Text | str) -> Refusal:
    only = restriction(speaker.linguist, args.language, speaker.rules)
    if only and speaker.rank(args.language, args.dialect, only) != "non_proficient":
        use = text(f"ui.languages.only.{only}")
        return Refusal("language.restricted", name=name, language=language, only=use)
    refusal = Refusal("language.cannot_speak", name=name, language=language)
    return speaker.blaming_a_check(refusal, args.language, language)


def _who_heard(heard: Heard) -> list[Text]:
    names = defaultdict(list)
    for character, rank in heard:
        names[rank].append(character.name)
    return [text("language.speech.heard", rank=rank_name(r), names=names[r]) for r in names]


def _secret(tx: Transaction) -> bytes:
    if not tx.one(SpeechSecret).secret:
        tx.put(SpeechSecret(secret=secrets.token_hex(32)))
    return bytes.fromhex(tx.one(SpeechSecret).secret)
