"""The campaign's characters, and who may act for them."""

from functools import cached_property
from typing import Self

from companion.campaign.engine.effects.mirror import Mirror
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.names import disguised, name_for
from companion.rules.disguise import Appearance, Disguised, TokenReading
from companion.rules.fields import Id
from companion.rules.record import Entity, Record
from companion.rules.refusal import Refusal
from companion.rules.report import Audience
from companion.rules.sheet import Sheet
from companion.rules.sheet_change import SheetChange


class _SteadySheet(Sheet):
    """It hides its hit points, but for whether any are left, which seldom changes."""

    at_zero: bool

    @property
    def down(self) -> bool:
        return self.at_zero


class Character(Mirror):
    stored_as = "character"
    follows = SheetChange

    snapshot: Sheet
    expected: Sheet | None = None

    @cached_property
    def sheet(self) -> Sheet:
        """The sheet with every outcome applied, under a name that anyone may be told."""
        sheet, name = self.expected or self.snapshot, self.name
        return sheet.model_copy(update={"name": name}) if isinstance(name, Disguised) else sheet

    @property
    def name(self) -> str:
        """Anyone may be told it. `name_for` gives a GM the real one."""
        sheet = self.snapshot
        if sheet.owners or not (sheet.hidden or sheet.token_name):
            return sheet.name
        return disguised(sheet.name, sheet.token_name, hidden=sheet.hidden)

    @property
    def audience(self) -> Audience | None:
        """Who hears of them: everyone, or only the GM if no player owns them."""
        return None if self.snapshot.owners else Audience()

    @cached_property
    def steady(self) -> Self:
        """Without hit points, hit dice and pools, or how far Foundry has caught up.

        Its `classes` are always filled in, so that it still has a level, and it knows `down`.
        """
        whole = with_classes(self.expected or self.snapshot)
        sheet = _SteadySheet.model_construct(**whole.as_dict(), at_zero=whole.down)
        sheet = sheet.hiding("hp", "hit_dice", "pools")
        return type(self)(id=self.id, snapshot=sheet).hiding("marker")

    def changed(self, value: Sheet, change: SheetChange) -> Sheet:
        return change.applied_to(value)

    def reversal(self, really: SheetChange, asked: SheetChange) -> SheetChange:
        return really.inverse().short_of(self.sheet, asked)

    def counts(self, seq: int) -> bool:
        return seq <= self.snapshot.effects_through

    def answers_to(self, user: User) -> bool:
        return user.is_gm or user.id in self.snapshot.owners

    def adventures_for(self, user: User) -> bool:
        """Whether they are one of the party, and not an NPC, and this user may act for them."""
        return not self.sheet.npc and self.answers_to(user)


class Removal(Entity):
    """When a character last left the campaign, or a seated monster was deleted."""

    stored_as = "character_removal"
    undoable = False

    seq: int
    name: str | None = None
    """The real one. Version 0.1.0 did not keep it."""


class KnownToken(Entity):
    """Tokens are Foundry's, so undo leaves it."""

    stored_as = "known_token"
    undoable = False

    known: Appearance
    last: TokenReading


def removed_since(state: State, character: str, seq: int) -> bool:
    removal = state.get(Removal, character)
    return removal is not None and removal.seq >= seq and state.get(Character, character) is None


def last_name(state: State, character: str) -> str | None:
    """Their `name`, or the one with which they left play, which is as much of a secret as then."""
    if found := state.get(Character, character):
        return found.name
    removal, token = state.get(Removal, character), state.get(KnownToken, character)
    name = removal.name if removal else None
    if name and token:
        return disguised(name, token.known.token_name, hidden=token.known.hidden)
    return name


def with_classes(sheet: Sheet) -> Sheet:
    """With at least one class, taken from the hit dice if it lists none."""
    classes = sheet.classes or {dice.key: dice.max for dice in sheet.hit_dice} or {"classless": 0}
    return sheet.model_copy(update={"classes": classes})


class ForCharacter(Record):
    """The arguments of a command that one character carries out."""

    character: Id


def find_character(state: State, character: str) -> Character:
    if found := state.get(Character, character):
        return found
    raise Refusal("character.unknown", character=character)


def find_living(state: State, character: str) -> Character:
    """Someone who can take part: the dead do not rest, train or study, or help with any of it."""
    found = find_character(state, character)
    if found.sheet.dead:
        raise Refusal("character.dead", name=found.name)
    return found


def is_living(state: State, character: str) -> bool:
    found = state.get(Character, character)
    return found is not None and not found.sheet.dead


def is_conscious(state: State, character: str) -> bool:
    found = state.get(Character, character)
    return found is not None and not (found.sheet.dead or found.sheet.down)


def knows_of(state: State, user: User, character: str) -> bool:
    """Whether a user may be sent so much as their id. One who left play hidden stays so."""
    if found := state.get(Character, character):
        return name_for(user, found.name) is not None
    token = state.get(KnownToken, character)
    return user.is_gm or token is None or not token.known.hidden


def require_control(tx: Transaction, character: str) -> None:
    if not find_character(tx, character).answers_to(tx.user):
        raise Refusal("auth.not_your_character")


def owner(tx: Transaction, args: ForCharacter) -> None:
    """The character's owner may send it, and so may a GM."""
    require_control(tx, args.character)
