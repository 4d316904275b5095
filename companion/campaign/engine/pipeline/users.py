"""Who is acting, or looking."""

from typing import NamedTuple

from companion.store.credentials import Role


class User(NamedTuple):
    id: str
    role: Role
    unpaired: bool = False
    """A GM with no token, for whom another GM's connection vouches."""

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"


ANYONE = User("", "player")
"""A player who owns nothing, and so sees only what everyone may know."""
