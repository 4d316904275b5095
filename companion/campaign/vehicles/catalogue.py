"""The campaign's catalogue: picking from it, importing into it and exporting it."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from pydantic import Base64Bytes, Field

from companion.campaign.engine.commands import NoArguments, Result, command, gm_only, query
from companion.campaign.engine.state import State
from companion.campaign.engine.turn import Turn
from companion.campaign.engine.uploads import decoded
from companion.campaign.engine.users import User
from companion.campaign.engine.views import Entry, campaign_entry
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.text import text
from companion.rules.vehicles.catalogue import Catalogue, Imports, Model, by_name
from companion.rules.vehicles.design import Property, Terrain
from companion.rules.vehicles.tables import vehicle_rows, weapon_rows
from companion.rules.vehicles.tables.grid import write_grid
from companion.rules.vehicles.tables.reading import Reading, read_table
from companion.rules.vehicles.terms import SIZES, DamageType

MOST_NAMED = 5
MOST_IMPORTED = 1_000


class Table(Record):
    text: Annotated[str, Field(max_length=500_000)] = ""
    """Pasted cells."""
    file: Base64Bytes | None = None
    """A CSV file, in place of `text`."""
    terrain: Terrain | None = None
    military: bool = False
    """These two are for the rows that do not say."""


@query("catalogue.preview", allow=gm_only)
def preview(turn: Turn, args: Table) -> Result:
    """Say what importing a table would add or replace, and what is wrong with it."""
    reading, catalogue = _read(turn, args), catalogue_of(turn)
    replaced = [
        *(each.name for each in reading.vehicles if each.name.casefold() in catalogue.vehicles),
        *(each.name for each in reading.weapons if each.name.casefold() in catalogue.weapons),
    ]
    return {**vars(reading), "vehicles": _listed(catalogue, reading.vehicles), "replaces": replaced}


@command("catalogue.import", allow=gm_only)
def import_table(turn: Turn, args: Table) -> Result:
    """Import a table of vehicles or of weapons: all of it, or none."""
    reading, imports = _read(turn, args), turn.one(Imports)
    if wrong := reading.mistakes:
        raise Refusal("table.mistaken", count=len(wrong), mistakes=wrong[:MOST_NAMED])
    imports = Imports(
        vehicles=tuple(by_name(imports.vehicles, reading.vehicles).values()),
        weapons=tuple(by_name(imports.weapons, reading.weapons).values()),
    )
    if len(imports.vehicles) + len(imports.weapons) > MOST_IMPORTED:
        raise Refusal("table.catalogue_full", most=MOST_IMPORTED)
    turn.put(imports)
    count = len(reading.vehicles) + len(reading.weapons)
    turn.tell(Report(text=text("catalogue.imported", count=count), audience=Audience()))
    return {"imported": count}


@command("catalogue.reset", allow=gm_only)
def reset(turn: Turn, args: NoArguments) -> None:
    """Forget every import. Vehicles in play keep their figures."""
    turn.put(Imports())
    turn.tell(Report(text=text("catalogue.reset"), audience=Audience()))


class Export(Record):
    table: Literal["vehicles", "weapons"]


@query("catalogue.export", allow=gm_only)
def export(turn: Turn, args: Export) -> Result:
    """Write one of the catalogue's tables as CSV, in a form that imports unchanged."""
    catalogue = catalogue_of(turn)
    if args.table == "weapons":
        headings, rows = weapon_rows.HEADINGS, map(weapon_rows.write, catalogue.weapons.values())
    else:
        headings, rows = vehicle_rows.HEADINGS, map(vehicle_rows.write, catalogue.vehicles.values())
    return {"csv": write_grid(headings, rows)}


@campaign_entry("catalogue")
def view(state: State, user: User, key: str) -> Entry | None:
    if not user.is_gm:
        return None
    catalogue, imports = catalogue_of(state), state.one(Imports)
    return {
        "vehicles": _listed(catalogue, catalogue.vehicles.values()),
        "weapons": list(catalogue.weapons.values()),
        "imported": len(imports.vehicles) + len(imports.weapons),
        "armor": {key: armor.name for key, armor in state.rules.vehicles.armor.items()},
        "sizes": SIZES,
        "terrains": get_args(Terrain),
        "properties": get_args(Property),
        "damage_types": get_args(DamageType),
    }


def catalogue_of(state: State) -> Catalogue:
    return Catalogue(state.rules.catalogue, state.one(Imports))


def _listed(catalogue: Catalogue, models: Iterable[Model]) -> list[Entry]:
    return [{"source": model.source, "design": catalogue.design(model)} for model in models]


def _read(turn: Turn, args: Table) -> Reading:
    source = args.text if args.file is None else decoded(args.file)
    if source is None:
        raise Refusal("table.not_text")
    presumed = {"terrain": args.terrain, "military": args.military}
    limits = turn.venue.options.limits
    return read_table(source, presumed, catalogue_of(turn), turn.rules.vehicles, limits)
