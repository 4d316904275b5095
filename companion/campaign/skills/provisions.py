"""What the GM says a character has to train with: materials, downtime on land, an NPC trainer."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from companion.campaign.checks.rolling import confide
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character, find_character
from companion.campaign.skills.experience import level_in, skill_name
from companion.rules.fields import Id, Key, within
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text
from companion.rules.training import Teacher, level_name, require_trainer


class Tutor(Teacher):
    """A trainer who needs no sheet."""

    skill: Key


class Provisions(Entity):
    """They stand until the GM changes them."""

    stored_as = "training_provisions"

    materials: bool = False
    downtime: bool = False
    tutor: Tutor | None = None


undone_in_parts(Provisions, "materials", "downtime", "tutor", starts_blank=True)


class Provide(Record):
    characters: Annotated[tuple[Id, ...], Field(min_length=1), within("party_size", "characters")]
    materials: bool = False
    downtime: bool = False
    tutor: Tutor | None = None


@command("training.provide", allow=gm_only)
def provide(tx: Transaction, args: Provide) -> None:
    """Say how characters can train from now on. What is left out stays as it was."""
    characters = [find_character(tx, key) for key in args.characters]
    given = {field: getattr(args, field) for field in args.model_fields_set - {"characters"}}
    for character in characters:
        if args.tutor:
            _require_tutor(tx, args.tutor, character)
        before = tx.get(Provisions, character.id) or Provisions(id=character.id)
        if (after := before.but(**given)) != before:
            tx.put(after)
            said = text("training.provided", names=[character.name])
            confide(tx, character, said, tuple(_changes(tx, before, after)))


def _changes(tx: Transaction, before: Provisions, after: Provisions) -> Iterator[Text]:
    for had, has, name in (
        (before.materials, after.materials, text("ui.skills.field.materials")),
        (before.downtime, after.downtime, text("ui.skills.field.downtime")),
    ):
        if has != had:
            yield name if has else text("rules.removed", rule=name)
    if (tutor := after.tutor) == before.tutor:
        return
    if tutor:
        teaches = text("ui.provide.tutor", name=tutor.name, skill=skill_name(tx, tutor.skill))
        yield text("history.about", what=teaches, about=level_name(tutor.level, tx.rules.mastery))
    else:
        yield text("ui.provide.no_tutor")


def _require_tutor(tx: Transaction, tutor: Tutor, pupil: Character) -> None:
    rules = tx.rules
    skill_name(tx, tutor.skill)
    if tutor.level > (most := len(rules.mastery.levels)):
        raise Refusal("training.no_such_level", most=most)
    level = level_in(tx, pupil.id, tutor.skill)
    require_trainer(tutor, pupil.name, level, rules.training, rules.mastery)
