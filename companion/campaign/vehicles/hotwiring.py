"""Locking a vehicle, hotwiring it, and the hacker's pool running down."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from typing_extensions import TypedDict

from companion.campaign.checks.circumstances import d20_test
from companion.campaign.engine.events.schedule import Due, falls_due
from companion.campaign.engine.events.signals import calendar_shifted
from companion.campaign.engine.pipeline.commands import command, gm_only
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.party.roster import ForCharacter, is_living
from companion.campaign.rests.party import name_of
from companion.campaign.vehicles.fitness import fit_to_work
from companion.campaign.vehicles.fleet import (
    AtVehicle,
    ForVehicle,
    find_vehicle,
    tell_gm_of,
    tell_of,
    their_owner,
)
from companion.rules.abilities import ability_modifier
from companion.rules.checks import Check
from companion.rules.clock import Clock
from companion.rules.dice import Roll
from companion.rules.fields import Id, within
from companion.rules.refusal import Refusal
from companion.rules.text import text
from companion.rules.vehicles import hotwiring
from companion.rules.vehicles.tools import best_tool
from companion.rules.vehicles.vehicle import Vehicle


class Lock(ForVehicle):
    drivers: Annotated[tuple[Id, ...], within("party_size", "drivers")] = ()


@command("vehicle.lock", allow=gm_only, sets=True)
def lock(tx: Transaction, args: Lock) -> None:
    """Lock a technological vehicle, so that anyone but these drivers must hotwire it.

    Without `drivers`, one that is already locked keeps those it has.
    """
    vehicle = find_vehicle(tx, args.vehicle)
    hotwiring.require_technological(vehicle)
    drivers = args.drivers if "drivers" in args.model_fields_set else vehicle.locked_to or ()
    hacks = {key: hack for key, hack in vehicle.hacks.items() if key not in drivers}
    tx.put(vehicle.but(locked_to=tuple(dict.fromkeys(drivers)), hacks=hacks))
    key = "vehicle.locked" if vehicle.locked_to is None else "vehicle.drivers_changed"
    forgotten = [text("hotwire.forgotten")] if hacks != vehicle.hacks else []
    tell_gm_of(tx, vehicle, text(key, name=vehicle.name), *forgotten)


@command("vehicle.unlock", allow=gm_only, sets=True)
def unlock(tx: Transaction, args: ForVehicle) -> None:
    """Let anyone drive it."""
    vehicle = find_vehicle(tx, args.vehicle)
    tx.put(vehicle.but(locked_to=None, hacks={}))
    tell_gm_of(tx, vehicle, text("vehicle.unlocked", name=vehicle.name))


class HotwireTried(TypedDict):
    success: bool
    dice: int
    """The size of the hacker's pool. With none they are locked out."""


@command("vehicle.hotwire", allow=their_owner)
def hotwire(tx: Transaction, args: AtVehicle) -> HotwireTried:
    """Hack a locked vehicle. Failing locks that hacker out."""
    vehicle, rules = find_vehicle(tx, args.vehicle), tx.rules.vehicles.hotwiring
    sheet = fit_to_work(tx, args.character)
    hotwiring.require_open_to(vehicle, args.character, sheet.name)
    tool = best_tool(sheet, rules.tools, "vehicle.no_hacker")
    check = Check(ability=rules.ability, tool=tool, dc=hotwiring.difficulty(vehicle, rules))
    roll = d20_test(tx, args.character, check).roll(tx.dice)
    modifier = ability_modifier(rules.ability, sheet.score(rules.ability)).value
    dice = hotwiring.pool(roll, modifier, rules)
    tx.rely_on(tx.one(Clock))
    tx.rely_on(vehicle, part="locked_to")
    _hold(tx, vehicle, args.character, dice, roll, "hotwire.tried")
    return {"success": bool(roll.success), "dice": dice}


@command("vehicle.lift_lockout", allow=gm_only)
def lift_lockout(tx: Transaction, args: AtVehicle) -> None:
    """Forget a hacker's attempt, so that they may try again."""
    vehicle = find_vehicle(tx, args.vehicle)
    hacks = {key: hack for key, hack in vehicle.hacks.items() if key != args.character}
    if hacks == vehicle.hacks:
        raise Refusal("vehicle.not_locked_out", name=vehicle.name)
    tx.put(vehicle := vehicle.but(hacks=hacks))
    hacker = name_of(tx, args.character)
    tell_of(tx, vehicle, text("hotwire.lifted", name=vehicle.name, hacker=hacker))


@command("vehicle.end_hacker_turn", allow=gm_only)
def end_hacker_turn(tx: Transaction, args: ForCharacter) -> None:
    """End a turn in a combat that Foundry does not track: roll each pool that the hacker holds."""
    roll_pools(tx, args.character)


def roll_pools(tx: Transaction, hacker: str) -> None:
    for _, vehicle in sorted(tx.all(Vehicle).items()):
        if hacker in _running(tx, vehicle):
            _roll_pool(tx, vehicle, hacker)


@falls_due
def pools_running_down(tx: Transaction) -> Iterator[Due]:
    for vehicle in tx.all(Vehicle).values():
        for hacker in _running(tx, vehicle):
            time = vehicle.hacks[hacker].next_roll_at
            yield Due(time, partial(_roll_pool, tx, vehicle, hacker))


def _running(tx: Transaction, vehicle: Vehicle) -> list[str]:
    """The living hackers who still have dice."""
    holding = (key for key, hack in vehicle.hacks.items() if hack.dice and not vehicle.destroyed)
    return [key for key in holding if is_living(tx, key)]


def _roll_pool(tx: Transaction, vehicle: Vehicle, hacker: str) -> None:
    roll = hotwiring.roll_pool(vehicle.hacks[hacker], tx.rules.vehicles.hotwiring, tx.dice)
    _hold(tx, vehicle, hacker, roll.total, roll, "hotwire.rolled")


def _hold(tx: Transaction, vehicle: Vehicle, hacker: str, dice: int, roll: Roll, said: str) -> None:
    rules, name = tx.rules.vehicles.hotwiring, name_of(tx, hacker)
    tx.put(vehicle.but(hacks={**vehicle.hacks, hacker: hotwiring.holding(dice, tx.now, rules)}))
    verdict = text(
        "hotwire.holds" if dice else "hotwire.locked_out", hacker=name, dice=dice, faces=rules.faces
    )
    headline = text(said, hacker=name, name=vehicle.name)
    # An hour's rolls make one report, not six.
    earlier = [each for each in tx.reports if each.text == headline and each.character == hacker]
    tx.reports = [each for each in tx.reports if each not in earlier]
    rolls = [*(each for report in earlier for each in report.rolls), roll]
    tell_of(tx, vehicle, headline, [verdict], rolls, hacker)


@calendar_shifted.connect
def _keep_pace(tx: Transaction, shift: int) -> None:
    for vehicle in list(tx.all(Vehicle).values()):
        hacks = {
            key: hack.but(next_roll_at=hack.next_roll_at + shift)
            for key, hack in vehicle.hacks.items()
        }
        tx.put(vehicle.but(hacks=hacks))
