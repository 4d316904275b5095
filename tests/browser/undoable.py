"""How to play each command that can change Foundry, so that it does.

A play sets up what its command needs, and returns the arguments. If the command is one that the
module sends by itself, it returns what a GM does to cause that.
"""

from functools import partial

from tests.browser.vehicles import button, close_window, create_vehicle, open_fleet
from tests.campaign.vehicles.garage import GUN
from tests.campaign.voyages.ship import PLAIN_DAY
from tests.table import DAY

PLAYS = {}

EDIT = "async ([uuid, changes]) => void await fromUuidSync(uuid).update(changes)"
PASS_TIME = "async seconds => void await game.time.advance(seconds)"
START_COMBAT = """async () => {
    const combatants = ["Odo", "Goblin"].map((name, place) => {
        const { id: tokenId, actorId } = canvas.scene.tokens.getName(name);
        return { tokenId, actorId, initiative: 20 - place, sceneId: canvas.scene.id };
    });
    await (await Combat.create({ combatants })).startCombat();
}"""


def play(command, systems=("dnd5e", "a5e")):
    def register(function):
        function.systems = systems
        PLAYS.setdefault(command, []).append(function)
        return function

    return register


async def resting(world, kind, **place):
    place = {"site": "inn", "benefit": {"temp_hp": 5}} | place
    started = await world.send("rest.start", characters=[world.brenna], kind=kind, **place)
    return {"rest": started["rest"]}


@play("clock.advance")
async def a_day_and_its_dawn(world):
    return {"seconds": DAY}


@play("clock.observe")
async def time_passes_in_foundry(world):
    await resting(world, "long")
    return partial(world.gm.run, PASS_TIME, DAY)


@play("clock.settle_jump")
async def a_jump(world):
    async def jump_and_confirm():
        await world.gm.run(PASS_TIME, 40 * DAY)
        await world.in_foundry("clock.settle_jump", elapse=True)

    return jump_and_confirm


@play("rest.advance")
async def a_long_rest(world):
    return await resting(world, "long") | {"until": "end"}


@play("rest.move")
async def a_move_that_ends_the_rest(world):
    rest = await resting(world, "long", site="sea", benefit=None)
    await world.send("clock.advance", seconds=DAY)
    return rest | {"site": "inn"}


@play("rest.interrupt")
async def combat_ends_a_rest(world):
    rest = await resting(world, "long", site="sea", benefit=None)
    await world.send("clock.advance", seconds=2 * DAY)
    await world.send("rest.disturb")
    return rest


@play("rest.task")
async def a_task_that_ends_the_rest(world):
    rest = await resting(world, "long", site="sea", benefit=None)
    await world.send("clock.advance", seconds=7 * DAY - 60)
    return rest | {"character": world.odo, "task": "cooking"}


@play("rest.finish_for")
async def a_short_rest(world):
    rest = await resting(world, "short")
    await world.send("rest.advance", **rest, until="end")
    return rest


@play("rest.finish")
async def a_short_rest_of_brennas(world):
    return await a_short_rest(world) | {"character": world.brenna}


@play("rest.spend_hit_die")
async def a_hit_die(world):
    return await a_short_rest_of_brennas(world) | {"faces": 10}


@play("rest.use_feature")
async def arcane_recovery(world):
    return await a_short_rest_of_brennas(world) | {"feature": "arcane_recovery"}


async def a_rest_that_time_left_behind(world):
    await resting(world, "long")
    await world.send("rules.load", toml="subjects.rests = false")
    await world.send("clock.advance", seconds=DAY)


@play("rules.load")
async def rests_are_loaded_again(world):
    await a_rest_that_time_left_behind(world)
    return {"toml": ""}


@play("rules.change")
async def rests_are_switched_on_again(world):
    await a_rest_that_time_left_behind(world)
    return {"edits": [{"path": ["subjects", "rests"], "value": True}]}


@play("skill.grant")
async def expertise(world):
    return {"character": world.brenna, "skill": "athletics", "multiplier": 2}


DEED = {"change": 1, "reason": "A rescue"}
WITH_HONOR = ("dnd5e",)
"""The systems whose sheets have a score for it."""


@play("honor.adjust", WITH_HONOR)
async def a_deed(world):
    return DEED | {"character": world.brenna, "adventure": "The Coast"}


