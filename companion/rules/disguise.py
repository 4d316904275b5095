"""A name that is the GM's secret, and the tokens that decide it."""

from typing import Literal, Self, get_args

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


class TokenReading(Appearance):
    source: TokenSource

    def shows(self, known: Appearance, last: Self | None) -> Appearance:
        """What the players know after this reading.

        To delete a token, or to leave its scene, shows them nothing. So what they knew stands until
        a token is placed, changed or met on the active scene.
        """
        rank = get_args(TokenSource).index
        if last is None or self.source == "active_scene" or rank(self.source) > rank(last.source):
            return self
        if self.source != last.source:
            return known
        return Appearance(
            token_name=(known if self.token_name == last.token_name else self).token_name,
            hidden=(known if self.hidden == last.hidden else self).hidden,
        )
