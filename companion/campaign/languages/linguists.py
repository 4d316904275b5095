"""Finding a character's languages, and storing them so that the sheet agrees."""

from companion.campaign.engine import outbox
from companion.campaign.engine.state import State
from companion.campaign.engine.turn import Turn
from companion.campaign.roster import ForCharacter, find_character
from companion.rules.fields import Id
from companion.rules.languages.grants import seeded
from companion.rules.languages.linguist import Linguist
from companion.rules.languages.speaker import Scene, Speaker
from companion.rules.languages.standing import restriction
from companion.rules.languages.terms import LanguageRules
from companion.rules.sheet_change import SheetChange


class InLanguage(ForCharacter):
    language: Id


def find_linguist(state: State, character: str) -> Linguist:
    sheet = find_character(state, character).sheet
    return state.get(Linguist, character) or seeded(
        character, sheet.languages, state.rules.languages
    )


def find_speaker(state: State, character: str) -> Speaker:
    scene = state.get(Scene, character)
    pushes = scene.pushes if scene else {}
    return Speaker(find_linguist(state, character), pushes, state.rules.languages)


def belongs_on_sheet(linguist: Linguist, rules: LanguageRules) -> set[str]:
    """A system's list is all or nothing, so a restricted fluency stays off it."""
    return {
        language
        for language, learning in linguist.languages.items()
        if learning.rank == "fluent" and not restriction(linguist, language, rules)
    }


def store(turn: Turn, linguist: Linguist) -> None:
    """Keep a character's languages, and mirror each fluency that was gained or lost."""
    rules = turn.rules.languages
    before = belongs_on_sheet(find_linguist(turn, linguist.id), rules)
    turn.put(linguist)
    mirror(turn, linguist, before ^ belongs_on_sheet(linguist, rules))


def mirror(turn: Turn, linguist: Linguist, languages: set[str]) -> None:
    """Have the sheet list these languages or not, as they belong."""
    listed = set(find_character(turn, linguist.id).sheet.languages)
    wrong = languages & (listed ^ belongs_on_sheet(linguist, turn.rules.languages))
    changes = {language: -1 if language in listed else 1 for language in sorted(wrong)}
    outbox.emit(turn, SheetChange(character=linguist.id, languages=changes))
