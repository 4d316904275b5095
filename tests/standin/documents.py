"""Where each kind of document lives, and who may write it.

Source: `metadata.collection` and `metadata.permissions` in common/documents/*.d.mts of the
Foundry type package, with the default roles of `USER_PERMISSIONS` in common/constants.d.mts.
"""

from collections.abc import Callable
from dataclasses import dataclass

PLAYER, ASSISTANT, GAMEMASTER = 1, 3, 4
OWNER = 3


@dataclass(frozen=True)
class Write:
    """One document's part in an operation, as a permission rule sees it."""

    world: dict
    user: dict
    action: str
    document: dict
    parent: dict | None
    changes: dict


def owns(user, document):
    ownership = document.get("ownership", {})
    return ownership.get(user["_id"], ownership.get("default", 0)) >= OWNER


def nobody(write):
    return False


def actor_owner(write):
    is_plain_update = write.action == "update" and "ownership" not in write.changes
    return is_plain_update and owns(write.user, write.document)


def parent_owner(write):
    return write.parent is not None and owns(write.user, write.parent)


def token_owner(write):
    actors = [a for a in write.world["actors"] if a["_id"] == write.document.get("actorId")]
    return write.action == "update" and any(owns(write.user, actor) for actor in actors)


def author(write):
    return write.document["author"] == write.user["_id"]


def oneself(write):
    is_plain_update = write.action == "update" and "role" not in write.changes
    return is_plain_update and write.document["_id"] == write.user["_id"]


@dataclass(frozen=True)
class Kind:
    collection: str
    player_may: Callable[[Write], bool] = nobody
    embedded: bool = False


KINDS = {
    "ActiveEffect": Kind("effects", parent_owner, embedded=True),
    "Actor": Kind("actors", actor_owner),
    "ChatMessage": Kind("messages", author),
    "Combat": Kind("combats"),
    "Combatant": Kind("combatants", embedded=True),
    "Item": Kind("items", parent_owner, embedded=True),
    "Region": Kind("regions", embedded=True),
    "RegionBehavior": Kind("behaviors", embedded=True),
    "RollTable": Kind("tables"),
    "Scene": Kind("scenes"),
    "Setting": Kind("settings"),
    "Token": Kind("tokens", token_owner, embedded=True),
    "User": Kind("users", oneself),
    "Wall": Kind("walls", embedded=True),
}
