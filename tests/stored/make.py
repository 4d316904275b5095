"""Plays a campaign that uses every feature, and stores it as this release's.

Run `python -m tests.stored.make` before a release, and add the version to `RELEASED` after it.
"""

import tempfile
from contextlib import suppress
from pathlib import Path

from companion import __version__
from companion.campaign.engine.entities.kinds import entity_kinds
from companion.rules.refusal import Refusal
from companion.store import snapshots
from tests.campaign.driving.road import token
from tests.campaign.moves import PARTY
from tests.campaign.outbox import acquire, drain
from tests.campaign.rests.party import hit_dice, rest_through, slots
from tests.campaign.sheets import sheets
from tests.campaign.vehicles.garage import GUN, TOOLS, build, damage, seat
from tests.faults.chance import Chance
from tests.faults.errands import PLAYS
from tests.table import Table

FOLDER = Path(__file__).parent
THIS_RELEASE = FOLDER / f"{__version__}{snapshots.SUFFIX}"
RELEASED = ("0.1.0",)
MOST_TRIES = 8


def kinds_in(state):
    return {name for name, kind in entity_kinds().items() if state.all(kind)}


def undo_since(table, seq):
    for later in range(table.seq, seq, -1):
        with suppress(Refusal):
            table.gm("history.undo", seq=later)


def play(table, chance, name):
    """Return whether the rules allowed it."""
    with suppress(Refusal):
        table.gm(name, **PLAYS[name](table, chance.draw))
        return True
    return False


def tidy(table):
    """A jump in the world's time cannot be undone, and would hold up every later move."""
    drain(table)
    table.gm("clock.observe", time=table.now)


def fill_the_history(table, chance):
    """Play every move, and undo it so that it stands in no other's way."""
    for name in sorted(PLAYS.keys() - {"history.undo"}):
        for _ in range(MOST_TRIES):
            seq = table.seq
            allowed = play(table, chance, name)
            tidy(table)
            undo_since(table, seq)
            if allowed:
                break
        else:
            raise SystemExit(f"The rules never allowed {name}.")


def play_what_no_move_leaves(table):
    table.add("leaver")
    table.gm("character.sync", character="leaver", sheet=table.sheet("leaver") | {"name": "Lee"})
    table.gm("character.remove", character="leaver")

    table.add("scholar", languages=["common", "orc"])
    table.gm("language.trade", character="scholar", language="orc", take="points")
    drain(table)
    table.add("scholar", languages=["common"])
    table.gm("language.define", language="orc", name="Orcish")

    benefit = {"temp_hp": 5, "skill": "insight", "skill_bonus": 1}
    table.add("lodger")
    rest = table.gm("rest.start", characters=["lodger"], kind="long", site="inn", benefit=benefit)
    table.gm("rest.advance", rest=rest["rest"], until="end")
    table.gm("rest.request", character="lodger", kind="short")

    # A wizard who could have mended the jeep recovers a slot instead, and then fires its gun.
    build(table, "jeep", weapons=[GUN])
    damage(table, 25, "jeep", dice=[3])
    wizard = {"hit_dice": [hit_dice("wizard", 6, 2, 2)], "pools": [slots(1, 0, 3)], **TOOLS}
    seat(table, "tinker", "driver", "jeep", **wizard)
    resting = {"rest": rest_through(table, "tinker", kind="short"), "character": "tinker"}
    table.gm("rest.use_feature", **resting, feature="arcane_recovery", recover={"slot1": 1})
    tokens = [token("jeep", 1, 1), token("ogre", 5, 5, ac=10)]
    scene = {"width": 900, "height": 900, "tokens": tokens, "combat": {"id": "raid", "round": 1}}
    table.gm("scene.show", scene="yard", contents=scene)
    table.gm(
        "vehicle.fire", vehicle="jeep", character="tinker", weapon=0, scene="yard", token="ogre"
    )


def fill_the_state(table, chance):
    """Keep the moves that add a kind of entity and take none away."""
    play_what_no_move_leaves(table)
    for name in sorted(PLAYS.keys() - {"history.undo", "clock.settle_jump"}) * 2:
        if (before := kinds_in(table.campaign.state)) == entity_kinds().keys() - {"standstill"}:
            return go_on_without_honor(table)
        seq = table.seq
        play(table, chance, name)
        if not kinds_in(table.campaign.state) > before:
            undo_since(table, seq)
    raise SystemExit(f"No move leaves: {entity_kinds().keys() - kinds_in(table.campaign.state)}")


def go_on_without_honor(table):
    """It comes last, since a subject that is switched off refuses its moves."""
    table.gm("rules.change", edits=[{"path": ["subjects", "honor"], "value": False}])
    table.gm("clock.advance", seconds=1)


def require_unreleased(version):
    if version in RELEASED:
        raise SystemExit(f"{version} has been released, so its file must stay. Raise the version.")


def main():
    require_unreleased(__version__)
    chance = Chance(1)
    with tempfile.TemporaryDirectory() as folder, Table(Path(folder)) as table:
        acquire(table)
        for character in PARTY:
            table.add(character, **chance.draw(sheets))
        drain(table)
        fill_the_history(table, chance)
        fill_the_state(table, chance)
        snapshots.save(table.engine, THIS_RELEASE, table.campaign.id)
        print(f"{THIS_RELEASE}: {table.seq} commands")


if __name__ == "__main__":
    main()
