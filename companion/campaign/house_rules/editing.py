"""Reading, previewing, changing and exporting the house rules."""

from typing import NotRequired, cast

import tomli_w
from pydantic import JsonValue, ValidationError
from typing_extensions import TypedDict

from companion.campaign.engine.entities.house_rules import HouseRules, default_ruleset, ruleset_with
from companion.campaign.engine.events import schedule
from companion.campaign.engine.events.signals import house_rules_adopted
from companion.campaign.engine.pipeline.commands import NoArguments, command, gm_only, query
from companion.campaign.engine.pipeline.request import MOST_MISTAKES
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.viewing.names import with_real_names
from companion.campaign.house_rules.consequences import consequences
from companion.campaign.house_rules.differences import (
    changes,
    from_defaults,
    house_rules_for,
    tables_of,
)
from companion.campaign.house_rules.mistakes import Mistake, mistakes_in
from companion.campaign.house_rules.namesakes import new_namesakes
from companion.campaign.house_rules.proposals import MOST_BYTES, Edits, RulesFile
from companion.campaign.house_rules.ranges import new_ranges_out_of_order
from companion.campaign.vehicles.catalogue import catalogue_of
from companion.rules.checks import tool_name
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.ruleset import Ruleset
from companion.rules.shape import Kind, ruleset_shape
from companion.rules.text import Text, abridged, text
from companion.rules.vehicles.vehicle import Vehicle

MOST_LINES = 60

_HEADER = """\
# House rules for Companion: only what differs from the defaults.
# An entry that is set to false is removed.

"""


class RuleShape(TypedDict):
    """How a form shows one part of the ruleset. Fields that are false or empty are left out."""

    kind: Kind
    """A `group` has `fields`, a `table` or `list` has `each`, and a `set` or `choice` `options`."""
    label: Text
    help: Text
    optional: NotRequired[bool]
    """Whether it may be null."""
    initial: NotRequired[JsonValue]
    """Its value in a new entry."""
    fields: NotRequired[dict[str, "RuleShape"]]
    each: NotRequired["RuleShape"]
    options: NotRequired[dict[str, Text]]
    refers_to: NotRequired[str]
    """The dotted path of the table whose keys it may name."""
    least: NotRequired[float]
    """The lower bound of a number, or of a list's length."""
    most: NotRequired[float]
    """The upper bound of the same."""
    whole: NotRequired[bool]
    """Whether a number must be whole."""


class RulesForm(TypedDict):
    shape: RuleShape
    defaults: Ruleset
    rules: Ruleset
    tools: dict[str, str]
    """The name of each tool in those, by its key."""
    most_bytes: int
    """The size of the largest file that `rules.load` takes."""


@query("rules.get", allow=gm_only, lengthy=True)
def get(tx: Transaction, args: NoArguments) -> RulesForm:
    """Read every rule, its default, and the shape of the form that edits them."""
    shape = cast(RuleShape, ruleset_shape().model_dump(exclude_defaults=True))
    if not _hotwiring_matters(tx):
        del shape["fields"]["vehicles"]["fields"]["hotwiring"]
    defaults, rules = default_ruleset(), tx.one(HouseRules).written
    return {
        "shape": shape,
        "defaults": defaults,
        "rules": rules,
        "tools": {tool: tool_name(tool) for tool in (*_tools_in(defaults), *_tools_in(rules))},
        "most_bytes": MOST_BYTES,
    }


def _tools_in(rules: Ruleset) -> list[str]:
    on_duty = [duty.tool for _, duty in rules.voyages.duties if duty.tool]
    return [*rules.vehicles.repair.tools, *rules.vehicles.hotwiring.tools, *on_duty]


def _hotwiring_matters(tx: Transaction) -> bool:
    """Only a technological vehicle can be hotwired. A rule that was changed stays in sight."""
    in_play = (each.design for each in tx.all(Vehicle).values())
    return tx.rules.vehicles.hotwiring != default_ruleset().vehicles.hotwiring or any(
        each.technological for each in (*catalogue_of(tx).vehicles.values(), *in_play)
    )


