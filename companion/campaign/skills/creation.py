"""Creating a character. What is rolled is stored, so a reload rolls nothing again."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import honor_of
from companion.campaign.checks.rolling import confide
from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import section, shared
from companion.campaign.party.roster import (
    Character,
    ForCharacter,
    find_character,
    owner,
    with_classes,
)
from companion.campaign.rests.party import dice_of
from companion.campaign.skills.experience import news_of, skill_name
from companion.campaign.skills.honor import HonorScore, keep_sheet_in_step
from companion.rules import creation
from companion.rules.abilities import Ability, Score, ability_name
from companion.rules.creation import ABILITIES, Creation
from companion.rules.dice import Roll
from companion.rules.fields import Key
from companion.rules.refusal import Refusal
from companion.rules.sheet_change import SheetChange
from companion.rules.text import text

undone_in_parts(
    Creation,
    ("totals", "assigned", "honor_given", "honor_left_out"),
    ("skills_chosen", "swaps_left", "extra_given"),
    "opened",
    starts_blank=True,
)


class RolledScores(TypedDict):
    totals: tuple[int, ...]


@command("creation.roll", allow=owner)
def roll_scores(tx: Transaction, args: ForCharacter) -> RolledScores:
    """Roll the seven totals. They stay private, since the sheet would show which went to Honor."""
    character, progress = find_character(tx, args.character), _progress(tx, args.character)
    _require_open(tx, character)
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
    _require_open(tx, character)
    creation.require_assignment(progress, args.scores, _abilities(tx, character.id))
    sheet = character.sheet
    changes: dict[Ability, int] = {
        ability: score - sheet.stored_score(ability)
        for ability, score in args.scores.items()
        if ability != "hon"
    }
    outbox.emit(tx, SheetChange(character=character.id, abilities=changes).chosen_on(sheet))
    tx.put(progress.but(assigned=True, honor_left_out=len(args.scores) < len(progress.totals)))
    given = dict(args.scores)
    if "hon" in given:
        given["hon"] = tx.rules.honor.held_in_range(given["hon"])
    scores = tuple(
        text("creation.ability", ability=ability_name(ability), score=given[ability])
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


@command("creation.roll_honor", allow=owner)
def roll_honor(tx: Transaction, args: ForCharacter) -> HonorScore:
    """Roll Honor alone, once, for a character who keeps their other scores."""
    roll = creation.roll_score(tx.rules.creation, dice_of(tx, args.character))
    score = tx.rules.honor.held_in_range(roll.total)
    return {"honor": give_honor(tx, args.character, score, (roll,))}


def give_honor(tx: Transaction, key: str, score: int, rolls: tuple[Roll, ...] = ()) -> int:
    """Give a first score, and return it with what deeds have already won or lost."""
    character, rules = find_character(tx, key), tx.rules.honor
    tx.rules.subjects.require("honor")
    if not _lacks_honor(tx, character):
        raise Refusal("creation.has_honor")
    rules.require_in_range(score)
    honor = honor_of(tx, key).starting_from(score, rules)
    tx.put(honor)
    tx.put(_progress(tx, key).but(honor_given=True))
    keep_sheet_in_step(tx, honor)
    deeds = (text("creation.deeds", score=honor.score),) if honor.history else ()
    said = text("creation.honor", name=character.name, score=score)
    confide(tx, character, said, deeds, rolls=rolls)
    return honor.score


class Open(ForCharacter):
    open: bool = True


@command("creation.open", allow=gm_only)
def open_creation(tx: Transaction, args: Open) -> None:
    """Let the player of a character above level 1 replace scores and swap skills, or stop them."""
    character, progress = find_character(tx, args.character), _progress(tx, args.character)
    if progress.opened != args.open:
        tx.put(progress.but(opened=args.open))
        key = "creation.opened" if args.open else "creation.closed"
        confide(tx, character, text(key, name=character.name))


class ChooseSkills(ForCharacter):
    swaps: Annotated[dict[Key, Key], Field(max_length=100)] = {}
    """The new skill for each granted one that is given up."""
    extra: Annotated[tuple[Key, ...], Field(max_length=100)]


@command("creation.choose_skills", allow=owner)
def choose_skills(tx: Transaction, args: ChooseSkills) -> None:
    """Swap any granted proficiencies for others, and take the extra ones."""
    character, progress = find_character(tx, args.character), _progress(tx, args.character)
    if progress.skills_chosen and not _may_swap(progress, character):
        raise Refusal("creation.already_chosen")
    if args.swaps:
        _require_open(tx, character)
    _put_on_sheet(tx, character, args, progress.extra_skills(tx.rules.creation))
    tx.rely_on(progress, part="opened")
    swaps_left = not (args.swaps or progress.is_open(with_classes(character.sheet)))
    tx.put(progress.but(skills_chosen=True, swaps_left=swaps_left))


def give_extra_skills(tx: Transaction, args: ChooseSkills) -> None:
    """If these are not all of them, the player chooses the others."""
    progress, count = _progress(tx, args.character), len(args.extra)
    if 0 < count < progress.extra_skills(tx.rules.creation):
        _put_on_sheet(tx, find_character(tx, args.character), args, count)
        tx.put(progress.but(extra_given=progress.extra_given + count))
    else:
        choose_skills(tx, args)
        if not progress.skills_chosen:  # the swaps are still the player's to make
            tx.put(_progress(tx, args.character).but(swaps_left=True))


def _put_on_sheet(tx: Transaction, character: Character, args: ChooseSkills, due: int) -> None:
    changes = creation.skill_changes(character.sheet, args.swaps, args.extra, tx.rules.skills, due)
    outbox.emit(tx, SheetChange(character=character.id, skills=changes).chosen_on(character.sheet))
    swapped = (
        text("creation.swapped", granted=skill_name(tx, granted), to=skill_name(tx, to))
        for granted, to in args.swaps.items()
    )
    extra = (text("creation.extra", skill=skill_name(tx, skill)) for skill in args.extra)
    tx.tell(news_of(character, text("creation.skills", name=character.name), (*swapped, *extra)))


def close_extra_skills(tx: Transaction, key: str) -> None:
    """For a sheet that already has them. What could be swapped still can be."""
    character, progress = find_character(tx, key), _progress(tx, key)
    if not progress.skills_chosen:
        tx.put(progress.but(skills_chosen=True, swaps_left=True))
        confide(tx, character, text("creation.on_sheet", name=character.name))


def _require_open(tx: Transaction, character: Character) -> None:
    if tx.user.is_gm:
        return
    progress = _progress(tx, character.id)
    if not progress.is_open(with_classes(character.sheet)):
        raise Refusal("creation.closed")
    tx.rely_on(progress, part="opened")


def _may_swap(progress: Creation, character: Character) -> bool:
    unspent = progress.swaps_left or not progress.skills_chosen
    return unspent and progress.is_open(with_classes(character.sheet))


def _lacks_honor(state: State, character: Character) -> bool:
    progress, honor = _progress(state, character.id), honor_of(state, character.id)
    return creation.lacks_honor(progress, with_classes(character.sheet), honor, state.rules.honor)


def _progress(state: State, character: str) -> Creation:
    return state.get(Creation, character) or Creation(id=character)


def _abilities(state: State, character: str) -> tuple[Ability, ...]:
    honor, progress = honor_of(state, character), _progress(state, character)
    return creation.abilities_rolled(state.rules.subjects, honor, progress)


class ScoreChoices(RolledScores):
    abilities: tuple[Ability, ...]
    """Those that take a total. If Honor has gone since the roll, one total is spare."""


class SkillChoices(TypedDict):
    swappable: list[str]
    extra: int
    """How many more proficiencies there are to choose."""
    classless: bool
    """Whether the sheet has yet to get a class, and the proficiencies that come with it."""


class CreationSteps(TypedDict):
    """Each step is null once it is done, or while it is closed."""

    scores: ScoreChoices | None
    skills: SkillChoices | None
    honor: bool
    """Whether Honor can be rolled alone."""
    opened: bool | None
    """Whether the GM has opened scores and swaps. Null at level 1, which needs no leave."""


@section("creation", of=Character, steady=True)
def view(state: State, user: User, key: str) -> CreationSteps | None:
    """The character's owners see it while they have a step to take, and GMs until all are done."""
    character = state.get(Character, key)
    steps = _steps_left(state, character) if character and character.answers_to(user) else None
    if steps and (user.is_gm or steps["scores"] or steps["skills"] or steps["honor"]):
        return steps
    return None


@shared
def _steps_left(state: State, character: Character) -> CreationSteps | None:
    progress, rules = _progress(state, character.id), state.rules
    honor = rules.subjects.has("honor") and _lacks_honor(state, character)
    if progress.skills_chosen and progress.assigned and not (progress.swaps_left or honor):
        return None
    is_open = progress.is_open(with_classes(character.sheet))
    may_swap = _may_swap(progress, character)
    scores: ScoreChoices = {
        "totals": progress.totals,
        "abilities": _abilities(state, character.id)[: len(progress.totals)],
    }
    skills: SkillChoices = {
        "swappable": creation.swappable(character.sheet, rules.skills) if may_swap else [],
        "extra": progress.extra_skills(rules.creation),
        "classless": not any(with_classes(character.sheet).classes.values()),
    }
    return {
        "scores": scores if is_open and not progress.assigned else None,
        "skills": skills if skills["swappable"] or skills["extra"] else None,
        "honor": honor,
        "opened": None if is_open and not progress.opened else progress.opened,
    }
