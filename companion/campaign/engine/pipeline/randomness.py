"""The operating system's random source, for dice and for ids."""

import secrets


class SystemDice:
    def roll(self, faces: int) -> int:
        return secrets.randbelow(faces) + 1


def new_id() -> str:
    """Sixteen letters and digits, which Foundry also accepts as a document's id."""
    return secrets.token_hex(8)
