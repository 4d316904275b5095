"""A campaign of two characters on the real service, for tests that need no Foundry."""

from companion.client import connect
from companion.store.database import open_database
from companion.store.directory import Directory

ABILITIES = {"str": 10, "dex": 10, "con": 14, "int": 16, "wis": 12, "cha": 10}
HOUR = 3_600
DAY = 24 * HOUR


def slots(level, most):
    pool = {"kind": "slot", "level": level, "recharge": "long", "value": 0, "max": most}
    return {"key": f"slot{level}", **pool}


SHEETS = {
    "zanna": {
        "name": "Zanna",
        "owners": ["alice"],
        "abilities": ABILITIES,
        "hp": {"value": 9, "max": 32},
        "hit_dice": [{"key": "wizard", "faces": 6, "value": 5, "max": 5}],
        "pools": [slots(1, 4), slots(2, 3), slots(3, 2)],
    },
    "brom": {
        "name": "Brom",
        "owners": ["bob"],
        "abilities": ABILITIES | {"wis": 18},
        "hp": {"value": 20, "max": 44},
        "hit_dice": [{"key": "fighter", "faces": 10, "value": 5, "max": 5}],
    },
}


class Party:
    def __init__(self, service):
        self.service = service
        with open_database(service.data) as engine:
            directory = Directory(engine)
            self.campaign = directory.create_campaign("The Sunless Coast")
            self.token = directory.admit(self.campaign).token

    @classmethod
    async def gather(cls, service):
        party = cls(service)
        for character, sheet in SHEETS.items():
            await party.call("character.sync", character=character, sheet=sheet)
        return party

    def connect(self):
        return connect(self.service.url, self.campaign, self.token)

    async def call(self, command, /, **args):
        """Sends one command as the GM, on a connection of its own so that it outlives a restart."""
        async with self.connect() as gm:
            return await gm.call(command, **args)

    async def sheet(self, character):
        return (await self.call("character.get", character=character))["sheet"]

    async def commands(self):
        """The names of the commands in the history, oldest first."""
        outcomes = (await self.call("history.list"))["outcomes"]
        return [outcome["command"] for outcome in reversed(outcomes)]

    async def rest(self, kind, site="sea"):
        return (await self.call("rest.start", characters=[*SHEETS], kind=kind, site=site))["rest"]

    def link(self, token):
        return f"{self.service.url}/?tab=rests#campaign={self.campaign}&token={token}"
