"""Rolling an ability check, and deciding who sees it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import d20_test
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.hooks import Hook
from companion.campaign.engine.pipeline.commands import command
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import (
    Character,
    ForCharacter,
    find_character,
    find_living,
    knows_of,
    owner,
)
from companion.rules.abilities import Ability
from companion.rules.checks import Check, Hindrance, ability_of, label_of
from companion.rules.d20 import D20Test, Mode
from companion.rules.dice import Dice, EnteredDice, Roll
from companion.rules.fields import Amount, Id, Key, Prose
from companion.rules.languages.dialects import spoken_name
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Notified, Report
from companion.rules.ruleset import Ruleset
from companion.rules.sheet import Sheet
from companion.rules.text import Text, text

Visibility = Literal["public", "gm", "blind"]

language_hindrance: Hook[[str, str | Sequence[str], str | None], Hindrance] = Hook()
"""What a character loses from a check that is made in these languages, and this dialect."""


class CheckOptions(Record):
    skill: Key | None = None
    ability: Ability | None = None
    tool: Key | None = None
    save: bool = False
    """Whether it is a saving throw, which is for `hon` alone."""
    dc: Amount | None = None
    mode: Mode | None = None
    visibility: Visibility = "public"
    """`gm` is for GMs and whoever rolled, and `blind` is for GMs alone. Of a public Honor roll,
    only the owners and GMs get the dice and modifiers.
    """
    language: Id | Annotated[tuple[Id, ...], Field(min_length=1, max_length=10)] | None = None
    dialect: Key | None = None

    def check(self, *, helped: bool = False) -> Check:
        return Check(
            skill=self.skill,
            ability=self.ability,
            tool=self.tool,
            dc=self.dc,
            mode=self.mode,
            save=self.save,
            helped=helped,
        )

    def label(self, rules: Ruleset, sheet: Sheet | None = None) -> Text:
        """What is rolled, and in which languages."""
        label = label_of(self.check(), ability_of(self.check(), rules), rules, sheet)
        if not self.language:
            return label
        first, *others = [self.language] if isinstance(self.language, str) else self.language
        languages = [
            spoken_name(first, self.dialect, rules.languages),
            *map(rules.languages.name, others),
        ]
        return text("check.in_language", check=label, languages=languages)


class RollCheck(CheckOptions, ForCharacter):
    helper: Id | None = None
    justification: Prose = ""


class CheckResult(TypedDict):
    total: int | None
    """Null for a player who rolls blind."""
    success: bool | None
    """Null without a DC, and for a player who rolls blind."""


@command("check.roll", allow=owner)
def roll_check(tx: Transaction, args: RollCheck) -> CheckResult:
    """Roll a check, with mastery and whatever else applies. It needs a skill or an ability.

    Entered dice are the d20, or two with advantage or disadvantage, and then any bonus dice.

    A `dc` from a player decides nothing but their own `success`, and the report says whose it is.
    """
    return result_of(tx, make_check(tx, args), args.visibility)


def planned_test(tx: Transaction, args: RollCheck) -> D20Test:
    character = args.character
    helper = find_ally(tx, args.helper, find_character(tx, character)).id if args.helper else None
    return attempt(tx, character, args, helper)


def attempt(
    state: State, character: str, terms: CheckOptions, helper: str | None = None
) -> D20Test:
    """A character's test on these terms. Refuses one that they cannot try."""
    sheet = find_living(state, character).sheet
    check = terms.check(helped=helper is not None)
    if not (terms.language or terms.dialect):
        return d20_test(state, character, check, helper=helper)
    state.rules.subjects.require("languages")
    [hindrance] = language_hindrance.answers(state, character, terms.language or (), terms.dialect)
    test = d20_test(state, character, check.but(hindrance=hindrance), helper=helper)
    return test.but(label=terms.label(state.rules, sheet))


def make_check(tx: Transaction, args: RollCheck, *, requested: bool = False) -> Roll:
    """Roll, and tell those who may know. Players are never told the DC of a `requested` check."""
    character = find_character(tx, args.character)
    roll = planned_test(tx, args).roll(_dice_for(tx, args.visibility))
    details = []
    if args.justification:
        details.append(text("check.justification", words=args.justification))
    if args.helper:
        details.append(text("check.helped", name=find_character(tx, args.helper).name))
    if args.dc is not None and not (requested or tx.user.is_gm):
        details.append(text("check.own_dc"))
    told = roll.but(dc=None) if requested and args.visibility != "blind" else roll
    said = text(_HEADLINES[args.visibility], name=character.name, check=roll.label)
    report = Report(text=said, details=tuple(details), rolls=(told,), character=character.id)

    if args.visibility == "public":
        tell_openly(tx, report, character, args.ability or ability_of(args.check(), tx.rules))
        return roll
    roller = () if tx.user.is_gm else (tx.user.id,)
    if args.visibility == "gm":
        tx.tell(report.but(audience=Audience(users=roller)))
    else:
        tx.tell(report.but(audience=Audience()))
        if roller:
            tx.tell(report.but(rolls=(), audience=Audience(users=roller, gm=False)))
    return roll


def _dice_for(tx: Transaction, visibility: Visibility) -> Dice:
    """A player is never asked for the dice of a blind roll, which would tell them its total."""
    would_ask = isinstance(tx.dice, EnteredDice) and tx.dice.is_empty
    is_blind = visibility == "blind" and not tx.user.is_gm
    return tx.context.options.dice if would_ask and is_blind else tx.dice


_HEADLINES = {"public": "check.rolled", "gm": "check.rolled_for_gm", "blind": "check.rolled_blind"}


def result_of(tx: Transaction, roll: Roll, visibility: Visibility) -> CheckResult:
    if visibility == "blind" and not tx.user.is_gm:
        return {"total": None, "success": None}
    return {"total": roll.total, "success": roll.success}


def shown_openly(roll: Roll, ability: Ability) -> Roll:
    """The working of an Honor roll would give the score away."""
    return roll.but(dice=(), modifiers=()) if ability == "hon" else roll


def tell_openly(tx: Transaction, report: Report, character: Character, ability: Ability) -> None:
    """Tell everyone of a roll, and the owners of any working that is private."""
    if ability != "hon":
        tx.tell(report)
        return
    tx.tell(report.but(rolls=tuple(shown_openly(roll, ability) for roll in report.rolls)))
    said = text("check.honor_working", name=character.name)
    confide(tx, character, said, rolls=report.rolls, notify="nobody")


def confide(
    tx: Transaction,
    character: Character,
    said: Text,
    details: tuple[Text, ...] = (),
    rolls: tuple[Roll, ...] = (),
    notify: Notified = "others",
) -> None:
    """Tell only a character's owners and the GM."""
    audience = Audience(users=character.sheet.owners, notify=notify)
    tx.tell(
        Report(text=said, details=details, rolls=rolls, character=character.id, audience=audience)
    )


def find_ally(
    tx: Transaction, key: str, character: Character, kept: str | None = None
) -> Character:
    """Someone else, named to help or teach. Only the GM brings in one that no player owns.

    A player may go on naming the one who is `kept` from a plan.
    """
    ally = find_character(tx, key)
    if not (ally.sheet.owners or tx.user.is_gm or (key == kept and knows_of(tx, tx.user, key))):
        raise Refusal("character.unknown", character=key)
    if ally.id == character.id:
        raise Refusal("check.own_helper")
    return find_living(tx, key)
