"""Finding a character's languages, and storing them so that the sheet agrees."""

from collections.abc import Iterator

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.entities.upgrades import Fields
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.languages.renaming import (
    key_now,
    stored_keys,
    with_keys_now,
    with_keys_stored,
)
from companion.campaign.party.roster import ForCharacter, find_character
from companion.rules.fields import Id
from companion.rules.languages.dialects import spoken_name
from companion.rules.languages.grants import seeded
from companion.rules.languages.linguist import AidKind, Linguist
from companion.rules.languages.ranks import rank_name
from companion.rules.languages.settings import LanguageRules
from companion.rules.languages.speaker import Scene, Speaker
from companion.rules.languages.standing import restriction
from companion.rules.sheet_change import SheetChange
from companion.rules.text import Text, text


def _aid_id(aid: Fields) -> str:
    """A character has one aid of a kind for a language. A dot would split the part's path."""
    return f"{aid['kind']} {aid['language'] or ''}".replace(".", " ")


undone_in_parts(
    Linguist, "languages.*", "aids.?", ids={"aids": _aid_id}, amounts=("points", "choices")
)
undone_in_parts(Scene, "pushes.?", starts_blank=True)


class InLanguage(ForCharacter):
    language: Id


def find_linguist(state: State, character: str) -> Linguist:
    sheet = find_character(state, character).sheet
    stored = state.get(Linguist, character)
    return with_keys_now(state, stored or seeded(character, sheet.languages, state.rules.languages))


def on_sheet(state: State, character: str) -> dict[str, str]:
    """Each language that a sheet lists, with what it is listed as."""
    return {key_now(state, each): each for each in find_character(state, character).sheet.languages}


def find_speaker(state: State, character: str) -> Speaker:
    scene = state.get(Scene, character)
    pushes = {key_now(state, key): each for key, each in scene.pushes.items()} if scene else {}
    return Speaker(
        linguist=find_linguist(state, character), pushes=pushes, rules=state.rules.languages
    )


def held_by_checks(state: State, before: Linguist, after: Linguist) -> Iterator[Text]:
    """Each language whose rank this changes, and in which this scene's check counts instead."""
    if not state.get(Scene, after.id):
        return
    now = find_speaker(state, after.id).but(linguist=after)
    was, rules = now.but(linguist=before), now.rules
    for key in now.pushes:
        for form in (None, *rules.dialects_of(key)):
            if (
                was.relied_on(key, form)
                != now.relied_on(key, form)
                != (rank := now.rank(key, form))
            ):
                language = spoken_name(key, form, rules)
                yield text("language.held_by_check", language=language, rank=rank_name(rank))
                break


def belongs_on_sheet(linguist: Linguist, rules: LanguageRules) -> set[str]:
    """A system's list is all or nothing, so a restricted fluency stays off it."""
    return {
        language
        for language, learning in linguist.languages.items()
        if learning.rank == "fluent" and not restriction(linguist, language, rules)
    }


def store(tx: Transaction, linguist: Linguist) -> None:
    """Keep a character's languages, and mirror each fluency that was gained or lost."""
    rules, before = tx.rules.languages, find_linguist(tx, linguist.id)
    for language, learning in linguist.languages.items():
        if learning != before.learning(language):
            rely_on_standing(tx, before, language)
    tx.put(with_keys_stored(tx, linguist))
    mirror(tx, linguist, belongs_on_sheet(before, rules) ^ belongs_on_sheet(linguist, rules))


def rely_on_standing(tx: Transaction, linguist: Linguist, language: str) -> None:
    """Have this outcome undone with whatever set a language's rank or class."""
    for relative in tx.rules.languages.relatives(language):
        for key in stored_keys(tx, linguist.id, relative):
            tx.rely_on(linguist, part=f"languages.{key}")
    rely_on_aids(tx, linguist, language, "bestowed_understanding")


def rely_on_aids(
    tx: Transaction, linguist: Linguist, language: str, kind: AidKind | None = None
) -> None:
    """Have this outcome undone with the aids that help in a language, or those of one kind."""
    for aid in with_keys_stored(tx, linguist).aids:
        if kind in (None, aid.kind) and (not aid.language or key_now(tx, aid.language) == language):
            tx.rely_on(linguist, part=f"aids.{_aid_id(aid.model_dump())}")


def mirror(tx: Transaction, linguist: Linguist, languages: set[str]) -> None:
    """Have the sheet list these languages or not, as they belong."""
    listed = on_sheet(tx, linguist.id)
    wrong = languages & (listed.keys() ^ belongs_on_sheet(linguist, tx.rules.languages))
    changes = {listed.get(key, key): -1 if key in listed else 1 for key in sorted(wrong)}
    names = {language: tx.rules.languages.name(language) for language in changes}
    outbox.emit(tx, SheetChange(character=linguist.id, languages=changes, language_names=names))
