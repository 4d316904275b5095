"""The operating system's random source, for dice and for ids."""

import secrets

from companion.rules.dice import Dice


class SystemDice:
    def roll(self, faces: int) -> int:
        return secrets.randbelow(faces) + 1


class RepeatedDice:
    """Gives a command that is started again the rolls that it had, so that no luck is changed."""

    __slots__ = ("_again", "_rolled", "_source")

    def __init__(self, source: Dice, rolled: list[tuple[int, int]]) -> None:
        """`rolled` has the faces and result of each die so far, and gains those that follow."""
        self._source = source
        self._rolled = rolled
        self._again = rolled[::-1]

    def roll(self, faces: int) -> int:
        if self._again and self._again[-1][0] == faces:
            return self._again.pop()[1]
        self._rolled.append((faces, natural := self._source.roll(faces)))
        return natural


def new_id() -> str:
    """Sixteen letters and digits, which Foundry also accepts as a document's id."""
    return secrets.token_hex(8)
