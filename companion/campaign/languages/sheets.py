"""A sheet seeds a character's languages once. A later difference waits for the GM."""

from typing import Literal

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import character_synced
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.linguists import (
    InLanguage,
    belongs_on_sheet,
    find_linguist,
    mirror,
    on_sheet,
    store,
)
from companion.campaign.languages.renaming import key_now, note_spellings
from companion.campaign.languages.spending import tell_progress
from companion.campaign.party.roster import find_character
from companion.rules.languages.grants import granted, withdrawn
from companion.rules.languages.linguist import Linguist
from companion.rules.record import Entity
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.text import text

Question = Literal["added", "removed", "trade"]


@character_synced.connect
def _seed(tx: Transaction, character: str) -> None:
    note_spellings(tx, find_character(tx, character).snapshot.languages)
    if tx.get(Linguist, character):
        return
    tx.put(linguist := find_linguist(tx, character))
    rules = tx.rules.languages
    dialects = filter(rules.parent_of, linguist.languages) if rules.options.dialects else ()
    known = {*rules.known, *dialects}
    if strange := [rules.name(key) for key in linguist.languages if key not in known]:
        name = find_character(tx, character).name
        said = text("language.not_in_rules", name=name, languages=strange)
        tx.tell(Report(text=said, character=character, audience=Audience()))


class Unlisted(Entity):
    """Languages that were set aside, and have since been seen to be off a character's sheet.

    To list one again is a new change. One that an effect grants never leaves, and asks nothing.
    """

    stored_as = "unlisted_languages"
    undoable = False

    languages: tuple[str, ...]


def _unlisted(state: State, character: str) -> set[str]:
    found = state.get(Unlisted, character)
    return set(found.languages if found else ())


@character_synced.connect
def _note_unlisted(tx: Transaction, character: str) -> None:
    held = find_linguist(tx, character).languages
    if aside := {key for key, learning in held.items() if learning.set_aside}:
        listed = (key_now(tx, each) for each in find_character(tx, character).snapshot.languages)
        _keep_unlisted(tx, character, aside.difference(listed) | _unlisted(tx, character))


def _keep_unlisted(tx: Transaction, character: str, languages: set[str]) -> None:
    if languages:
        tx.put(Unlisted(id=character, languages=tuple(sorted(languages))))
    else:
        tx.remove(Unlisted, character)


def questions(state: State, character: str) -> dict[str, Question]:
    """What the GM has to decide, by language."""
    linguist = find_linguist(state, character)
    listed, unlisted = on_sheet(state, character), _unlisted(state, character)
    found: dict[str, Question] = {}
    belonging = belongs_on_sheet(linguist, state.rules.languages)
    for language in listed:
        is_new = language in unlisted or not linguist.learning(language).set_aside
        if is_new and language not in belonging:
            found[language] = "added"
    for language in sorted(belonging.difference(listed)):
        if not linguist.learning(language).only:  # it was never listed, though the option is off
            found[language] = "removed"
    for language, learning in linguist.languages.items():
        if learning.trade_asked:
            found.setdefault(language, "trade")
    return found


class Answer(InLanguage):
    accept: bool


@command("language.answer", allow=gm_only)
def answer(tx: Transaction, args: Answer) -> None:
    """Accept or decline a change on a sheet, or a request to trade. A declined change is undone."""
    language = args.language
    linguist = before = find_linguist(tx, args.character)
    question = questions(tx, args.character).get(language)
    match question, args.accept:
        case None, _:
            raise Refusal("language.nothing_asked")
        case "added", True:
            linguist = granted(linguist, language, "feature")
        case "added", False:
            linguist = linguist.changing(language, set_aside=True)
            _keep_unlisted(tx, args.character, _unlisted(tx, args.character) - {language})
        case "removed", True:
            linguist = withdrawn(linguist, language).changing(language, set_aside=False)
        case "trade", accepted:
            origin = "released" if accepted else "feature"
            linguist = linguist.changing(language, trade_asked=False, origin=origin)
    store(tx, linguist)
    mirror(tx, linguist, {language})
    key = f"answer.{question}.{'accepted' if args.accept else 'declined'}"
    tell_progress(tx, key, before, linguist, language)
