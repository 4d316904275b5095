"""Laying a preset over a campaign's house rules."""

from typing import get_args

from typing_extensions import TypedDict

from companion.campaign.engine.entities.house_rules import default_ruleset
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import campaign_entry
from companion.campaign.house_rules.differences import Tables
from companion.rules.names import same_name
from companion.rules.presets import PRESETS, Preset, PresetName, technology_in
from companion.rules.subjects import Subject, Subjects


def lay_over(tables: Tables, preset: Preset) -> None:
    """Set the subjects and the catalogue's own technology. Every other house rule stays."""
    tables["subjects"] = _subjects(preset).model_dump()
    catalogue = default_ruleset().catalogue
    defaults, keys = catalogue.model_dump(mode="json"), technology_in(catalogue)
    # A model's weapons must be listed for as long as it is.
    for table in ("weapons", "vehicles") if preset.technology else ("vehicles", "weapons"):
        entries = tables["catalogue"][table]
        for key in keys[table]:
            usual = _fitted(tables, defaults[table][key])
            if preset.technology:
                if not _is_listed(usual["name"], entries):
                    entries.setdefault(key, usual)
            elif entries.get(key) == usual and not _is_mounted(tables, usual):
                del entries[key]


def _fitted(tables: Tables, entry: Tables) -> Tables:
    """A model goes without the armor and the weapons that the GM has removed."""
    if "weapons" not in entry:
        return entry
    listed = tables["catalogue"]["weapons"]
    return entry | {
        "armor": entry["armor"] if entry["armor"] in tables["vehicles"]["armor"] else None,
        "weapons": [name for name in entry["weapons"] if _is_listed(name, listed)],
    }


def _is_listed(name: str, entries: Tables) -> bool:
    return any(same_name(name, each["name"]) for each in entries.values())


def _is_mounted(tables: Tables, entry: Tables) -> bool:
    models = tables["catalogue"]["vehicles"].values()
    return any(same_name(entry["name"], each) for model in models for each in model["weapons"])


def _subjects(preset: Preset) -> Subjects:
    return Subjects(**{each: each not in preset.without for each in get_args(Subject)})


class Presets(TypedDict):
    without: dict[PresetName, tuple[Subject, ...]]
    """The subjects that each switches off."""
    current: PresetName | None
    """The one whose subjects are those in play."""


@campaign_entry("presets")
def view(state: State, user: User, key: str) -> Presets | None:
    """GMs see it."""
    if not user.is_gm:
        return None
    matching = (name for name, each in PRESETS.items() if _subjects(each) == state.rules.subjects)
    return {
        "without": {name: each.without for name, each in PRESETS.items()},
        "current": next(matching, None),
    }
