"""A name that is the GM's secret, and the tokens that decide it."""

from typing import Literal, Self, get_args

from companion.rules.fields import Id
from companion.rules.record import Record

TokenSource = Literal["prototype", "other_scene", "active_scene"]
"""Where the token is that was read, from the least telling to the most."""


class Disguised(str):
    """It reads as what the players call a creature or a vehicle, so using it gives nothing away."""

    real: str
    hidden: bool
    """Whether the players do not even know that it is there."""

    def __new__(cls, real: str, known_as: str, *, hidden: bool = False) -> Self:
        name = super().__new__(cls, known_as)
        name.real, name.hidden = real, hidden
        return name


class Appearance(Record):
    token_name: str | None
    hidden: bool

    @property
    def appearance(self) -> "Appearance":
        return Appearance(token_name=self.token_name, hidden=self.hidden)


class LastSeen(Appearance):
    """How a token looked when it was deleted, or when its scene was left."""

    active: bool
    """Whether it was on the active scene."""


class TokenReading(Appearance):
    source: TokenSource
    token: str | None = None
    last_seen: LastSeen | None = None

    def shows(self, known: Appearance, last: Self | None) -> Appearance:
        """What the players know after this reading.

        To delete or hide a token, or to leave its scene, shows them nothing, even if another token
        is read in its place. So what they knew stands until a token is placed, changed or met on
        the active scene.
        """
        seen = None if self.source == "active_scene" else self.last_seen
        if seen and (last is None or (seen.active and seen != last.last_seen)):
            return seen.appearance
        rank = get_args(TokenSource).index
        if last is None or self.source == "active_scene" or rank(self.source) > rank(last.source):
            return self.appearance
        if self.source != last.source:
            return known
        is_shown = last.hidden and not self.hidden
        renamed = self.token_name != last.token_name if self.token == last.token else is_shown
        return Appearance(
            token_name=(self if renamed else known).token_name,
            hidden=(known if self.hidden == last.hidden else self).hidden,
        )


class FromToken(Record):
    """The arguments that say which token a name was read from."""

    token_source: TokenSource = "active_scene"
    """Away from the active scene, only a change to the token's name or its hiding counts."""
    token_id: Id | None = None
    """It tells a token that was renamed from another that is read in its place."""
    last_seen: LastSeen | None = None
    """The one that the players last knew, which the service may never have been told of."""

    def reading(self, name: str | None, *, hidden: bool) -> TokenReading:
        return TokenReading(
            token_name=name,
            hidden=hidden,
            source=self.token_source,
            token=self.token_id,
            last_seen=self.last_seen,
        )
