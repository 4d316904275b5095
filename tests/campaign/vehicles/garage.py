"""Vehicles and tools for tests."""

CAR = {
    "name": "Car",
    "size": "large",
    "terrain": "land",
    "ac": 14,
    "hp": 40,
    "speed": 60,
    "crew": 1,
    "technological": True,
}
GUN = {
    "name": "gun",
    "damage": "2d6",
    "damage_type": "piercing",
    "range": 100,
    "shots": 2,
    "ammunition": 3,
}
TOOLS = {"tools": {"hacking_tools": 1, "engineering_toolkit": 1}, "kits": ["engineering_toolkit"]}


def build(table, vehicle="car", **figures):
    """Create a vehicle. Its name is its id, capitalized, and it is otherwise a car."""
    table.gm("vehicle.create", vehicle=vehicle, **{**CAR, "name": vehicle.title(), **figures})


def look(table, vehicle="car"):
    return table.gm("vehicle.get", vehicle=vehicle)


def damage(table, amount, vehicle="car", damage_type="fire", **more):
    return table.gm(
        "vehicle.damage", vehicle=vehicle, amount=amount, damage_type=damage_type, **more
    )


def seat(table, character, station, vehicle="car", **sheet):
    table.add(character, **sheet)
    table.gm("vehicle.board", vehicle=vehicle, character=character, station=station)
