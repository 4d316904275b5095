"""The campaign's catalogue: picking from it, importing into it and exporting it."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated, Literal, get_args

from pydantic import Base64Bytes, Field
from typing_extensions import TypedDict

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.entities.upgrades import Fields, upgrades
from companion.campaign.engine.formats.uploads import decoded
from companion.campaign.engine.log.parts import undone_in_parts
from companion.campaign.engine.pipeline.commands import NoArguments, command, gm_only, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import campaign_entry
from companion.rules.names import comparable
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Audience, Report
from companion.rules.text import Text, abridged, text, verbatim
from companion.rules.vehicles.catalogue import Catalogue, Imports, Model, Source, by_name
from companion.rules.vehicles.design import Design, Property, Terrain, Weapon
from companion.rules.vehicles.settings import SIZES, DamageType, Size
from companion.rules.vehicles.tables import vehicle_rows, weapon_rows
from companion.rules.vehicles.tables.grid import write_grid
from companion.rules.vehicles.tables.reading import Reading, read_table

MOST_NAMED = 5
MOST_IMPORTED = 1_000


def _require_room(_: State, imports: Imports) -> None:
    if imports.count > MOST_IMPORTED:
        raise ValueError("too many imports")


undone_in_parts(Imports, "vehicles.?", "weapons.?", starts_blank=True, check=_require_room)


@upgrades(Imports)
def _file_by_name(imports: Fields) -> Fields:
    """Release 0.1.0 kept them in lists."""
    return imports | {
        table: {comparable(each["name"]): each for each in entries}
        for table, entries in imports.items()
        if isinstance(entries, list)
    }


class ImportTable(Record):
    text: Annotated[str, Field(max_length=500_000)] = ""
    """Pasted cells."""
    file: Base64Bytes | None = None
    """A CSV file in base64, in place of `text`."""
    terrain: Terrain | None = None
    """For the rows that do not say."""
    military: bool = False
    """For the rows that do not say."""
    technological: bool = False
    """For the rows that do not say, unless they are drawn."""


class CatalogueVehicle(TypedDict):
    source: Source
    design: Design


class TablePreview(TypedDict):
    vehicles: list[CatalogueVehicle]
    weapons: list[Weapon]
    mistakes: list[Text]
    """While there are any, the table cannot be imported."""
    remarks: list[Text]
    replaces: list[str]
    """The names that the catalogue already has."""


@query("catalogue.preview", allow=gm_only, lengthy=True)
def preview(tx: Transaction, args: ImportTable) -> TablePreview:
    """Say what importing a table would add or replace, and what is wrong with it."""
    reading, catalogue = _read(tx, args), catalogue_of(tx)
    replaced = [
        *(each.name for each in reading.vehicles if comparable(each.name) in catalogue.vehicles),
        *(each.name for each in reading.weapons if comparable(each.name) in catalogue.weapons),
    ]
    return {
        "vehicles": _listed(catalogue, reading.vehicles),
        "weapons": reading.weapons,
        "mistakes": reading.mistakes,
        "remarks": reading.remarks,
        "replaces": replaced,
    }


class TableImported(TypedDict):
    imported: int
    """How many vehicles or weapons the table held."""


@command("catalogue.import", allow=gm_only, lengthy=True)
def import_table(tx: Transaction, args: ImportTable) -> TableImported:
    """Import a table of vehicles or of weapons: all of it, or none."""
    reading, imports = _read(tx, args), tx.one(Imports)
    if wrong := reading.mistakes:
        raise Refusal("table.mistaken", count=len(wrong), mistakes=wrong[:MOST_NAMED])
    imports = Imports(
        vehicles=by_name(imports.vehicles.values(), reading.vehicles),
        weapons=by_name(imports.weapons.values(), reading.weapons),
    )
    if imports.count > MOST_IMPORTED:
        raise Refusal("table.catalogue_full", most=MOST_IMPORTED)
    tx.put(imports)
    for weapon in dict.fromkeys(name for model in reading.vehicles for name in model.weapons):
        tx.rely_on(imports, part=f"weapons.{comparable(weapon)}")
    names = [verbatim(each.name) for each in reading.vehicles or reading.weapons]
    headline = text("catalogue.imported", count=len(names))
    tx.tell(Report(text=headline, details=tuple(abridged(names, MOST_NAMED)), audience=Audience()))
    return {"imported": len(names)}


@command("catalogue.reset", allow=gm_only, lengthy=True)
def reset(tx: Transaction, args: NoArguments) -> None:
    """Forget every import. Vehicles in play keep their figures."""
    tx.put(Imports())
    tx.tell(Report(text=text("catalogue.reset"), audience=Audience()))


class Export(Record):
    table: Literal["vehicles", "weapons"]


class TableExported(TypedDict):
    csv: str


@query("catalogue.export", allow=gm_only, lengthy=True)
def export(tx: Transaction, args: Export) -> TableExported:
    """Write one of the catalogue's tables as CSV, in a form that imports unchanged."""
    catalogue = catalogue_of(tx)
    if args.table == "weapons":
        headings, rows = weapon_rows.HEADINGS, map(weapon_rows.write, catalogue.weapons.values())
    else:
        designs = map(catalogue.design, catalogue.vehicles.values())
        write = partial(vehicle_rows.write, rules=tx.rules.vehicles)
        headings, rows = vehicle_rows.HEADINGS, map(write, designs)
    return {"csv": write_grid(headings, rows)}


class VehicleCatalogue(TypedDict):
    """The catalogue, and the choices for a design. Only the GM sees it."""

    vehicles: list[CatalogueVehicle]
    weapons: list[Weapon]
    imported: int
    """How many of those were imported."""
    armor: dict[str, str]
    """The name of each kind."""
    sizes: tuple[Size, ...]
    terrains: tuple[Terrain, ...]
    properties: tuple[Property, ...]
    damage_types: tuple[DamageType, ...]


@campaign_entry("catalogue")
def view(state: State, user: User, key: str) -> VehicleCatalogue | None:
    """Only GMs see it."""
    if not user.is_gm:
        return None
    catalogue = catalogue_of(state)
    return {
        "vehicles": _listed(catalogue, catalogue.vehicles.values()),
        "weapons": list(catalogue.weapons.values()),
        "imported": state.one(Imports).count,
        "armor": {key: armor.name for key, armor in state.rules.vehicles.armor.items()},
        "sizes": SIZES,
        "terrains": get_args(Terrain),
        "properties": get_args(Property),
        "damage_types": get_args(DamageType),
    }


def catalogue_of(state: State) -> Catalogue:
    return Catalogue(state.rules.catalogue, state.one(Imports), state.rules.vehicles.armor)


def _listed(catalogue: Catalogue, models: Iterable[Model]) -> list[CatalogueVehicle]:
    return [{"source": model.source, "design": catalogue.design(model)} for model in models]


def _read(tx: Transaction, args: ImportTable) -> Reading:
    source = args.text if args.file is None else decoded(args.file)
    if source is None:
        raise Refusal("table.not_text")
    presumed = args.model_dump(include={"terrain", "military", "technological"})
    limits = tx.context.options.limits
    return read_table(source, presumed, catalogue_of(tx), tx.rules.vehicles, limits)
