"""The two ways to propose house rules: edits from the form, and a TOML file."""

import re
import tomllib
from typing import Annotated, Any

from pydantic import Base64Bytes, Field, JsonValue

from companion.campaign.engine.entities.house_rules import HouseRules
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.formats.uploads import decoded
from companion.campaign.house_rules.differences import Tables, from_defaults, tables_of
from companion.campaign.house_rules.presets import lay_over
from companion.rules.fields import Name
from companion.rules.presets import PRESETS, PresetName
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text

MOST_BYTES = 700_000
"""In base64, this still fits a frame."""


class RuleEdit(Record):
    path: Annotated[tuple[Name, ...], Field(min_length=1, max_length=10)]
    value: JsonValue
    """Null removes an entry, or empties a field. A list is replaced whole."""


class Edits(Record):
    edits: Annotated[tuple[RuleEdit, ...], Field(max_length=5_000)] = ()
    preset: PresetName | None = None
    """It sets the subjects and the catalogue's technological entries, before the edits."""

    def differences(self, state: State) -> Tables:
        """Edits leave the rest as it now is, so that two GMs do not undo each other's work."""
        tables = tables_of(state.one(HouseRules).written)
        if self.preset:
            lay_over(tables, PRESETS[self.preset])
        for edit in self.edits:
            table: Any = tables
            for step in edit.path[:-1]:
                table = table.get(step) if isinstance(table, dict) else None
            if not isinstance(table, dict):
                raise Refusal("rules.gone", rule=".".join(edit.path[:-1]))
            table[edit.path[-1]] = edit.value
        return from_defaults(tables)


class RulesFile(Record):
    toml: Annotated[str, Field(max_length=MOST_BYTES)] = ""
    content: Base64Bytes | None = None
    """The file's bytes in base64, in place of `toml`."""
    file: Name = "house rules"
    """What to call it in a refusal."""

    def differences(self, state: State) -> Tables:
        toml = self.toml if self.content is None else decoded(self.content)
        if toml is None:
            raise Refusal("rules.not_text", file=self.file)
        try:
            return tomllib.loads(toml.removeprefix("\N{BYTE ORDER MARK}"))
        except (ValueError, RecursionError) as error:
            said = str(error)
            advice = _advice(toml, said)
            raise Refusal("rules.not_toml", file=self.file, advice=advice, problem=said) from None


def _advice(toml: str, said: str) -> Text:
    """Before Python 3.14, the parser gives the place only among its words."""
    if found := re.search(r"\(at (?:line (\d+), column \d+|end of document)\)$", said):
        return text("rules.see_line", line=found[1] or str(toml.rstrip().count("\n") + 1))
    return text("rules.see_export")
