"""Locking a vehicle, hotwiring it, and the hacker's pool running down."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from companion.campaign.circumstances import d20_test
from companion.campaign.engine.commands import Result, command, gm_only
from companion.campaign.engine.schedule import Due, falls_due
from companion.campaign.engine.signals import calendar_shifted
from companion.campaign.engine.turn import Turn
from companion.campaign.rests.party import name_of
from companion.campaign.roster import ForCharacter, find_character
from companion.campaign.vehicles.fleet import (
    AtVehicle,
    ForVehicle,
    find_vehicle,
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


@command("vehicle.lock", allow=gm_only)
def lock(turn: Turn, args: Lock) -> None:
    """Lock a technological vehicle, so that anyone but these drivers must hotwire it."""
    vehicle = find_vehicle(turn, args.vehicle)
    hotwiring.require_technological(vehicle)
    hacks = {key: hack for key, hack in vehicle.hacks.items() if key not in args.drivers}
    turn.put(vehicle.but(locked_to=tuple(dict.fromkeys(args.drivers)), hacks=hacks))


@command("vehicle.unlock", allow=gm_only)
def unlock(turn: Turn, args: ForVehicle) -> None:
    """Let anyone drive it."""
    turn.put(find_vehicle(turn, args.vehicle).but(locked_to=None, hacks={}))


@command("vehicle.hotwire", allow=their_owner)
def hotwire(turn: Turn, args: AtVehicle) -> Result:
    """Hack a locked vehicle. Failing locks that hacker out."""
    vehicle, rules = find_vehicle(turn, args.vehicle), turn.rules.vehicles.hotwiring
    sheet = find_character(turn, args.character).sheet
    hotwiring.require_open_to(vehicle, args.character, sheet.name)
    tool = best_tool(sheet, rules.tools, "vehicle.no_hacker")
    check = Check(ability=rules.ability, tool=tool, dc=hotwiring.difficulty(vehicle, rules))
    roll = d20_test(turn, args.character, check).roll(turn.dice)
    modifier = ability_modifier(rules.ability, sheet.score(rules.ability)).value
    dice = hotwiring.pool(roll, modifier, rules)
    turn.rely_on(turn.one(Clock))
    _hold(turn, vehicle, args.character, dice, roll, "hotwire.tried")
    return {"success": roll.success, "dice": dice}


@command("vehicle.lift_lockout", allow=gm_only)
def lift_lockout(turn: Turn, args: AtVehicle) -> None:
    """Forget a hacker's attempt, so that they may try again."""
    vehicle = find_vehicle(turn, args.vehicle)
    hacks = {key: hack for key, hack in vehicle.hacks.items() if key != args.character}
    if hacks == vehicle.hacks:
        raise Refusal("vehicle.not_locked_out", name=vehicle.name)
    turn.put(vehicle := vehicle.but(hacks=hacks))
    hacker = name_of(turn, args.character)
    tell_of(turn, vehicle, text("hotwire.lifted", name=vehicle.name, hacker=hacker))


@command("vehicle.end_hacker_turn", allow=gm_only)
def end_hacker_turn(turn: Turn, args: ForCharacter) -> None:
    """A character's turn in combat has ended: roll each pool that they hold, if any."""
    roll_pools(turn, args.character)


def roll_pools(turn: Turn, hacker: str) -> None:
    for _, vehicle in sorted(turn.all(Vehicle).items()):
        if hacker in _running(vehicle):
            _roll_pool(turn, vehicle, hacker)


@falls_due
def pools_running_down(turn: Turn) -> Iterator[Due]:
    for vehicle in turn.all(Vehicle).values():
        for hacker in _running(vehicle):
            time = vehicle.hacks[hacker].next_roll_at
            yield Due(time, partial(_roll_pool, turn, vehicle, hacker))


def _running(vehicle: Vehicle) -> list[str]:
    """The hackers who still have dice."""
    return [key for key, hack in vehicle.hacks.items() if hack.dice and not vehicle.destroyed]


def _roll_pool(turn: Turn, vehicle: Vehicle, hacker: str) -> None:
    roll = hotwiring.roll_pool(vehicle.hacks[hacker], turn.rules.vehicles.hotwiring, turn.dice)
    _hold(turn, vehicle, hacker, roll.total, roll, "hotwire.rolled")


def _hold(turn: Turn, vehicle: Vehicle, hacker: str, dice: int, roll: Roll, said: str) -> None:
    rules, name = turn.rules.vehicles.hotwiring, name_of(turn, hacker)
    turn.put(vehicle.but(hacks={**vehicle.hacks, hacker: hotwiring.holding(dice, turn.now, rules)}))
    verdict = text(
        "hotwire.holds" if dice else "hotwire.locked_out", hacker=name, dice=dice, faces=rules.faces
    )
    headline = text(said, hacker=name, name=vehicle.name)
    # An hour's rolls make one report, not six.
    earlier = [each for each in turn.reports if each.text == headline and each.character == hacker]
    turn.reports = [each for each in turn.reports if each not in earlier]
    rolls = [*(each for report in earlier for each in report.rolls), roll]
    tell_of(turn, vehicle, headline, [verdict], rolls, hacker)


@calendar_shifted.connect
def _keep_pace(turn: Turn, shift: int) -> None:
    for vehicle in list(turn.all(Vehicle).values()):
        hacks = {
            key: hack.but(next_roll_at=hack.next_roll_at + shift)
            for key, hack in vehicle.hacks.items()
        }
        turn.put(vehicle.but(hacks=hacks))
