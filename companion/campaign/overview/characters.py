"""A character at a glance, for the view and for scripts."""

from companion.campaign.checks.circumstances import roll_modifiers, roller
from companion.campaign.engine.effects.outbox import Effect
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import Result, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import Entry, section, shared
from companion.campaign.languages import tab as languages
from companion.campaign.party.roster import Character, ForCharacter, owner
from companion.campaign.rests.party import resting_penalty
from companion.rules.checks import skill_level


@query("character.get", allow=owner)
def get(tx: Transaction, args: ForCharacter) -> Result:
    """Read a character's sheet, with every outcome applied, and what the service keeps for them."""
    character = roller(tx, args.character)
    waiting = (e.seq for e in tx.all(Effect).values() if e.change.target == args.character)
    return {
        "sheet": character.sheet.but(effects_through=max(waiting, default=0)),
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
