"""Scenes. A GM's Foundry shows one just before it is needed, and it is kept only in memory."""

from collections.abc import Collection, Iterable
from typing import Annotated

from pydantic import Field

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.pipeline.commands import gm_only, query
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.rules.driving.scene import Scene
from companion.rules.driving.token_move import TokenMove
from companion.rules.fields import Id
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal

FRESH_SECONDS = 15
MOST_PARTS = 100


class Shown(Entity):
    scene: Scene
    at: float
    """By the stopwatch."""


class Unfinished(Entity):
    """What one sender has shown so far of a scene that is too large for a frame."""

    scene_id: str = ""
    parts: tuple[Scene, ...] = ()


class Show(Record):
    scene: Id
    """Its id."""
    contents: Scene
    part: Annotated[int, Field(ge=1, le=MOST_PARTS)] = 1
    parts: Annotated[int, Field(ge=1, le=MOST_PARTS)] = 1
    sender: Id = "gm"
    """Keeps apart the parts of two tabs."""


@query("scene.show", allow=gm_only)
def show(tx: Transaction, args: Show) -> None:
    """Say how a scene stands, for the commands that follow in the next few seconds."""
    earlier = tx.get(Unfinished, args.sender) if args.part > 1 else None
    parts = (*(earlier.parts if earlier and earlier.scene_id == args.scene else ()), args.contents)
    if len(parts) != args.part or args.part > args.parts:
        raise Refusal("scene.out_of_order", part=args.part, parts=args.parts)
    if args.part < args.parts:
        tx.remember(Unfinished(id=args.sender, scene_id=args.scene, parts=parts))
        return
    if earlier:
        tx.remember(Unfinished(id=args.sender))
    scene = parts[0]
    for part in parts[1:]:
        scene = scene.joined(part)
    waiting = (effect.change for effect in outbox.waiting(tx))
    scene = scene.after(
        move for move in waiting if isinstance(move, TokenMove) and move.scene == args.scene
    )
    tx.remember(Shown(id=args.scene, scene=scene, at=tx.context.options.stopwatch()))


def find_scene(tx: Transaction, key: str) -> Scene:
    return _shown(tx, key).scene


def latest_scene_with(tx: Transaction, actors: Collection[str]) -> Scene | None:
    fresh = (each for each in tx.all(Shown).values() if _is_fresh(tx, each))
    for shown in sorted(fresh, key=lambda each: -each.at):
        if any(token.actor in actors for token in shown.scene.tokens):
            return shown.scene
    return None


def move_tokens(tx: Transaction, key: str, moves: Iterable[TokenMove]) -> None:
    """Have Foundry move tokens. Until it shows the scene again, they are taken to have moved."""
    moves = list(moves)
    for move in moves:
        outbox.emit(tx, move)
    shown = _shown(tx, key)
    tx.remember(shown.but(scene=shown.scene.after(moves)))


def _shown(tx: Transaction, key: str) -> Shown:
    if isinstance(drafted := tx.memories.get((Shown, key)), Shown):
        return drafted
    shown = tx.get(Shown, key)
    if shown is None or not _is_fresh(tx, shown):
        raise Refusal("scene.not_shown")
    return shown


def _is_fresh(tx: Transaction, shown: Shown) -> bool:
    return tx.context.options.stopwatch() - shown.at <= FRESH_SECONDS
