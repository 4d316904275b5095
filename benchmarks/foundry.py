"""What a GM's Foundry sends by itself: the effects that it takes, its snapshots and its cards."""

import json
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter

from benchmarks.party import PARTY, sheet_of
from benchmarks.script import Order, Script, module
from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.rules.sheet import Sheet
from companion.rules.sheet_change import SheetChange

_SHEET = TypeAdapter(Sheet)
_NOTHING: tuple[object, ...] = (None, (), {})
_HOLDER = "tab"
_SILENT = ("character.sync", "clock.observe")
"""These seldom have an outcome to tell, so the module does not look for work after them."""


class Foundry:
    """Keeps the party's actors and the world's time, and follows `outbox.mjs` step for step."""

    def __init__(self) -> None:
        self.time = 0
        self.sheets = {
            key: _SHEET.validate_json(json.dumps(sheet_of(number)))
            for number, key in enumerate(PARTY)
        }
        self._markers: dict[str, str] = {}

    def hosting(self, script: Script) -> Script:
        """The script, with the module's own traffic after each command."""
        world = {"id": "world", "time": self.time}
        yield module("effects.resume", world=world, discard=True)
        yield module("lease.acquire", holder=_HOLDER, world=world)
        for character in self.sheets:
            yield self.snapshot(character)
        with suppress(StopIteration):
            order = next(script)
            while True:
                result = yield order
                if not (COMMANDS[order.name].reads_only or order.name in _SILENT):
                    yield from self._drain()
                order = script.send(result)

    def snapshot(self, character: str) -> Order:
        sheet = _sparse(self.sheets[character].model_dump())
        marker = self._markers.get(character)
        return module("character.sync", character=character, sheet=sheet, marker=marker)

    def _drain(self) -> Script:
        waiting = yield module("effects.cards")
        while effects := (yield module("effects.take", holder=_HOLDER))["effects"]:
            changed = [character for effect in effects if (character := self._apply(effect))]
            applied = [{"id": effect["id"]} for effect in effects]
            yield module("effects.acknowledge", holder=_HOLDER, applied=applied)
            for character in changed:
                yield self.snapshot(character)
        if waiting["cards"]:
            yield module("effects.acknowledge", holder=_HOLDER, cards_through=waiting["through"])

    def _apply(self, effect: dict[str, Any]) -> str | None:
        """Return the character whose sheet changed, if any."""
        change = effect["change"]
        if change["kind"] == "time":
            self.time = change["to"]
        if change["kind"] != "sheet" or (key := str(change["character"])) not in self.sheets:
            return None
        asked = SheetChange.model_validate_json(json.dumps(change))
        self.sheets[key], self._markers[key] = asked.applied_to(self.sheets[key]), effect["id"]
        return key


def _sparse(value: Any) -> Any:
    """The module leaves out what a sheet does not have."""
    if isinstance(value, dict):
        return {key: _sparse(each) for key, each in value.items() if each not in _NOTHING}
    return [_sparse(each) for each in value] if isinstance(value, tuple) else value
