"""A character at a glance, for the view and for scripts."""

from typing import NotRequired

from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import roll_modifiers, roller
from companion.campaign.engine.effects.outbox import Effect
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE, User
from companion.campaign.engine.viewing.views import section, shared
from companion.campaign.languages import tab as languages
from companion.campaign.languages.entries import LanguageSummary
from companion.campaign.party.roster import Character, ForCharacter, find_character, knows_of, owner
from companion.campaign.rests.party import resting_penalty
from companion.rules.checks import skill_level
from companion.rules.sheet import HitPoints, Sheet
from companion.rules.text import Text


class SkillProgress(TypedDict):
    xp: int
    """What has been earned, without the head start that the sheet grants."""
    level: int


class CharacterDetails(LanguageSummary):
    sheet: Sheet
    """It is valid input for `character.sync`."""
    honor: int
    resting: bool
    """Whether the penalty for resting applies."""
    skills: dict[str, SkillProgress]


@query("character.get", allow=owner)
def get(tx: Transaction, args: ForCharacter) -> CharacterDetails:
    """Read a character's sheet, with every outcome applied, and what the service keeps for them."""
    character = roller(tx, args.character)
    mirror = find_character(tx, args.character)
    waiting = (e.seq for e in tx.all(Effect).values() if e.change.target == args.character)
    counted = mirror.first_fresh(max(waiting, default=0))
    return {
        "sheet": character.sheet.but(name=mirror.snapshot.name, effects_through=counted),
        "honor": character.honor,
        "resting": resting_penalty(tx, args.character) is not None,
        "skills": {
            skill: {
                "xp": character.earned_xp.get(skill, 0),
                "level": skill_level(skill, character, tx.rules),
            }
            for skill in tx.rules.skills
        },
        **languages.summary(tx, args.character),
    }


class RollModifier(TypedDict):
    cause: Text
    value: int
    skill: str | None
    """Null for every d20 test."""


class OwnersOnly(TypedDict, total=False):
    hp: HitPoints
    """Only if `mine`, or the user is one of the sheet's `observers`."""
    roll_modifiers: list[RollModifier]
    """Only if `mine`."""
    supply: int
    """Only if `mine`, and the sheet counts Supply."""
    needs_havens: bool
    """Only if `mine`, and true."""


class CharacterSummary(OwnersOnly):
    id: str
    name: str
    mine: bool
    """Whether the user may act for them."""
    npc: NotRequired[bool]
    unowned: NotRequired[bool]
    """No player owns them."""
    dead: NotRequired[bool]
    hidden: NotRequired[bool]
    """The players do not know of them."""


@section("characters", of=Character)
def view(state: State, user: User, key: str) -> CharacterSummary | None:
    """Everyone sees the players' characters, and a GM sees the others too."""
    character = state.get(Character, key)
    if character is None or not (user.is_gm or character.sheet.owners):
        return None
    entry = CharacterSummary(id=key, name=character.name, mine=character.answers_to(user))
    if character.sheet.npc:
        entry["npc"] = True
    if not character.sheet.owners:
        entry["unowned"] = True
    if character.sheet.dead:
        entry["dead"] = True
    if not knows_of(state, ANYONE, key):
        entry["hidden"] = True
    if user.id in character.sheet.observers:
        entry["hp"] = character.sheet.hp
    return {**entry, **_for_owners(state, character)} if entry["mine"] else entry


@shared
def _for_owners(state: State, character: Character) -> OwnersOnly:
    sheet = character.sheet
    entry: OwnersOnly = {
        "hp": sheet.hp,
        "roll_modifiers": [
            {"cause": modifier.cause, "value": modifier.value, "skill": skill}
            for modifier, skill in roll_modifiers(state, character.id)
        ],
    }
    if sheet.supply:
        entry["supply"] = sheet.supply_held
    if sheet.needs_havens:
        entry["needs_havens"] = True
    return entry