@play("honor.end_adventure", WITH_HONOR)
async def an_adventure(world):
    return {"adventure": "The Coast", "changes": [DEED | {"character": world.brenna}]}


@play("honor.set", WITH_HONOR)
async def a_correction(world):
    return {"character": world.brenna, "score": 14, "reason": "A slip"}


@play("honor.restore_sheet", WITH_HONOR)
async def an_edit_turned_down(world):
    return {"character": world.maren}


@play("creation.assign")
async def new_scores(world):
    totals = (await world.send("creation.roll", character=world.odo))["totals"]
    abilities = ("str", "dex", "con", "int", "wis", "cha", "hon")
    return {"character": world.odo, "scores": dict(zip(abilities, totals, strict=True))}


@play("creation.choose_skills")
async def new_skills(world):
    return {"character": world.odo, "swaps": {"survival": "grip"}, "extra": ["cooking", "driving"]}


@play("creation.bring_in")
async def a_party_already_playing(world):
    return {"characters": [{"character": world.odo, "extra": ["cooking", "driving"]}]}


@play("creation.roll_honor", WITH_HONOR)
async def honor_rolled(world):
    return partial(world.script.call, "creation.roll_honor", character=world.odo, dice=[6] * 4)


@play("language.set")
async def a_ruling(world):
    return {"character": world.brenna, "language": "orc", "rank": "fluent"}


@play("language.choose")
async def a_free_language(world):
    await world.send("language.grant_choice", character=world.brenna)
    return {"character": world.brenna, "language": "giant"}


@play("language.trade")
async def a_trade(world):
    language = {"character": world.brenna, "language": "deep_speech"}
    await world.send("language.set", **language, rank="fluent", origin="culture")
    return language | {"take": "points"}


@play("language.invest")
async def an_investment(world):
    await world.send("language.award", character=world.brenna, points=10)
    return {"character": world.brenna, "language": "elvish", "points": 10}


@play("language.follow_plan")
async def a_plan(world):
    await world.send("language.award", character=world.brenna, points=15)
    return {"character": world.brenna, "wishes": [{"language": "elvish", "rank": "fluent"}]}


@play("language.lift")
async def a_restriction_lifted(world):
    language = {"character": world.brenna, "language": "dwarvish"}
    await world.send("language.award", character=world.brenna, points=9)
    options = ("dialects", "low_complexity", "distant_relatives", "granularity")
    await world.send("language.set_options", **dict.fromkeys(options, True))
    await world.send("language.set", **language, rank="fluent", only="written")
    return language


@play("language.answer")
async def a_language_refused(world):
    return {"character": world.maren, "language": "orc", "accept": False}


@play("organization.pay")
async def dues_that_need_change(world):
    guild = await world.send("organization.create", charter={"name": "G", "dues": {"percent": 10}})
    await world.send("organization.haul", **guild, characters=[world.brenna], gold=133)
    return guild | {"character": world.brenna}


@play("vehicle.create")
async def a_new_vehicle(world):
    return partial(create_vehicle, world.gm, "Truck")


@play("vehicle.create")
async def adopting_a_ship_on_the_map(world):
    return with_a_slip(world, "Airship")


@play("vehicle.create")
async def adopting_a_ship_with_two_tokens(world):
    return with_a_slip(world, "Sloop")


def with_a_slip(world, name):
    async def adopt():
        fleet = await open_fleet(world.gm)
        await fleet.locator(".cp-box select").select_option(label=name)
        await button(fleet, f"Adopt {name}").click()
        await fleet.get_by_label("HP", exact=True).fill("30")
        await fleet.get_by_label("Size", exact=True).select_option("huge")
        await button(fleet, "Adopt").click()
        await fleet.get_by_role("button", name="Undo: ").first.wait_for()
        await world.gm.screenshot(f"undo-adoption-{world.system}")
        await close_window(world.gm, "companion-window")

    return adopt


@play("vehicle.refit")
async def a_refit(world):
    design = (await world.send("vehicle.get", vehicle=world.car))["design"]
    return design | {"vehicle": world.car, "hp": 90, "ac": 19, "size": "huge", "terrain": "air"}


@play("vehicle.arrange")
async def hiding(world):
    return {"vehicle": world.car, "hidden": True}


@play("vehicle.sync")
async def damage_in_foundry(world):
    return partial(world.gm.run, EDIT, [world.car, {"system.attributes.hp.value": 3}])


