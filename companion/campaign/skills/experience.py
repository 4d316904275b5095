"""Earning XP, and the levels that it brings."""

from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import roller
from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import Signal
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character, ForCharacter, find_character
from companion.rules.checks import granted, skill_level
from companion.rules.fields import Amount, Key
from companion.rules.refusal import Refusal, look_up
from companion.rules.report import Report
from companion.rules.sheet import Multiplier
from companion.rules.sheet_change import SheetChange
from companion.rules.skills import Experience
from companion.rules.text import Text, text
from companion.rules.training import level_name

undone_in_parts(Experience, "xp.*", starts_blank=True)

skill_changed: Signal[[Transaction, str, str]] = Signal()
"""A character's level in this skill may have changed."""


class ForSkill(ForCharacter):
    skill: Key


class Award(ForSkill):
    xp: Amount
    """A negative amount takes XP away."""


class SkillAwarded(TypedDict):
    level: int


@command("skill.award", allow=gm_only)
def award(tx: Transaction, args: Award) -> SkillAwarded:
    """Give XP in a skill, or take earned XP away."""
    character, skill = find_character(tx, args.character), skill_name(tx, args.skill)
    key = "skill.taken" if args.xp < 0 else "skill.awarded"
    said = text(key, name=character.name, skill=skill, xp=abs(args.xp))
    tx.tell(news_of(character, said, earn(tx, character, args.skill, args.xp)))
    skill_changed.send(tx, character.id, args.skill)
    return {"level": level_in(tx, character.id, args.skill)}


_GRANTS = {0: "none", 0.5: "half", 1: "proficient", 2: "expert"}


class Grant(ForSkill):
    multiplier: Multiplier


@command("skill.grant", allow=gm_only)
def grant(tx: Transaction, args: Grant) -> None:
    """Set what the sheet grants in a skill, even one that its game system does not list."""
    character, skill = find_character(tx, args.character), skill_name(tx, args.skill)
    shown = character.sheet.skills.get(args.skill, 0)
    stored = character.sheet.stored_skill(args.skill)
    if stored < shown and args.multiplier < shown:
        raise Refusal("skill.from_an_effect", name=character.name, skill=skill)
    if args.multiplier != shown:
        more = args.multiplier - stored
        change = SheetChange(character=character.id, skills={args.skill: more})
        outbox.emit(tx, change.chosen_on(character.sheet))
        said = text("skill.granted", name=character.name, skill=skill)
        name = _GRANTS.get(args.multiplier)
        tx.tell(news_of(character, said, (text(f"ui.skills.granted.{name}"),) if name else ()))
        skill_changed.send(tx, character.id, args.skill)


def earn(tx: Transaction, character: Character, skill: str, xp: int) -> tuple[Text, ...]:
    """Add XP, and say so if the level changes."""
    if not xp:
        return ()
    experience = tx.get(Experience, character.id) or Experience(id=character.id)
    tx.put(experience.plus(skill, xp))
    mastery, earned = tx.rules.mastery, experience.xp.get(skill, 0)
    multiplier = granted(skill, character.sheet)
    before, after = mastery.level(multiplier, earned), mastery.level(multiplier, earned + xp)
    if after == before:
        return ()
    key = "skill.level_up" if after > before else "skill.level_down"
    level = level_name(after, mastery)
    return (text(key, name=character.name, level=level, skill=skill_name(tx, skill)),)


def level_in(state: State, character: str, skill: str) -> int:
    return skill_level(skill, roller(state, character), state.rules)


def skill_name(state: State, skill: str) -> str:
    return look_up(state.rules.skills, skill, "skill.unknown").name


def news_of(character: Character, said: Text, details: tuple[Text, ...] = ()) -> Report:
    return Report(text=said, details=details, character=character.id, audience=character.audience)
