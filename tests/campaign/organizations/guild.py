"""An organization for tests, so that none of them needs a sample."""

CHARTER = {
    "name": "The Lamplighters",
    "structure": "A council of three",
    "symbol": "A wick",
    "base": {"kind": "Guildhouse", "name": "Tallow Hall", "grade": 3},
    "beliefs": "Light is owed to all",
    "goals": "A lamp on every corner",
    "leader": "Old Ember",
    "territory": "Within the walls",
    "dues": {"percent": 12.5, "exempt_under": 12},
    "notes": "They know who is out at night",
    "gm_notes": "They set the great fire",
    "values_honor": True,
}


def found(table, *revealed, **charter):
    guild = table.gm("organization.create", charter=CHARTER | charter)["organization"]
    if revealed:
        table.gm("organization.reveal", organization=guild, what=revealed)
    return guild


def known(seat):
    return seat.view["campaign"]["organizations"]["known"]
