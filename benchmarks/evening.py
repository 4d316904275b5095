"""An evening's play, scene by scene. Each scene leaves the campaign fit to play it again."""

import random
from collections.abc import Callable

from benchmarks.foundry import Foundry
from benchmarks.party import GUILD, PARTY
from benchmarks.script import GM, Order, Script, gm, module, owner_of, player
from benchmarks.town import token
from companion.campaign.engine.pipeline.randomness import new_id

_SKILLS = ("perception", "stealth", "insight", "arcana", "survival", "persuasion", "athletics")


class Evening:
    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)
        self._foundry = Foundry()
        self._guild = ""
        self._mix: dict[Callable[[str], Script], int] = {
            self._check: 40,
            self._blow: 40,
            self._round: 12,
            self._talk: 4,
            self._group_check: 3,
            self._look_back: 2,
            self._chase: 1,
            self._short_rest: 1,
            self._long_rest: 1,
            self._training: 1,
            self._study: 1,
            self._town: 1,
        }

    def mixed(self, evenings: int) -> Script:
        """Each evening has as many of each scene as the mix says."""
        scenes = [scene for scene, times in self._mix.items() for _ in range(times)]
        return self._foundry.hosting(self._shuffled(scenes, evenings))

    def toured(self, tours: int) -> Script:
        """Each tour has every scene once, so that rare commands are timed as often as any."""
        return self._foundry.hosting(self._shuffled(list(self._mix), tours))

    def _shuffled(self, scenes: list[Callable[[str], Script]], times: int) -> Script:
        founded = yield gm("organization.create", charter=GUILD)
        self._guild = founded["organization"]
        yield gm("organization.reveal", organization=self._guild, what=["name", "standing"])
        for _ in range(times):
            for scene in self._chance.sample(scenes, len(scenes)):
                yield from scene(self._chance.choice(PARTY))
        yield gm("organization.remove", organization=self._guild)

    def _check(self, who: str) -> Script:
        terms = {"skill": self._chance.choice(_SKILLS), "dc": self._chance.randint(10, 20)}
        yield player("check.preview", who, **terms)
        yield player("check.roll", who, **terms)

    def _blow(self, who: str) -> Script:
        """Hit points are lost and a pool is drawn on, in Foundry."""
        sheet = self._foundry.sheets[who]
        spent = self._chance.choice(sheet.pools)
        self._foundry.sheets[who] = sheet.but(
            hp=sheet.hp.but(value=self._chance.randint(1, sheet.hp.max - 1)),
            pools=tuple(pool.plus(-1) if pool is spent else pool for pool in sheet.pools),
        )
        yield self._foundry.snapshot(who)

    def _round(self, who: str) -> Script:
        self._foundry.time += 6
        yield module("clock.observe", time=self._foundry.time)

    def _talk(self, who: str) -> Script:
        yield player("language.preview", who, language="giant")
        yield player("language.check", who, language="giant")
        yield gm("language.who_understands", language="elvish")
        yield player("language.speak", PARTY[0], language="elvish", text="An ambush at dawn.")
        yield gm("scene.end")

    def _group_check(self, who: str) -> Script:
        asked = yield gm("check.request", characters=PARTY, skill="perception", dc=13)
        for character in PARTY[1:]:
            yield player("check.answer", character, **asked)
        yield gm("check.dismiss", **asked)

    def _look_back(self, who: str) -> Script:
        yield gm("skill.award", character=who, skill="grip", xp=5)
        newest = yield gm("history.list", limit=20)
        yield gm("history.undo", seq=newest["outcomes"][0]["seq"])
        yield player("character.get", who)

    def _chase(self, who: str) -> Script:
        yield player("vehicle.board", who, vehicle="car", station="driver")
        crowd = [token(f"goblin{n}", 20 + n, 3 * n) for n in range(12)]
        contents = {"width": 4_000, "height": 4_000, "tokens": [token("car", 5, 5), *crowd]}
        for row in (9, 12, 15):
            move = {"vehicle": "car", "scene": "road", "path": [[550, row * 100 + 50]]}
            yield module("scene.show", scene="road", contents=contents)
            yield Order(owner_of(who), "drive.preview", move)
            yield Order(owner_of(who), "drive.move", move)
        yield player("vehicle.fire", who, vehicle="car", weapon=0, target="wagon")
        yield player("vehicle.reload", who, vehicle="car", weapon=0)
        yield gm("vehicle.restock", vehicle="car", weapon=0, spare=9)
        yield gm("vehicle.damage", vehicle="wagon", amount=15, damage_type="fire")
        yield gm("vehicle.mend", vehicle="wagon", amount=200)
        yield player("vehicle.leave", who, vehicle="car")

    def _short_rest(self, who: str) -> Script:
        yield from self._blow(who)
        yield player("rest.request", who, kind="short")
        terms = {"characters": PARTY, "kind": "short", "site": "camp"}
        yield gm("rest.preview", **terms)
        rest = (yield gm("rest.start", **terms))["rest"]
        yield gm("rest.advance", rest=rest, until="end")
        if self._foundry.sheets[who].hit_dice[0].value:
            yield player("rest.spend_hit_die", who, rest=rest, faces=8)
        for character in PARTY:
            yield player("rest.finish", character, rest=rest)

    def _long_rest(self, who: str) -> Script:
        rest = (yield gm("rest.start", characters=PARTY, kind="long", site="sea"))["rest"]
        for step in (
            player("rest.task", who, rest=rest, task="cooking"),
            player("rest.plan", PARTY[1], rest=rest, task="medicine", patient=PARTY[0]),
            gm("rest.advance", rest=rest, until="day"),
        ):
            for watcher in (GM, owner_of(who)):  # an open tracker asks after every change
                yield Order(watcher, "rest.odds", {}, by_hand=False)
            yield step
        yield gm("rest.advance", rest=rest, until="end")

    def _training(self, who: str) -> Script:
        yield gm("clock.advance", seconds=86_400)
        yield gm("training.provide", characters=[who], downtime=True, materials=True)
        yield player("skill.outlook", who)
        yield player("skill.preview", who, skill="cooking")
        if gained := (yield player("skill.train", who, skill="cooking"))["xp_gained"]:
            yield gm("skill.award", character=who, skill="cooking", xp=-gained)
        yield player("training.plan", who, skill="cooking")
        yield player("training.drop_plan", who)

    def _study(self, who: str) -> Script:
        yield gm("language.award", character=who, points=2)
        yield player("language.invest", who, language="goblin", points=2)
        yield gm("language.set", character=who, language="goblin", rank="non_proficient")

    def _town(self, who: str) -> Script:
        guild = {"organization": self._guild}
        yield gm("organization.haul", **guild, characters=[who], gold=10)
        self._foundry.sheets[who] = self._foundry.sheets[who].but(gold=500.0)
        yield self._foundry.snapshot(who)
        yield player("organization.pay", who, **guild)
        for step in (1, -1):
            deed = {"character": who, "reason": "A promise"}
            yield gm("organization.set_standing", **guild, **deed, standing=step)
            yield gm("honor.adjust", **deed, change=step, adventure=new_id())
