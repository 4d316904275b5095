"""Creating a character. What is rolled is stored, so a reload rolls nothing again."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import honor_of
from companion.campaign.checks.rolling import confide
from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import section, shared
from companion.campaign.party.roster import Character, ForCharacter, find_character, owner
from companion.campaign.skills.experience import news_of, skill_name
from companion.campaign.skills.honor import keep_sheet_in_step
from companion.rules import creation
from companion.rules.abilities import Ability, Score, ability_name
from companion.rules.creation import ABILITIES, Creation
from companion.rules.fields import Key
from companion.rules.refusal import Refusal
from companion.rules.sheet_change import SheetChange
from companion.rules.text import text


class RolledScores(TypedDict):
    totals: tuple[int, ...]


@command("creation.roll", allow=owner)
def roll_scores(tx: Transaction, args: ForCharacter) -> RolledScores:
    """Roll the seven totals. They stay private, since the sheet would show which went to Honor."""
    character, progress = find_character(tx, args.character), _progress(tx, args.character)
    if progress.totals:
        raise Refusal("creation.already_rolled")
    abilities = _abilities(tx, character.id)
    rolls = tuple(creation.roll_score(tx.rules.creation, tx.dice) for _ in abilities)
    totals = tuple(roll.total for roll in rolls)
    tx.put(progress.but(totals=totals))
    said = text("creation.rolled", name=character.name, totals=totals)
    confide(tx, character, said, rolls=rolls)
    return {"totals": totals}


class Assign(ForCharacter):
    scores: dict[Ability, Score]


@command("creation.assign", allow=owner)
def assign(tx: Transaction, args: Assign) -> None:
    """Give each total to an ability. What effects add to a score stays on top of it."""
    character, progress = find_character(tx, args.character), _progress(tx, args.character)
    creation.require_assignment(progress, args.scores, _abilities(tx, character.id))
    sheet = character.sheet
    changes: dict[Ability, int] = {
        ability: score - sheet.stored_score(ability)
        for ability, score in args.scores.items()
        if ability != "hon"
    }
    outbox.emit(tx, SheetChange(character=character.id, abilities=changes))
    tx.put(progress.but(assigned=True))
    scores = tuple(
        text("creation.ability", ability=ability_name(ability), score=args.scores[ability])
        for ability in ABILITIES
        if ability in args.scores
    )
    if "hon" in args.scores:
        honor = honor_of(tx, character.id).starting_from(args.scores["hon"], tx.rules.honor)
        tx.put(honor)
        keep_sheet_in_step(tx, honor)
        if honor.history:
            scores += (text("creation.deeds", score=honor.score),)
    confide(tx, character, text("creation.assigned", name=character.name), scores)


class ChooseSkills(ForCharacter):
    swaps: Annotated[dict[Key, Key], Field(max_length=100)] = {}
    """The new skill for each granted one that is given up."""
    extra: Annotated[tuple[Key, ...], Field(max_length=100)]


@command("creation.choose_skills", allow=owner)
def choose_skills(tx: Transaction, args: ChooseSkills) -> None:
    """Swap any granted proficiencies for others, and take the extra ones."""
    character, progress = find_character(tx, args.character), _progress(tx, args.character)
    if progress.skills_chosen:
        raise Refusal("creation.already_chosen")
    rules = tx.rules
    changes = creation.skill_changes(
        character.sheet, args.swaps, args.extra, rules.skills, rules.creation
    )
    outbox.emit(tx, SheetChange(character=character.id, skills=changes))
    tx.put(progress.but(skills_chosen=True))
    swapped = (
        text("creation.swapped", granted=skill_name(tx, granted), to=skill_name(tx, to))
        for granted, to in args.swaps.items()
    )
    extra = (text("creation.extra", skill=skill_name(tx, skill)) for skill in args.extra)
    tx.tell(news_of(character, text("creation.skills", name=character.name), (*swapped, *extra)))


def _progress(state: State, character: str) -> Creation:
    return state.get(Creation, character) or Creation(id=character)


def _abilities(state: State, character: str) -> tuple[Ability, ...]:
    return creation.abilities_rolled(state.rules.subjects, honor_of(state, character))


class ScoreChoices(RolledScores):
    abilities: tuple[Ability, ...]
    """Those that take a total. If Honor has gone since the roll, one total is spare."""


class SkillChoices(TypedDict):
    swappable: list[str]
    extra: int
    """How many more proficiencies there are to choose."""


class CreationSteps(TypedDict):
    """Each step is null once it is done."""

    scores: ScoreChoices | None
    skills: SkillChoices | None


@section("creation", of=Character, steady=True)
def view(state: State, user: User, key: str) -> CreationSteps | None:
    """The character's owners and GMs see it, until both steps are done."""
    character = state.get(Character, key)
    return _steps_left(state, character) if character and character.answers_to(user) else None


@shared
def _steps_left(state: State, character: Character) -> CreationSteps | None:
    progress = _progress(state, character.id)
    if progress.skills_chosen and progress.assigned:
        return None
    scores: ScoreChoices = {
        "totals": progress.totals,
        "abilities": _abilities(state, character.id)[: len(progress.totals)],
    }
    skills: SkillChoices = {
        "swappable": creation.swappable(character.sheet, state.rules.skills),
        "extra": state.rules.creation.extra_skills,
    }
    return {
        "scores": None if progress.assigned else scores,
        "skills": None if progress.skills_chosen else skills,
    }
