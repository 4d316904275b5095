"""Foundry's side of the outbox, kept apart from the service's own idea of what an effect does."""

from collections import Counter

from tests.campaign.outbox import TAB, take


class Actors:
    """Adds up what was really done to each actor, and follows the clock and the tokens."""

    def __init__(self, table):
        self.time = table.now
        self.caps_healing = False
        """As if the players had healed meanwhile, so that a heal adds only one hit point."""
        self._table = table
        self._sums = Counter()
        self._tokens = {}

    @property
    def changed(self):
        moved = {key: way for key, way in self._tokens.items() if way[0] != way[1]}
        return {key: total for key, total in self._sums.items() if total} | moved

    def edit_hull(self, vehicle, hull):
        """A reading reports what somebody did to the actor by hand."""
        known = self._table.gm.view["vehicles"][vehicle]["hp"]["value"]
        self._sums["hull", vehicle, "hp"] += hull["hp"] - known

    def catch_up(self):
        while effects := take(self._table):
            applied = [
                {"id": each["id"], "change": self._apply(each["change"])} for each in effects
            ]
            self._table.gm("effects.acknowledge", holder=TAB, applied=applied)

    def _apply(self, change):
        if change["kind"] == "time":
            self.time = change["to"]
        elif change["kind"] == "token_move":
            key = (change["scene"], change["token"])
            self._tokens[key] = (self._tokens.get(key, change["path"])[0], change["path"][-1])
        else:
            if self.caps_healing and change["kind"] == "sheet":
                change = change | {"hp": min(1, change["hp"])}
            self._add(tuple(each for each in change.values() if isinstance(each, str)), change)
        return change

    def _add(self, path, amounts):
        for name, amount in amounts.items():
            if isinstance(amount, dict):
                self._add((*path, name), amount)
            elif type(amount) in (int, float):  # a flag, such as `damage`, is no amount
                self._sums[*path, name] += amount
