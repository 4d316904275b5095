"""Editing a setting's languages, families and options. The edits are house rules."""

from pydantic import JsonValue

from companion.campaign.engine.entities.house_rules import HouseRules, default_ruleset, ruleset_with
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.request import refusing_mistakes
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.house_rules.differences import changes, house_rules_for
from companion.campaign.house_rules.namesakes import new_namesakes
from companion.campaign.house_rules.proposals import Edits, RuleEdit
from companion.campaign.party.roster import Character
from companion.rules.fields import Key, Name
from companion.rules.languages.settings import LARGEST_FAMILY, Language, LanguageOptions
from companion.rules.record import Record, changes_to
from companion.rules.refusal import Refusal, look_up
from companion.rules.report import Audience, Report
from companion.rules.text import text


@changes_to(Language)
class DefineLanguage(Language):
    language: Key


@command("language.define", allow=gm_only, lengthy=True)
def define(tx: Transaction, args: DefineLanguage) -> None:
    """Add a language, or change the given terms of one. Nobody's rank moves."""
    known = tx.one(HouseRules).written.languages.known.get(args.language)
    terms = known.model_dump() if known else {}
    terms |= args.model_dump(include=set(args.given(Language)))
    if args.family:
        _require_family(tx, args.family)
        if len(_members(tx, args.family).keys() - {args.language}) >= LARGEST_FAMILY:
            raise Refusal("language.family_full", most=LARGEST_FAMILY)
    _edit(tx, ("known", args.language), terms, terms.get("name"))


class DefineFamily(Record):
    family: Key
    name: Name


@command("language.define_family", allow=gm_only, lengthy=True)
def define_family(tx: Transaction, args: DefineFamily) -> None:
    """Add a family, or rename one."""
    _edit(tx, ("families", args.family), args.name, args.name)


class RemoveLanguage(Record):
    language: Key


@command("language.remove", allow=gm_only, lengthy=True)
def remove(tx: Transaction, args: RemoveLanguage) -> None:
    """Take out a language that the GM added. Whoever has a rank in it keeps that."""
    rules = tx.rules.languages
    look_up(rules.known, args.language, "language.unknown")
    if args.language in default_ruleset().languages.known:
        raise Refusal("language.not_added", language=rules.name(args.language))
    _edit(tx, ("known", args.language), None, rules.name(args.language))


class RemoveFamily(Record):
    family: Key


@command("language.remove_family", allow=gm_only, lengthy=True)
def remove_family(tx: Transaction, args: RemoveFamily) -> None:
    """Take out an empty family that the GM added."""
    name = _require_family(tx, args.family)
    if args.family in default_ruleset().languages.families:
        raise Refusal("language.not_added", language=name)
    if members := list(_members(tx, args.family).values()):
        raise Refusal("language.family_in_use", languages=members)
    _edit(tx, ("families", args.family), None, name)


def _members(tx: Transaction, family: str) -> dict[str, str]:
    known = tx.rules.languages.known.items()
    return {key: each.name for key, each in known if each.family == family}


def _require_family(tx: Transaction, family: str) -> str:
    return look_up(tx.rules.languages.families, family, "language.unknown_family")


@changes_to(LanguageOptions)
class SetOptions(LanguageOptions):
    pass


@command("language.set_options", allow=gm_only, lengthy=True)
def set_options(tx: Transaction, args: SetOptions) -> None:
    """Turn the given options on or off."""
    options = tx.one(HouseRules).written.languages.options.but(**args.given(LanguageOptions))
    _edit(tx, ("options",), options.model_dump(), text("language.options"))


def _edit(tx: Transaction, path: tuple[str, ...], value: JsonValue, what: object) -> None:
    """Replace one entry of the house rules. None takes it out."""
    differences = Edits(edits=(RuleEdit(path=("languages", *path), value=value),)).differences(tx)
    with refusing_mistakes("language.mistaken"):
        ruleset = ruleset_with(differences, tx.context.options.limits)
    if not (details := tuple(changes(tx.one(HouseRules).written, ruleset))):
        return
    if namesakes := new_namesakes(tx.one(HouseRules).written, ruleset):
        raise Refusal("rules.name_taken", problem=namesakes[0].problem)
    tx.put(house_rules_for(ruleset))
    tx.tell(Report(text=text("language.edited", what=what), details=details, audience=Audience()))
    players = sorted({user for each in tx.all(Character).values() for user in each.sheet.owners})
    audience = Audience(users=tuple(players), gm=False)
    tx.tell(Report(text=text("rules.languages_changed"), audience=audience))
