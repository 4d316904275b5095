"""Foundry's side: one world, and GMs' tabs that apply effects to it as docs/protocol.md says."""

import json
from collections import Counter
from dataclasses import dataclass
from itertools import count

from pydantic import TypeAdapter

from companion.campaign.engine.entities.kinds import AnyChange
from companion.campaign.party.roster import Character
from companion.campaign.vehicles.hull import Hull
from tests.table import as_sent

MIRRORED = {
    "character.sync": (Character, "character", "sheet"),
    "vehicle.sync": (Hull, "vehicle", "hull"),
}

_CHANGE = TypeAdapter(AnyChange)


@dataclass
class Marker:
    effect: str
    really: dict | None


class World:
    """What outlives every tab."""

    def __init__(self):
        self.time = 0
        self.actors = {}
        """Each is kept as the mirror that the service ought to have of it."""
        self.markers = {}
        self.record = {"epoch": None, "applied": 0}
        self.applications = Counter()

    def edit(self, command, args):
        """Make an actor as a snapshot says, and return that snapshot with the actor's marker."""
        kind, id_field, field = MIRRORED[command]
        key = args[id_field]
        self.actors[key] = kind.model_validate_json(
            json.dumps({"id": key, "snapshot": args[field]})
        )
        return args | {"marker": self.markers[key].effect if key in self.markers else None}

    def snapshot(self, key):
        """The command and arguments that report an actor as it is."""
        actor = self.actors[key]
        for command, (kind, id_field, field) in MIRRORED.items():
            if isinstance(actor, kind):
                return command, {id_field: key, field: as_sent(actor.snapshot)}
        raise AssertionError(actor)

    def apply(self, effect):
        """Return what really changed, if that is not simply what was asked."""
        change = _CHANGE.validate_python(effect["change"])
        marker = self.markers.get(change.target)
        if marker is None or marker.effect != effect["id"]:
            self.applications[effect["id"]] += 1
            marker = self.markers[change.target] = Marker(effect["id"], self._change(change))
        self.record["applied"] = max(self.record["applied"], effect["seq"])
        return marker.really

    def _change(self, change):
        if change.kind == "time":
            self.time = (max if change.to > change.previous else min)(self.time, change.to)
        actor = self.actors.get(change.target)
        if actor is None or not isinstance(change, actor.follows):
            return None
        after = actor.changed(actor.snapshot, change)
        self.actors[actor.id] = actor.but(snapshot=after)
        if change.kind == "sheet" and not change.hp_raised:
            return change.but(hp=after.hp.value - actor.snapshot.hp.value).model_dump(mode="json")
        return None


class Tabs:
    """Whichever tab holds the lease. Tabs close, freeze, and die halfway through their work."""

    COMMANDS = frozenset({"lease.acquire", "lease.release", "effects.acknowledge"})
    """Those that only a tab can send, since they name it."""

    def __init__(self, table):
        self._table, self._world, self._chance = table, table.world, table.chance
        self._numbers = count()
        self._open_another()

    def work(self):
        """Apply the next effects. Returns whether there were any."""
        work, applied, failed = self._renew(), [], []
        effects = work["effects"]
        for effect in effects:
            if effect["id"] not in self._world.applications and self._chance.one_in(25):
                failed.append({"id": effect["id"], "reason": "The actor is locked."})
                continue
            applied.append({"id": effect["id"], "change": self._world.apply(effect)})
            if self._chance.one_in(6):
                self._table.faults["a tab dies before it acknowledges"] += 1
                self.hand_over(released=False)
                return True
        cards = max((card["seq"] for card in work["cards"]), default=0)
        self._send("effects.acknowledge", applied=applied, failed=failed, cards_through=cards)
        for each in failed:
            verdict = self._chance.choice(["effects.retry", "effects.discard"])
            verdict = "effects.retry" if "time" in self._kinds(effects, each) else verdict
            self._table.send(verdict, {"effect": each["id"]})
        return bool(effects)

    def catch_up(self):
        while self.work():
            pass

    def hand_over(self, released):
        self._table.faults["the lease is handed over"] += 1
        self._renew()
        old = self._holder
        if released:
            self._send("lease.release")
        self._open_another()
        if not released:
            assert not self._acquire()["held"]
            self._wait_out_the_lease()
        self._renew()
        with self._table.refused("lease.not_held"):
            self._table.send("effects.acknowledge", {"holder": old})

    def fail_one(self):
        """Fail the one effect that waits, and return its id."""
        [effect] = self._renew()["effects"]
        self._send("effects.acknowledge", failed=[{"id": effect["id"], "reason": "No such actor."}])
        return effect["id"]

    def disagree(self):
        """Pause the outbox as a restored service does. Returns the world to resume with."""
        self._renew()
        self._world.record["epoch"] = "before the restore"
        lease = self._acquire()
        assert lease["paused"]
        assert not lease["effects"]
        self._world.record = {"epoch": None, "applied": 0}
        return self._claim()

    def _wait_out_the_lease(self):
        """Loading a campaign renews its lease, so a fault just then can mean waiting again."""
        faults = self._table.faults.total()
        self._table.real_time += 60
        if not self._acquire()["held"]:
            assert self._table.faults.total() > faults
            self._wait_out_the_lease()

    def _renew(self):
        lease = self._acquire()
        assert (lease["held"], lease["paused"]) == (True, None)
        self._world.record["epoch"] = lease["epoch"]
        return lease

    def _acquire(self):
        return self._send("lease.acquire", world=self._claim())

    def _claim(self):
        return {"id": "world", "time": self._world.time, **self._world.record}

    def _open_another(self):
        self._holder = f"tab-{next(self._numbers)}"
        self._browser = self._chance.choice(self._table.gms)

    def _send(self, name, **args):
        return self._table.send(name, {"holder": self._holder, **args}, self._browser)

    @staticmethod
    def _kinds(effects, failure):
        return [each["change"]["kind"] for each in effects if each["id"] == failure["id"]]
