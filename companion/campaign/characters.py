"""Keeping characters in step with Foundry, and reading them back."""

from companion.campaign.circumstances import roll_modifiers, roller
from companion.campaign.engine import outbox
from companion.campaign.engine.commands import Result, command, gm_only, query
from companion.campaign.engine.outbox import Effect
from companion.campaign.engine.signals import character_removed, character_synced
from companion.campaign.engine.state import State
from companion.campaign.engine.turn import Turn
from companion.campaign.engine.users import User
from companion.campaign.engine.views import Entry, section, shared
from companion.campaign.languages import tab as languages
from companion.campaign.rests.party import resting_penalty
from companion.campaign.roster import Character, ForCharacter, find_character, owner
from companion.rules.checks import skill_level
from companion.rules.fields import Id
from companion.rules.sheet import Sheet


class Sync(ForCharacter):
    sheet: Sheet
    marker: Id | None = None


@command("character.sync", allow=gm_only, undoable=False)
def sync(turn: Turn, args: Sync) -> None:
    """Take a snapshot of a sheet. `marker` is the last effect that it includes."""
    sheet = args.sheet
    if sheet.effects_through >= turn.seq:  # it was read from another campaign, or before a restore
        sheet = sheet.but(effects_through=turn.seq - 1)
    outbox.reflect(turn, Character(id=args.character, snapshot=sheet, marker=args.marker))
    character_synced.send(turn, args.character)


@command("character.remove", allow=gm_only, undoable=False)
def remove(turn: Turn, args: ForCharacter) -> None:
    """Take a character whose actor is gone out of play."""
    find_character(turn, args.character)
    character_removed.send(turn, args.character)
    turn.remove(Character, args.character)


@query("character.get", allow=owner)
def get(turn: Turn, args: ForCharacter) -> Result:
    """Read a character's sheet, with every outcome applied, and what the service keeps for them."""
    character = roller(turn, args.character)
    waiting = (e.seq for e in turn.all(Effect).values() if e.change.target == args.character)
    return {
        "sheet": character.sheet.but(effects_through=max(waiting, default=0)),
        "honor": character.honor,
        "resting": resting_penalty(turn, args.character) is not None,
        "skills": {
            skill: {
                "xp": character.earned_xp.get(skill, 0),
                "level": skill_level(skill, character, turn.rules),
            }
            for skill in turn.rules.skills
        },
        **languages.summary(turn, args.character),
    }


@section("characters", of=Character)
def view(state: State, user: User, key: str) -> Entry | None:
    character = state.get(Character, key)
    if character is None or not (user.is_gm or character.sheet.owners):
        return None
    entry: Entry = {"id": key, "name": character.name, "mine": character.answers_to(user)}
    if character.sheet.npc:
        entry["npc"] = True
    return entry | _for_owners(state, character) if entry["mine"] else entry


@shared
def _for_owners(state: State, character: Character) -> Entry:
    sheet = character.sheet
    entry: Entry = {
        "hp": sheet.hp,
        "roll_modifiers": [
            modifier.as_dict() | {"skill": skill}
            for modifier, skill in roll_modifiers(state, character.id)
        ],
    }
    if sheet.supply:
        entry["supply"] = sheet.supply_held
    return entry
