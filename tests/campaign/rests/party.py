"""Characters to rest, and short ways to say what they hold."""


def slots(level, value, most):
    return pool(f"slot{level}", "slot", "long", value, most, level=level)


def pool(key, kind, recharge, value, most, **more):
    return {"key": key, "kind": kind, "recharge": recharge, "value": value, "max": most, **more}


def hit_dice(key, faces, value, most):
    return {"key": key, "faces": faces, "value": value, "max": most}


WIZARD = {
    "abilities": {"con": 14},
    "hp": {"value": 9, "max": 32},
    "hit_dice": [hit_dice("wizard", 6, 5, 5)],
    "pools": [slots(1, 0, 4), slots(2, 0, 3), slots(3, 0, 2)],
}


def held(table, character, field="pools"):
    return {each["key"]: each["value"] for each in table.sheet(character)[field]}


def hp(table, character):
    return table.sheet(character)["hp"]["value"]


def start(table, *characters, kind="long", site="sea", **more):
    return table.gm("rest.start", characters=list(characters), kind=kind, site=site, **more)["rest"]


def rest_through(table, *characters, **terms):
    rest = start(table, *characters, **terms)
    table.gm("rest.advance", rest=rest, until="end")
    return rest
