"""What a port offers a vehicle, and what an order comes to."""

from typing import NamedTuple

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.users import ANYONE
from companion.campaign.party.roster import find_character, knows_of
from companion.campaign.places.saving import place_named
from companion.campaign.vehicles.fleet import ForVehicle
from companion.campaign.vehicles.stores import require_in_purse, supply_aboard
from companion.campaign.voyages.galley import characters_aboard
from companion.rules.fields import Count, Id, Name
from companion.rules.money import price
from companion.rules.places import Amenities
from companion.rules.refusal import Refusal
from companion.rules.sheet import COPPER_IN_GOLD
from companion.rules.text import Text, length, text
from companion.rules.vehicles import port_repairs
from companion.rules.vehicles.design import capacity
from companion.rules.vehicles.port_repairs import Estimate, PortRepairs
from companion.rules.vehicles.vehicle import Vehicle


class PortOrder(ForVehicle):
    place: Name | None = None
    """By default, where its voyage has arrived. One that is not saved has the usual prices."""
    rests_ashore: bool = False
    """Move each rest of those aboard to the place."""
    nights: Count = 0
    """Of lodging, for each character aboard who is not hidden."""
    supply: Count = 0
    repair: bool = False
    hp: Count | None = None
    """How many to repair. By default, all that it has lost."""
    payer: Id | None = None
    """A character. By default, the vehicle's own purse pays."""


class Charge(NamedTuple):
    what: Text
    copper: int


class Bill(NamedTuple):
    charges: list[Charge]
    repairs: Estimate | None

    @property
    def copper(self) -> int:
        return sum(each.copper for each in self.charges)


def billed(copper: int) -> Text:
    """An amount as it stands on a bill."""
    return price(copper) if copper else text("port.free")


def port_named(state: State, name: str) -> Amenities:
    """A port that is not saved has a plain inn, and no shipyard."""
    sites = state.rules.rests.sites
    inn = max(sites, key=lambda key: (sites[key].has_benefit, sites[key].on_land), default="inn")
    return place_named(state, name) or Amenities(name=name or "?", site=inn)


def room_for_supply(state: State, vehicle: Vehicle) -> int:
    most = capacity(vehicle.design, state.rules.vehicles)["supply"]
    return max(0, most - supply_aboard(state, vehicle))


def needs_repairs(state: State, vehicle: Vehicle) -> bool:
    harmed = vehicle.hp < vehicle.design.hp or bool(vehicle.faults(state.rules.vehicles))
    return harmed and not (vehicle.destroyed or state.get(PortRepairs, vehicle.id))


def bill_for(state: State, vehicle: Vehicle, port: Amenities, order: PortOrder) -> Bill:
    charges, repairs = [], None
    if order.nights and (guests := _guests(state, vehicle)):
        each = _copper(port.night_gold)
        said = "port.lodging" if each else "port.lodging_free"
        what = text(said, guests=guests, nights=order.nights, price=price(each))
        charges.append(Charge(what, each * guests * order.nights))
    if order.supply:
        usual = state.rules.food.supply_gold
        each = _copper(usual if port.supply_gold is None else port.supply_gold)
        said = "port.supply" if each else "port.supply_free"
        what = text(said, amount=order.supply, price=price(each))
        charges.append(Charge(what, each * order.supply))
    if order.repair:
        repairs = _estimate(state, vehicle, port, order.hp)
        said = "port.repairs" if repairs.hp else "port.malfunctions"
        what = text(said, hp=repairs.hp, length=length(repairs.seconds))
        charges.append(Charge(what, repairs.copper))
    return Bill(charges, repairs)


def require_means(state: State, vehicle: Vehicle, payer: str | None, copper: int) -> None:
    if payer:
        character = find_character(state, payer)
        if copper > (held := character.sheet.copper):
            raise Refusal("port.short", name=character.name, held=price(held), price=price(copper))
    elif copper:
        require_in_purse(state, vehicle, copper)


def _guests(state: State, vehicle: Vehicle) -> int:
    """A bed on the bill would give a stowaway away."""
    return sum(knows_of(state, ANYONE, each.id) for each in characters_aboard(state, vehicle))


def _estimate(state: State, vehicle: Vehicle, port: Amenities, hp: int | None) -> Estimate:
    if state.get(PortRepairs, vehicle.id):
        raise Refusal("port.already_repairing", name=vehicle.name)
    rules = state.rules.vehicles.port_repair
    vehicle = vehicle.but(malfunctions=tuple(vehicle.faults(state.rules.vehicles)))
    estimate = port_repairs.estimate(vehicle, rules, shipyard=port.shipyard, hp=hp)
    if not (estimate.hp or vehicle.malfunctions):
        raise Refusal("port.nothing_to_repair", name=vehicle.name)
    return estimate


def _copper(gold: float) -> int:
    return round(gold * COPPER_IN_GOLD)
