"""What a user sees of a vehicle."""

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.commands import anyone, gm_only, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import ANYONE, User
from companion.campaign.engine.viewing.names import name_for
from companion.campaign.engine.viewing.views import section, shared
from companion.campaign.party.roster import Character, is_living
from companion.campaign.vehicles.building import new_vehicle
from companion.campaign.vehicles.damage import peril
from companion.campaign.vehicles.entries import (
    DesignPreview,
    HeavyEquipment,
    MagazineState,
    PublicVehicle,
    VehicleArmament,
    VehicleCondition,
    VehicleFigures,
    VehicleLock,
    VehiclePerson,
    VehicleSheet,
    VehicleStation,
    VehicleStores,
)
from companion.campaign.vehicles.fleet import (
    ForVehicle,
    acts_for,
    find_vehicle,
    is_known_to,
    players_aboard,
)
from companion.campaign.vehicles.occupants import occupant_name, without_hidden_driver
from companion.campaign.vehicles.stores import stores_of, with_items
from companion.rules.abilities import ability_modifier
from companion.rules.fields import Count, Id
from companion.rules.refusal import why_not
from companion.rules.vehicles import damage, hotwiring, repairs, seats, weapons
from companion.rules.vehicles.design import Design, capacity, immunities
from companion.rules.vehicles.hands import crew_bonus
from companion.rules.vehicles.settings import VehicleRules
from companion.rules.vehicles.vehicle import Station, Vehicle


@query("vehicle.get", allow=anyone)
def get(tx: Transaction, args: ForVehicle) -> VehicleSheet:
    """Read a vehicle."""
    return _entry(tx, tx.user, find_vehicle(tx, args.vehicle))


class Proposal(Design):
    vehicle: Id | None = None
    """The id that a new one is to have. It is refused if that is taken."""
    supply_aboard: Count = 0
    """What a new one is to start with. It is refused if that would not fit."""
    refit_of: Id | None = None
    """The vehicle in play that these figures are for."""


@query("vehicle.preview", allow=gm_only)
def preview(tx: Transaction, args: Proposal) -> DesignPreview:
    """Say what follows from a vehicle's figures, before it is created or refitted."""
    refitted, rules = tx.get(Vehicle, args.refit_of or ""), tx.rules.vehicles
    former = refitted.design if refitted else None
    vehicle = new_vehicle(tx, args.vehicle or "", args, args.supply_aboard, former)
    return {"capacity": capacity(args, rules), **_figures(vehicle, rules)}


@section("vehicles", of=Vehicle, steady=True)
def view(state: State, user: User, key: str) -> VehicleSheet | None:
    """Everyone sees it, but for a hidden vehicle only those aboard and GMs."""
    vehicle = state.get(Vehicle, key)
    return _entry(state, user, vehicle) if vehicle and is_known_to(state, user, vehicle) else None


def _entry(state: State, user: User, vehicle: Vehicle) -> VehicleSheet:
    seen = without_hidden_driver(state, user, vehicle)
    return {
        **_for_anyone(state, vehicle),
        "action_blocked": why_not(seats.require_driver, seen),
        "design": _design(user, vehicle),
        "token_name": vehicle.token_name if user.is_gm else None,
        "stores": _stores(state, user, vehicle),
        "peril": peril(state, vehicle) if user.is_gm else None,
        "stations": _stations(state, user, seen),
        "lock": _lock(state, user, vehicle),
        "mechanic": _mechanic(state, user, vehicle),
    }


@shared
def _for_anyone(state: State, vehicle: Vehicle) -> PublicVehicle:
    rules = state.rules.vehicles
    line = damage.malfunction_line(vehicle, rules)
    return {
        "id": vehicle.id,
        "name": vehicle.name,
        "hp": {"value": vehicle.hp, "max": vehicle.design.hp},
        "malfunction_line": line,
        "destroyed": vehicle.destroyed,
        "momentum": vehicle.momentum,
        "capacity": capacity(vehicle.design, rules),
        "cargo": with_items(state, vehicle).cargo,
        "hands": vehicle.hands,
        "crew_bonus": crew_bonus(vehicle, rules),
        "hidden": vehicle.hidden,
        "has_actor": vehicle.has_actor,
        "materials": vehicle.materials,
        "toolkit_aboard": vehicle.toolkit_aboard,
        "afloat_site": rules.rest_site_afloat if vehicle.design.terrain == "water" else None,
        **_figures(vehicle, rules),
        **_condition(vehicle, rules),
        **_armament(vehicle, rules),
    }


def _design(user: User, vehicle: Vehicle) -> Design:
    design, name = vehicle.design, name_for(user, vehicle.name)
    return design if name == design.name else design.but(name=name)


