"""What a GM's Foundry sends by itself: its lease, acknowledgements and snapshots."""

import json
import time
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter

from benchmarks.party import PARTY, sheet_of
from benchmarks.script import Order, Script, module
from companion.rules.sheet import Sheet
from companion.rules.sheet_change import SheetChange

_SHEET = TypeAdapter(Sheet)
_NOTHING: tuple[object, ...] = (None, (), {})
_HOLDER = "tab"
_RENEW_SECONDS = 5


class Foundry:
    """Keeps the party's actors and the world's time, and follows `outbox.mjs` step for step."""

    def __init__(self) -> None:
        self.time = 0
        self.sheets = {
            key: _SHEET.validate_json(json.dumps(sheet_of(number)))
            for number, key in enumerate(PARTY)
        }
        self._markers: dict[str, str] = {}
        self._inbox: list[bytes] = []
        self._posted = self._applied = 0
        self._renewed_at = 0.0

    def hosting(self, script: Script) -> Script:
        """The script, with the module's own traffic after each command."""
        yield module("effects.resume", world=self._world, discard=True)
        yield from self._renew()
        for character in self.sheets:
            yield self.snapshot(character)
        with suppress(StopIteration):
            order = next(script)
            while True:
                result = yield order
                if time.monotonic() - self._renewed_at > _RENEW_SECONDS:
                    yield from self._renew()
                while self._inbox:
                    yield from self._do(json.loads(self._inbox.pop(0)))
                order = script.send(result)

    def snapshot(self, character: str) -> Order:
        sheet = _sparse(self.sheets[character].model_dump())
        marker = self._markers.get(character)
        return module("character.sync", character=character, sheet=sheet, marker=marker)

    @property
    def _world(self) -> dict[str, Any]:
        return {"id": "world", "time": self.time, "applied": self._applied}

    @property
    def _signature(self) -> dict[str, Any]:
        return {"holder": _HOLDER, "cards_through": self._posted}

    def _renew(self) -> Script:
        self._renewed_at = time.monotonic()
        renewal = module("lease.acquire", **self._signature, world=self._world)
        outstanding = yield renewal._replace(inbox=self._inbox)
        self._inbox.clear()
        yield from self._do(outstanding)

    def _do(self, work: dict[str, Any]) -> Script:
        self._posted = max([self._posted, *(card["seq"] for card in work["cards"])])
        if effects := work["effects"]:
            changed = [character for effect in effects if (character := self._apply(effect))]
            applied = [{"id": effect["id"]} for effect in effects]
            yield module("effects.acknowledge", **self._signature, applied=applied)
            for character in changed:
                yield self.snapshot(character)

    def _apply(self, effect: dict[str, Any]) -> str | None:
        """Return the character whose sheet changed, if any."""
        change, self._applied = effect["change"], max(self._applied, effect["seq"])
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
