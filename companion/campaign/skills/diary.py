"""What plans achieve during one advance of the clock, told once at its end."""

from dataclasses import dataclass, field

from companion.campaign.checks.rolling import confide
from companion.campaign.engine.events.signals import time_passed
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import Character, find_character
from companion.campaign.skills.experience import skill_name
from companion.rules.dice import Roll
from companion.rules.report import Report
from companion.rules.text import Text, text


@dataclass
class _Tally:
    skill: str
    xp: int = 0
    rolls: list[Roll] = field(default_factory=list)
    levels: list[Text] = field(default_factory=list)


class _Tallies(dict[str, _Tally]):
    """By character."""


def note(
    tx: Transaction,
    pupil: str,
    skill: str,
    rolls: tuple[Roll, ...],
    xp: int,
    levels: tuple[Text, ...],
) -> None:
    tallies = tx.tally(_Tallies)
    tally = tallies[pupil] = tallies.get(pupil) or _Tally(skill)
    tally.xp += xp
    tally.rolls += rolls
    tally.levels += levels


@time_passed.connect
def _summarize(tx: Transaction) -> None:
    """Everyone hears the results. The dice would flood the chat, so only each owner gets those."""
    summary: list[Text] = []
    for key, tally in tx.take_tally(_Tallies).items():
        pupil = find_character(tx, key)
        lines = (_result(tx, pupil, tally), *tally.levels)
        if pupil.sheet.owners:
            summary += lines
        said = text("training.working", name=pupil.name)
        details = () if pupil.sheet.owners else lines
        confide(tx, pupil, said, details, tuple(tally.rolls), notify="nobody")
    if summary:
        tx.reports.insert(0, Report(text=text("training.summary"), details=tuple(summary)))


def _result(tx: Transaction, pupil: Character, tally: _Tally) -> Text:
    return text(
        "training.tally",
        name=pupil.name,
        skill=skill_name(tx, tally.skill),
        xp=tally.xp,
        successes=sum(bool(roll.success) for roll in tally.rolls),
        checks=len(tally.rolls),
    )
