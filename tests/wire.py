"""Holds what the service really sends to the types that it declares."""

from functools import cache, lru_cache

from pydantic import TypeAdapter
from pydantic_core import to_json

from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.campaign.engine.viewing.sections import SECTIONS
from companion.server.schema import ServiceFrame, entry_type, result_type


def check_result(name, result):
    _check(_result_form(name), result)


def check_frame(frame):
    """The frame's own type takes any JSON for an entry, so each is held to its section's."""
    _check(_frame_form(), frame | {part: {} for part in frame.keys() & {"state", "changes"}})
    for section, entries in frame.get("state", frame.get("changes", {})).items():
        for key, entry in entries.items():
            if entry is not None:
                _check(_entry_form(f"campaign.{key}" if section == "campaign" else section), entry)


def _check(form, value):
    _check_json(form, to_json(value))


@lru_cache(maxsize=256)
def _check_json(form, json):
    """Every seat of every test is sent the same ruleset and catalogue, which are large."""
    form.validate_json(json, strict=True, extra="forbid")


@cache
def _result_form(name):
    return TypeAdapter(result_type(COMMANDS[name]))


@cache
def _entry_form(path):
    return TypeAdapter(entry_type(next(each.build for each in SECTIONS if each.path == path)))


@cache
def _frame_form():
    return TypeAdapter(ServiceFrame)