class RulesExported(TypedDict):
    toml: str


@query("rules.export", allow=gm_only, lengthy=True)
def export(tx: Transaction, args: NoArguments) -> RulesExported:
    """Write the differences from the defaults as TOML."""
    differences = from_defaults(tables_of(tx.one(HouseRules).written))
    return {"toml": _HEADER + tomli_w.dumps(differences, multiline_strings=True)}


class RuleMistake(TypedDict):
    path: tuple[str | int, ...]
    problem: Text
    """Reads on from the field's name: "must be a number"."""
    in_full: Text
    """The same with the field's path, for a file."""


class RulesPreview(TypedDict):
    mistakes: list[RuleMistake]
    """While there are any, the other two lists are empty."""
    changes: list[Text]
    consequences: list[Text]
    """What the changes would do to what is already in play."""


@query("rules.preview_change", allow=gm_only, lengthy=True)
def preview_change(tx: Transaction, args: Edits) -> RulesPreview:
    """Say what is wrong with edits, or else what they would do."""
    return _preview(tx, args)


@query("rules.preview_load", allow=gm_only, lengthy=True)
def preview_load(tx: Transaction, args: RulesFile) -> RulesPreview:
    """Say what is wrong with a file, or else what loading it would do."""
    return _preview(tx, args)


@command("rules.change", allow=gm_only, lengthy=True)
def change(tx: Transaction, args: Edits) -> None:
    """Change some rules, and leave the rest."""
    _adopt(tx, args, text("rules.the_change"))


@command("rules.load", allow=gm_only, lengthy=True)
def load(tx: Transaction, args: RulesFile) -> None:
    """Replace the house rules with a TOML file of differences from the defaults."""
    _adopt(tx, args, args.file)


def _preview(tx: Transaction, proposal: Edits | RulesFile) -> RulesPreview:
    proposed = _checked(tx, proposal)
    if isinstance(proposed, list):
        mistakes: list[RuleMistake] = [
            {"path": each.path, "problem": each.problem, "in_full": each.in_full}
            for each in proposed[:MOST_LINES]
        ]
        return {"mistakes": mistakes, "changes": [], "consequences": []}
    return {
        "mistakes": [],
        "changes": _abridged(changes(tx.one(HouseRules).written, proposed.written)),
        "consequences": list(map(with_real_names, _abridged(consequences(tx, proposed)))),
    }


def _adopt(tx: Transaction, proposal: Edits | RulesFile, name: Text | str) -> None:
    proposed = _checked(tx, proposal)
    if isinstance(proposed, list):
        mistakes = [each.in_full for each in proposed[:MOST_MISTAKES]]
        raise Refusal("rules.mistaken", file=name, mistakes=mistakes)
    if changed := changes(tx.one(HouseRules).written, proposed.written):
        tx.put(proposed)
        house_rules_adopted.send(tx)
        schedule.catch_up(tx)
        details = tuple(_abridged(changed))  # the catalogue is among them, and is the GM's
        tx.reports[:0] = [
            Report(text=text("rules.loaded")),
            Report(text=text("rules.changes"), details=details, audience=Audience()),
        ]


def _checked(tx: Transaction, proposal: Edits | RulesFile) -> HouseRules | list[Mistake]:
    try:
        ruleset = ruleset_with(proposal.differences(tx), tx.context.options.limits)
    except ValidationError as error:
        return mistakes_in(error)
    before = tx.one(HouseRules).written
    mistakes = [*new_namesakes(before, ruleset), *new_ranges_out_of_order(before, ruleset)]
    return mistakes or house_rules_for(ruleset)


def _abridged(lines: list[Text]) -> list[Text]:
    return abridged(lines, MOST_LINES, "rules.more")
