"""Whose turn it is, for whatever a vehicle or someone aboard does in combat."""

from companion.campaign.driving.scenes import latest_scene_with
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.rules.driving.scene import Combat


def is_turn_of(combat: Combat, *actors: str) -> bool:
    """Whether one of these is acting. If none of them is in the combat, any time will do."""
    return combat.acting in actors or set(actors).isdisjoint(combat.combatants)


def combat_around(tx: Transaction, *actors: str) -> Combat | None:
    """For a command that names no scene: the combat where one of these was just shown."""
    scene = latest_scene_with(tx, actors)
    return scene.combat if scene else None