def _figures(vehicle: Vehicle, rules: VehicleRules) -> VehicleFigures:
    design, size = vehicle.design, rules.sizes[vehicle.design.size]
    return {
        "score": size.score,
        "modifier": ability_modifier("str", size.score).value,
        "maneuver_dc": size.maneuver_dc,
        "collision": size.collision,
        "journey_speed": damage.journey_speed(vehicle, rules),
        "armor": rules.armor.get(design.armor or ""),
        "immune_to": immunities(design, rules),
        "also_immune_to": vehicle.also_immune_to,
        "resistant_to": vehicle.resistant_to,
        "vulnerable_to": vehicle.vulnerable_to,
        "properties": design.all_properties,
    }


def _stations(state: State, user: User, vehicle: Vehicle) -> dict[Station, VehicleStation]:
    """The place of someone who is hidden looks free."""
    stations: dict[Station, VehicleStation] = {}
    for station, places in seats.places(vehicle, state.rules.vehicles).items():
        there = [
            _person(state, user, each.id, occupant_name(state, each))
            for each in vehicle.at(station)
        ]
        taken = len(there) - there.count(None)
        stations[station] = {
            "places": places,
            "free": max(0, places - taken),
            "hands": seats.hands_at(vehicle, station),
            "occupants": list(filter(None, there)),
        }
    return stations


def _stores(state: State, user: User, vehicle: Vehicle) -> VehicleStores | None:
    if not (vehicle.has_actor and (user.is_gm or user.id in players_aboard(state, vehicle))):
        return None
    stores = stores_of(state, vehicle)
    return {"items": stores.items, "gold": stores.gold}


def _condition(vehicle: Vehicle, rules: VehicleRules) -> VehicleCondition:
    faults = vehicle.faults(rules)
    return {
        "malfunctions": list(faults),
        "faults": [
            {"name": fault.name, "effects": damage.lasting_effects(fault)}
            for fault in faults.values()
        ],
        "wreck_blocked": why_not(seats.require_whole, vehicle),
        "repair_blocked": why_not(repairs.require_faulty, vehicle, rules),
        "patch_blocked": why_not(repairs.require_damaged, vehicle),
    }


def _armament(vehicle: Vehicle, rules: VehicleRules) -> VehicleArmament:
    equipment: HeavyEquipment | None = None
    if vehicle.design.has("heavy_equipment"):
        equipment = {
            "damage": rules.sizes[vehicle.design.size].heavy_equipment,
            "blocked": why_not(weapons.heavy_equipment, vehicle, rules),
        }
    serials = weapons.serials(vehicle)
    magazines: list[MagazineState] = [
        {
            "name": weapons.called(vehicle, mount),
            "serial": serials[mount],
            "loaded": magazine.loaded,
            "spare": magazine.spare,
            "fire_blocked": why_not(weapons.require_loaded, vehicle, mount),
            "reload_blocked": why_not(weapons.require_reloadable, vehicle, mount),
        }
        for mount, magazine in enumerate(vehicle.magazines)
    ]
    return {"magazines": magazines, "equipment": equipment}


def _lock(state: State, user: User, vehicle: Vehicle) -> VehicleLock | None:
    """Whose vehicle it is, is for the GM to tell: a player learns only of their own keys."""
    if vehicle.locked_to is None:
        return None
    rules = state.rules.vehicles.hotwiring
    return {
        "dc": hotwiring.difficulty(vehicle, rules),
        "faces": rules.faces,
        "blocked": why_not(hotwiring.require_locked, vehicle),
        "drivers": [key for key in vehicle.locked_to if acts_for(state, user, key)],
        "hacks": [
            {**hacker, "dice": hack.dice, "next_roll_at": hack.next_roll_at}
            for key, hack in vehicle.hacks.items()
            if (hacker := _character(state, user, key))
        ],
    }


def _mechanic(state: State, user: User, vehicle: Vehicle) -> VehiclePerson | None:
    return _character(state, user, vehicle.mechanic) if vehicle.mechanic else None


def _character(state: State, user: User, key: str) -> VehiclePerson | None:
    """A hacker or a mechanic, while they live. The pool or plan of the dead waits unseen."""
    character = state.get(Character, key) if is_living(state, key) else None
    return _person(state, user, key, character.name) if character else None


def _person(state: State, user: User, key: str, name: str) -> VehiclePerson | None:
    if not (called := name_for(user, name)):
        return None
    mine, hidden = acts_for(state, user, key), name_for(ANYONE, name) is None
    return {"id": key, "name": called, "mine": mine, "hidden": hidden}
