"""Playing Foundry's part: holding the lease, and acknowledging effects."""

TAB = "tab"


def acquire(table, holder=TAB, **world):
    """Ask for the lease, as a world that is in step with the service unless told otherwise."""
    world = {"id": "world", "time": table.now, "applied": table.seq, **world}
    return table.gm("lease.acquire", holder=holder, world=world)


def take(table, holder=TAB):
    """The effects that wait for a tab that has just taken the lease."""
    return acquire(table, holder)["effects"]


def cards(table):
    return acquire(table)["cards"]


def drain(table):
    """Apply everything that waits, exactly as asked, and return those changes."""
    changes = []
    while effects := take(table):
        changes += [effect["change"] for effect in effects]
        table.gm("effects.acknowledge", holder=TAB, applied=[{"id": e["id"]} for e in effects])
    return changes
