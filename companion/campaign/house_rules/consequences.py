"""What a change of rules would do to what is already in play."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, get_args

from companion.campaign.checks.circumstances import roller
from companion.campaign.engine.entities.house_rules import HouseRules
from companion.campaign.engine.entities.state import State
from companion.campaign.languages.linguists import find_linguist
from companion.campaign.party.roster import Character
from companion.campaign.skills.lessons import TrainingPlan
from companion.rules.checks import Check, prepare, skill_level
from companion.rules.honor import Honor
from companion.rules.languages.dialects import spoken_name
from companion.rules.languages.standing import languages_for, standing
from companion.rules.languages.study import Study, days_for_a_point
from companion.rules.organizations.organization import Organization
from companion.rules.organizations.ties import Tie
from companion.rules.places import Place
from companion.rules.refusal import why_not
from companion.rules.rests.inns import require_fitting
from companion.rules.rests.rest import Rest
from companion.rules.ruleset import Ruleset
from companion.rules.subjects import Subject, subject_name
from companion.rules.text import Text, text
from companion.rules.training import level_name
from companion.rules.vehicles.catalogue import Catalogue, Imports, Model, by_name
from companion.rules.vehicles.design import Weapon, capacity
from companion.rules.vehicles.vehicle import Vehicle


class Figure(NamedTuple):
    """Something about a character or a vehicle that follows from the rules."""

    key: str
    label: Text | str
    value: Any
    held: bool = True
    """Whether they have a stake in it, which would be missed if the rules dropped it."""


Figures = Callable[[State, str, Ruleset], Iterator[Figure]]


def consequences(state: State, proposed: HouseRules) -> list[Text]:
    return [*_switches(state.rules, proposed.ruleset), *_in_play(state, proposed.ruleset)]


def on_undoing(state: State, restored: HouseRules) -> list[Text]:
    """What is lost comes first. The undo itself names each switch, and catches nothing up."""
    return sorted(
        _in_play(state, restored.ruleset), key=lambda each: each.key == "rules.would.change"
    )


def _in_play(state: State, after: Ruleset) -> list[Text]:
    before = state.rules
    lines = list(_for_the_table(state, before, after))
    if (before.catalogue, before.vehicles.armor) != (after.catalogue, after.vehicles.armor):
        lines += _for_the_imports(state.one(Imports), before, after)
    party = sorted(state.all(Character).values(), key=lambda c: (not c.sheet.owners, c.name))
    owners: list[tuple[str, str, tuple[Figures, ...]]] = [
        *((each.id, each.name, (_skills, _languages, _ties)) for each in party),
        *((each.id, each.name, (_vehicle,)) for each in state.all(Vehicle).values()),
    ]
    for key, name, sources in owners:
        for figures in sources:
            lines += _compared(name, figures(state, key, before), figures(state, key, after))
    return lines


def _switches(before: Ruleset, after: Ruleset) -> Iterator[Text]:
    for subject in get_args(Subject):
        if before.subjects.has(subject) != (on := after.subjects.has(subject)):
            yield text(f"rules.would.switch_{'on' if on else 'off'}", subject=subject_name(subject))


def _compared(name: str, before: Iterator[Figure], after: Iterator[Figure]) -> Iterator[Text]:
    values = {figure.key: figure.value for figure in after}
    for key, label, value, held in before:
        if key not in values and held:
            yield text("rules.would.set_aside", name=name, figure=label)
        elif key in values and values[key] != value:
            yield text(
                "rules.would.change", name=name, figure=label, before=value, after=values[key]
            )


def _for_the_table(state: State, before: Ruleset, after: Ruleset) -> Iterator[Text]:
    for rest in state.all(Rest).values():
        if before.subjects.rests and not after.subjects.rests:
            yield text("rules.would.suspend_rest", site=rest.place.name)
        elif before.rests != after.rests:
            yield text("rules.would.keep_rest", site=rest.place.name)
    yield from _for_the_places(state, before, after)
    for key, character in state.all(Character).items():
        honor, plan = state.get(Honor, key), state.get(TrainingPlan, key)
        if (
            honor
            and before.honor.held_in_range(honor.score)
            != after.honor.held_in_range(honor.score)
            != honor.score
        ):
            yield text("rules.would.keep_honor", name=character.name, score=honor.score)
        if plan and plan.course.skill in before.skills.keys() - after.skills.keys():
            yield text("rules.would.end_plan", name=character.name)
        elif plan and plan.rest and before.subjects.skills and not after.subjects.skills:
            yield text("rules.would.strand_plan", name=character.name)


def _for_the_places(state: State, before: Ruleset, after: Ruleset) -> Iterator[Text]:
    gone = before.rests.sites.keys() - after.rests.sites.keys()
    if places := [
        each.amenities.name for each in state.all(Place).values() if each.amenities.site in gone
    ]:
        yield text("rules.would.strand_places", places=places)
    for place in (each.amenities for each in state.all(Place).values()):
        was, now = (
            why_not(require_fitting, place.benefit, place.site, each.rests, each.skills)
            for each in (before, after)
        )
        if now and not was and place.site not in gone:
            yield text("rules.would.spoil_benefit", place=place.name)


def _for_the_imports(imports: Imports, before: Ruleset, after: Ruleset) -> Iterator[Text]:
    old, new = (_catalogue_entries(each) for each in (before, after))
    imported: dict[str, Model | Weapon] = {**imports.vehicles, **imports.weapons}
    for key, entry in imported.items():
        if old.get(key) != new.get(key):
            yield text("rules.would.stay_imported", name=entry.name)
    was, now = (Catalogue(each.catalogue, imports, each.vehicles.armor) for each in (before, after))
    for model in imports.vehicles.values():
        if _fittings(now, model) < _fittings(was, model):
            yield text("rules.would.strip_import", name=model.name)


def _catalogue_entries(rules: Ruleset) -> dict[str, Model | Weapon]:
    listed = rules.catalogue
    return {**by_name(listed.vehicles.values()), **by_name(listed.weapons.values())}


def _fittings(catalogue: Catalogue, model: Model) -> int:
    design = catalogue.design(model)
    return len(design.weapons) + bool(design.armor)


def _skills(state: State, character: str, rules: Ruleset) -> Iterator[Figure]:
    who = roller(state, character)
    if state.get(Honor, character) is None:
        who = who._replace(honor=rules.honor.starting)
    yield Figure("hon", text("ability.hon"), who.honor)
    for key, skill in rules.skills.items():
        level = level_name(skill_level(key, who, rules), rules.mastery)
        value = text(
            "rules.figure.skill",
            bonus=f"{prepare(Check(skill=key), who, rules).bonus:+}",
            level=level,
        )
        yield Figure(
            f"skill.{key}", skill.name, value, key in who.sheet.skills or key in who.earned_xp
        )


def _languages(state: State, character: str, ruleset: Ruleset) -> Iterator[Figure]:
    linguist, rules = find_linguist(state, character), ruleset.languages
    for key in languages_for(linguist, rules):
        now = standing(linguist, key, rules)
        value = text(
            "rules.figure.language", rank=text(f"rule_option.{now.rank}"), bonus=f"{now.bonus:+}"
        )
        if key in rules.known:
            yield Figure(
                key, rules.name(key), value, held=bool(now.spare) or now.rank != "non_proficient"
            )
        elif key in state.rules.languages.known:
            yield Figure(key, rules.name(key), text("rules.figure.unlisted", kept=value))
        for dialect, points in linguist.learning(key).dialects.items():
            if dialect in rules.dialects_of(key):
                yield Figure(f"{key} {dialect}", spoken_name(key, dialect, rules), points)
    if state.get(Study, character):
        days = days_for_a_point(roller(state, character).sheet, rules.study)
        yield Figure(" study", text("rules.figure.study"), days)


def _ties(state: State, character: str, ruleset: Ruleset) -> Iterator[Figure]:
    rules = ruleset.organizations
    for key, tie in state.all(Tie).items():
        if tie.character != character:
            continue
        charter = state.all(Organization)[tie.organization].charter
        label = text("rules.figure.standing", organization=charter.name)
        yield Figure(f"standing.{key}", label, rules.name(tie.standing(rules)))
        if tie.member:
            label = text("rules.figure.discount", organization=charter.name)
            yield Figure(f"discount.{key}", label, f"{charter.discount(rules):.0%}")


def _vehicle(state: State, key: str, ruleset: Ruleset) -> Iterator[Figure]:
    vehicle, rules = state.all(Vehicle)[key], ruleset.vehicles
    size = rules.sizes[vehicle.design.size]
    for room, most in capacity(vehicle.design, rules).items():
        yield Figure(room, text(f"rule_option.{room}"), most)
    for field in ("score", "maneuver_dc", "collision"):
        yield Figure(field, text(f"rule.vehicles.sizes.each.{field}.label"), getattr(size, field))
    if armor := rules.armor.get(vehicle.design.armor or ""):
        yield Figure("armor", text("rules.figure.armor", armor=armor.name), armor.reduction)
    for fault, malfunction in vehicle.faults(rules).items():
        yield Figure(f"malfunction.{fault}", malfunction.name, malfunction.name)
