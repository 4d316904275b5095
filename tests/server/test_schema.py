"""The wire is typed in full. `tests/table.py` holds every result and view to these types."""

import re

import pytest
from pydantic import ValidationError
from typing_extensions import TypedDict

from companion.campaign.engine.viewing import sections
from companion.server import schema
from companion.server.schema import wire_schema
from tests.wire import check_frame, check_result

ENVELOPES = {"CommandFrameInput", "OutcomeFrame", "ResultFrame", "UpdateFrame", "WelcomeFrame"}
"""What they carry is typed by the name of its command or section."""
ANY_JSON = {"JsonValue", "JsonValueInput"}
"""A house rule's value, whose form depends on its path."""


def is_loose(form):
    if isinstance(form, bool):
        return form
    inner = [
        *form.get("properties", {}).values(),
        *form.get("patternProperties", {}).values(),
        *(each for key in ("anyOf", "oneOf", "prefixItems") for each in form.get(key, ())),
        *(form[key] for key in ("items", "additionalProperties") if key in form),
    ]
    says_nothing = not form.keys() & {"type", "$ref", "anyOf", "oneOf", "enum"}
    return says_nothing or any(map(is_loose, inner))


def test_nothing_on_the_wire_is_loosely_typed():
    wire = wire_schema()
    forms = wire["$defs"].copy()
    for part in ("results", "view", "answers"):
        forms |= {f"{part} {name}": form for name, form in wire[part]["properties"].items()}

    assert {name for name, form in forms.items() if is_loose(form)} == ENVELOPES | ANY_JSON


@pytest.mark.parametrize("result", [{}, {"now": "0"}, {"now": 0, "then": 0}])
def test_a_result_that_strays_from_its_type_is_caught(result):
    with pytest.raises(ValidationError):
        check_result("clock.advance", result)


def test_an_entry_that_strays_from_its_type_is_caught():
    changes = {"characters": {"ann": {"id": "ann", "name": "Ann"}}}

    with pytest.raises(ValidationError, match="mine"):
        check_frame({"type": "update", "seq": 1, "changes": changes})


def test_two_classes_with_one_name_are_refused(monkeypatch):
    class GameClock(TypedDict):
        hour: int

    def build(state, user, key) -> GameClock: ...

    monkeypatch.setattr(schema, "SECTIONS", [*schema.SECTIONS, sections.Section("a", build, "b")])

    with pytest.raises(TypeError, match=r"names of their own.*GameClock"):
        wire_schema.__wrapped__()


def test_every_part_of_the_view_says_who_sees_it():
    wire_schema()

    said = {each.path: each.build.__doc__ or "" for each in sections.SECTIONS}

    assert [path for path, words in said.items() if not re.search(r"\bsees?\b", words)] == []


def test_a_field_is_described_by_its_docstring():
    success = wire_schema()["$defs"]["CheckResult"]["properties"]["success"]

    assert success["description"].startswith("Null without a DC")
