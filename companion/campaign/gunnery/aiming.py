"""What each weapon could do now, before any die is rolled."""

from typing_extensions import TypedDict

from companion.campaign.engine.pipeline.commands import query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.gunnery.firing import Attack, aimed
from companion.campaign.gunnery.gun_crews import ByGunner, GunCrew, gun_crew, gunner_or_captain
from companion.campaign.gunnery.targets import Target, find_target
from companion.rules.d20 import Mode
from companion.rules.refusal import why_not
from companion.rules.text import Text
from companion.rules.vehicles import weapons


class TakeAim(ByGunner, Attack):
    pass


class WeaponOutlook(TypedDict):
    chance: float | None
    """Of a hit, from 0 to 1. Null with no target in range, and if it would tell a player an AC."""
    bonus: int | None
    """What the attack adds to its d20. Null with no target in range."""
    mode: Mode | None
    fire_blocked: Text | None
    reload_blocked: Text | None


class AimTaken(TypedDict):
    target: str | None
    """Its name."""
    feet: int | None
    """Null unless both it and the attacker are on the map."""
    weapons: list[WeaponOutlook]
    """One for each of the design's weapons."""


@query("vehicle.aim", allow=gunner_or_captain, lengthy=True)
def aim(tx: Transaction, args: TakeAim) -> AimTaken:
    """See the range, each weapon's odds, and why it could not be fired or reloaded."""
    crew = gun_crew(tx, args, args.character)
    aimless = why_not(find_target, tx, args, crew.scene, crew.gunner.id)
    target = None if aimless else find_target(tx, args, crew.scene, crew.gunner.id)
    mounts = range(len(crew.vehicle.magazines))
    return {
        "target": target and target.name,
        "feet": target and target.feet,
        "weapons": [_outlook(crew, mount, target, args.mode, aimless) for mount in mounts],
    }


def _outlook(
    crew: GunCrew, mount: int, target: Target | None, mode: Mode | None, aimless: Text | None
) -> WeaponOutlook:
    unable = why_not(crew.require_able, [mount])
    aimless = aimless or why_not(aimed, crew, mount, target, mode)
    test = aimed(crew, mount, target, mode).test if target and not aimless else None
    knows_ac = crew.tx.user.is_gm or (target and target.has_open_ac)
    return {
        "chance": float(weapons.chance_to_hit(test)) if test and knows_ac else None,
        "bonus": test.bonus if test else None,
        "mode": test.mode if test else None,
        "fire_blocked": why_not(weapons.require_loaded, crew.vehicle, mount) or unable or aimless,
        "reload_blocked": why_not(weapons.require_reloadable, crew.vehicle, mount) or unable,
    }