@play("vehicle.damage")
async def a_wreck(world):
    return {"vehicle": world.car, "amount": 999, "damage_type": "fire"}


@play("vehicle.collide")
async def a_collision(world):
    return {"vehicle": world.car, "other_size": "wall"}


async def dented(world):
    await world.send("vehicle.damage", vehicle=world.car, amount=3, damage_type="fire")
    return {"vehicle": world.car}


@play("vehicle.mend")
async def more_mending_than_is_needed(world):
    return await dented(world) | {"amount": 20}


@play("vehicle.patch")
async def a_patch(world):
    return await dented(world) | {"character": world.odo}


async def armed(world, **figures):
    """A second vehicle, which Maren drives."""
    design = (await world.send("vehicle.get", vehicle=world.car))["design"] | figures
    await world.send("vehicle.create", vehicle="raider", **design)
    await world.send("vehicle.board", vehicle="raider", character=world.maren, station="driver")
    return {"vehicle": "raider", "target": world.car}


@play("vehicle.fire")
async def a_shot(world):
    order = await armed(world, weapons=[GUN]) | {"character": world.maren, "weapon": 0}
    return partial(world.script.call, "vehicle.fire", **order, dice=[19, 1, 1])


@play("vehicle.broadside")
async def a_broadside(world):
    order = await armed(world, weapons=[GUN], crew=3)
    await world.send("vehicle.arrange", vehicle="raider", hands=2)
    return partial(world.script.call, "vehicle.broadside", **order, weapons=[0], dice=[19, 1, 1])


@play("vehicle.load")
async def rations_from_the_hold(world):
    return {"vehicle": world.car, "supply": -4}


@play("vehicle.change_purse")
async def takings(world):
    return {"vehicle": world.car, "gold": 12}


@play("voyage.sail")
async def a_day_on_the_road(world):
    token = await world.gm.run("canvas.scene.tokens.getName('Car').id")
    route = {"scene": world.scene, "grid": {}, "path": [[300, 300], [900, 300]], "token": token}
    plan = {"vehicle": world.car, "destination": "Port", "miles": 2_000, "route": route}
    voyage = await world.send("voyage.start", **plan)
    return voyage | {"days": 1, "weather": "fair"}


@play("voyage.end")
async def half_a_day_on_the_road(world):
    voyage = (await a_day_on_the_road(world))["voyage"]
    await world.script.call("clock.advance", seconds=4 * 3_600, dice=PLAIN_DAY)
    return {"voyage": voyage}


@play("port.make")
async def supply_and_repairs(world):
    car = {"vehicle": world.car}
    await world.send("vehicle.change_purse", **car, gold=50)
    await world.send("vehicle.damage", **car, amount=2, damage_type="fire")
    return {**car, "supply": 3, "repair": True}


@play("port.stop_repairs")
async def a_refund(world):
    await world.send("port.make", **await supply_and_repairs(world))
    return {"vehicle": world.car}


@play("vehicle.strike")
async def a_blow(world):
    order = await armed(world, properties=["heavy_equipment"])
    return partial(world.script.call, "vehicle.strike", **order, dice=[19, 19, 1, 1, 1, 1])


@play("drive.move")
async def a_crash_and_a_later_move(world):
    order = {"vehicle": world.car, "scene": world.scene}

    async def crash_and_drive_on():
        await world.in_foundry("drive.move", **order, ahead=30, accept=[world.goblin])
        await world.in_foundry("drive.move", **order, ahead=10)

    return crash_and_drive_on


@play("drive.stunt")
async def a_failed_stunt(world):
    seat = {"vehicle": world.car, "station": "driver"}
    await world.send("vehicle.leave", vehicle=world.car, character=world.odo)
    await world.send("vehicle.board", **seat, character=world.brenna)
    return partial(world.script.call, "drive.stunt", vehicle=world.car, dice=[1, 1, 1, 1, 1])


@play("combat.pass_turn")
async def coasting(world):
    await world.gm.run(START_COMBAT)
    await world.in_foundry("drive.move", vehicle=world.car, scene=world.scene, ahead=5)
    await world.send("vehicle.lock", vehicle=world.car)

    async def two_rounds():
        for _ in range(4):
            await world.gm.run("async () => void await game.combat.nextTurn()")

    return two_rounds
