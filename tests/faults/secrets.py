"""Marked secrets, planted in whatever a move sends, and the search of what players are sent."""

import json
import re
from dataclasses import dataclass
from typing import Literal

from tests.campaign.moves import PARTY

SECRET = "Xsecret"
"""Marks what no player may be sent."""
PRIVATE = "Xprivate"
"""Marks what only the players whom it concerns may be sent."""
SECRET_DC = 7_777

_ALWAYS = {
    "check.request": {"dc": SECRET_DC},
    "honor.adjust": {"reason": PRIVATE},
    "honor.set": {"reason": PRIVATE},
    "language.speak": {"text": PRIVATE},
    "organization.move_party": {"reason": PRIVATE},
    "organization.set_standing": {"reason": PRIVATE},
}
_VEHICLE_NAMES = {
    "disguised": {"name": SECRET, "token_name": "Cart"},
    "hidden": {"name": SECRET, "token_name": PRIVATE},
}
_MARKS = {SECRET: re.compile(rf'{SECRET}|"dc": ?{SECRET_DC}|DC {SECRET_DC}', re.IGNORECASE)}
_MARKS[PRIVATE] = re.compile(PRIVATE, re.IGNORECASE)


@dataclass
class Secrets:
    owned: tuple[str, ...]
    """The players' characters. Every other is the GM's, under a false name."""
    hidden: bool
    """Whether those others are hidden altogether."""
    vehicles: Literal["open", "disguised", "hidden"] = "open"

    def planted_in(self, command, args):
        """A command's arguments, with a mark on everything in them that is to be kept quiet."""
        names = _VEHICLE_NAMES.get(self.vehicles)
        match command:
            case "character.sync" if args["character"] not in self.owned:
                disguise = {"name": SECRET, "token_name": "Stranger", "hidden": self.hidden}
                return args | {"sheet": args["sheet"] | disguise | {"owners": []}}
            case "vehicle.create" if names:
                return args | names | {"hidden": self.vehicles == "hidden"}
            case "vehicle.refit" if names:
                return args | {"name": names["name"]}
            case "vehicle.sync" if names:
                return args | {"hull": args["hull"] | names}
            case "vehicle.board" if args["character"] == "imp":
                return args | {"name": SECRET, "hidden": True}
            case "scene.show":
                tokens = [self._token(each) for each in args["contents"]["tokens"]]
                return args | {"contents": args["contents"] | {"tokens": tokens}}
            case "organization.create" | "organization.edit":
                return args | {"charter": args["charter"] | {"goals": SECRET, "gm_notes": SECRET}}
        return args | _ALWAYS.get(command, {})

    def _token(self, token):
        unowned = token["actor"] in PARTY and token["actor"] not in self.owned
        hidden = token["actor"] == "goblin" or (unowned and self.hidden)
        return token | {"name": SECRET, "hidden": True} if hidden else token


def leaks(sent, *marks):
    """The text around each of these marks in anything that was sent."""
    written = json.dumps(sent)
    found = (match for mark in marks for match in _MARKS[mark].finditer(written))
    return [written[max(0, match.start() - 200) : match.end() + 50] for match in found]


def cards_in(frames):
    """What a GM's tab was told to post in the chat, which every client receives."""
    return [(frame.get("result") or frame).get("cards", []) for frame in frames]


def check_secrets(table):
    """Search every frame that a troubled table's players got, and their history and its export."""
    for route in table.routes.values():
        table.send("history.list", {"limit": 200}, *route)
        table.send("history.export", {"format": "csv"}, *route)
    for browser in table.browsers:
        for seat in (browser.seat, *browser.relayed.values()):
            if seat.user.is_gm:
                assert not leaks(cards_in(seat.frames), SECRET, PRIVATE)
            else:
                assert not leaks(seat.frames, SECRET)
