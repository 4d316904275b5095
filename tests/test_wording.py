"""What a panel can show is in a GM's words: no command, path or id, and no "1 days"."""

import re
from pathlib import Path

import pytest

from companion import rules
from companion.campaign.engine.formats.english import PLACEHOLDER, in_english, strings
from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.campaign.engine.pipeline.request import MOST_MISTAKES, Request
from companion.campaign.engine.pipeline.users import User
from companion.rules.checks import tool_name
from companion.rules.fields import Limits
from companion.rules.refusal import Refusal
from companion.rules.text import text
from companion.server.schema import wire_schema

SHOWN = {key: words for key, words in strings().items() if ".for_scripts." not in key}
FOR_PANELS = {key: words for key, words in SHOWN.items() if ".refusal.frame." not in key}
NAMES = (
    "armor|dialect|dice|driver|faces|feature|figure|file|hacker|language|level|line|mechanic|name|"
    "organization|other|price|skill|weapon|who"
)
"""Values that count nothing. Any other is taken for a count when a plural follows it."""


def test_no_string_names_a_command():
    wire_schema()
    naming = [key for key, words in SHOWN.items() if any(name in words for name in COMMANDS)]
    assert naming == []


def test_no_refusal_shows_an_id_or_a_path():
    ids = re.compile(r"\{(character|vehicle|rest|scene|event|id|uuid|field|path|key|known)\}")
    refusals = (key for key in SHOWN if re.match(r"COMPANION\.(refusal(?!\.table)|mistake)\.", key))
    assert [key for key in refusals if ids.search(SHOWN[key])] == []


def test_no_broken_rule_names_a_field_by_its_key():
    sources = (each.read_text("utf-8") for each in Path(rules.__file__).parent.rglob("*.py"))
    said = [words for each in sources for words in re.findall(r'ValueError\(\s*f?"(.*)"', each)]
    assert said
    assert [words for words in said if "_" in re.sub(r"\{.*?\}", "", words)] == []


def test_a_counted_noun_has_its_forms():
    fixed_plural = re.compile(
        rf"\{{(?!({NAMES})\}})\w+\}} ((?!in )\w+ )?(?!(is|has|as|its|was|less|this)\b)"
        r"([a-z]+s|feet|dice|people)\b(?!’)"
    )
    assert {key: words for key, words in FOR_PANELS.items() if fixed_plural.search(words)} == {}


def test_no_string_has_a_programmers_quotation_marks():
    straight = re.compile(r"[\w}]'|\"\{")
    assert [key for key, words in FOR_PANELS.items() if straight.search(words)] == []


def test_each_plural_has_a_form_for_one_and_for_more():
    forms = (forms for words in SHOWN.values() for _, forms in PLACEHOLDER.findall(words) if forms)
    assert [each for each in forms if each.count("|") != 1] == []


@pytest.mark.parametrize(("days", "said"), [(1, "1 day"), (0, "0 days"), (1.5, "1.5 days")])
def test_the_form_suits_the_number(days, said):
    assert in_english(text("ui.skills.days", days=days)) == f"about {said}"


def test_a_sentence_loses_its_full_stop_before_other_punctuation():
    paused = text("language.study.paused", name="Ann Jr.")
    said = in_english(text("history.repeated", what=paused, count=2))
    assert said == "Ann Jr. pauses their study, 2 times"
    assert in_english(text("port.charge", what="Misc.", price=1)) == "Misc.: 1"


def test_a_tool_keeps_its_apostrophe():
    names = ["cook’s utensils", "thieves’ tools", "navigator’s tools", "electronics kit"]
    assert [tool_name(each.replace("’", "").replace(" ", "_")) for each in names] == names


def bounded_numbers(schema, path=()):
    """Each number in a command's arguments that has a least value, by the published contract."""
    if link := schema.get("$ref"):
        schema = wire_schema()["$defs"][link.rpartition("/")[2]]
    if "minimum" in schema:
        yield path, schema["minimum"]
    for choice in schema.get("anyOf", ()):
        yield from bounded_numbers(choice, path)
    for name, inner in schema.get("properties", {}).items():
        yield from bounded_numbers(inner, (*path, name))


def test_every_number_below_its_bound_is_refused_in_a_gms_words():
    numbers = [
        (name, path, least)
        for name, schema in wire_schema()["properties"].items()
        for path, least in bounded_numbers(schema)
    ]
    assert ("rest.start", ("benefit", "temp_hp"), 0) in numbers
    for name, path, least in numbers:
        args = int(least) - 1
        for step in reversed(path):
            args = {step: args}
        with pytest.raises(Refusal) as refusal:
            Request(User("gm", "gm"), "1", name, args).read(Limits())
        mistakes = refusal.value.text.values["mistakes"]
        said = {each.values["field"]: in_english(each.values["problem"]) for each in mistakes}
        # Only the first few mistakes are told, and the arguments that are missing may come first.
        if (field := ".".join(path)) in said or len(said) < MOST_MISTAKES:
            assert said[field] == f"must be {least if least % 1 else int(least)} or more", name
