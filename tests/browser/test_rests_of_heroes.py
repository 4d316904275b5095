"""dnd5e's own seven heroes take each kind of rest. Their figures are worked out from the rules."""

from typing import NamedTuple

from playwright.async_api import expect

from tests.browser import resting
from tests.browser.resting import DAY, HOUR, card, expect_sheet, expect_time
from tests.standin.systems.heroes import HEROES, hero


class Hero(NamedTuple):
    name: str
    level: int
    die: int
    constitution: int
    slots: tuple = ()
    features: tuple = ()
    """Each as (name, maximum, what a short rest at sea returns)."""

    @property
    def hp(self):
        later_levels = (self.level - 1) * (self.die // 2 + 1)
        return self.die + later_levels + self.level * self.constitution


PARTY = [
    Hero("Recruit", 1, 10, 2, features=[("Second Wind", 1, 1)]),
    Hero("Apprentice", 1, 6, 2, [2], [("Arcane Recovery", 1, 0)]),
    Hero("Beiro", 5, 8, 2, [4, 3, 2], [("Bardic Inspiration", 4, 4), ("Misty Step", 1, 0)]),
    Hero("Randal", 11, 10, 4, features=[("Second Wind", 4, 2), ("Action Surge", 1, 1)]),
    Hero("Perrin", 5, 8, 2, features=[("Monk's Focus", 5, 5), ("Uncanny Metabolism", 1, 0)]),
    Hero("Sefris", 11, 8, 3, features=[("pact", 3, 3), ("Dark One's Own Luck", 4, 2)]),
    # Her Amulet of Health makes her Constitution 19.
    Hero("Zanna", 17, 6, 4, [4, 3, 3, 3, 2, 1, 1, 1, 1], [("Arcane Recovery", 1, 0)]),
]
NAMES = [each.name for each in PARTY]

WEAR_OUT = """async ([names, diceLeft]) => {
    const operations = names.flatMap(name => {
        const parent = game.actors.getName(name);
        const empty = Object.entries(parent.system.spells)
            .flatMap(([key, {max}]) => (max ? [[`spells.${key}.value`, 0]] : []));
        const system = {"attributes.hp.value": 1, ...Object.fromEntries(empty)};
        const updates = parent.items.contents.flatMap(({id: _id, type, system}) => {
            if (type === "class") return {_id, "system.hd.spent": system.levels - diceLeft};
            return system.uses?.max ? {_id, "system.uses.spent": system.uses.max} : [];
        });
        return [
            {action: "update", documentName: "Actor", updates: [{_id: parent.id, system}]},
            {action: "update", documentName: "Item", updates, parent},
        ];
    });
    await foundry.documents.modifyBatch(operations);
}"""


async def expect_long_rested(seat):
    for each in PARTY:
        pools = {name: most for name, most, _ in each.features}
        dice = {f"d{each.die}": max(1, each.level // 2)}
        await expect_sheet(seat, each.name, pools | dice, hp=each.hp, slots=list(each.slots))


async def test_the_seven_heroes_rest_at_sea_and_in_camp(open_table, service):
    table = await open_table("dnd5e")
    for record, name in zip(map(hero, HEROES), NAMES, strict=True):
        await table.add_actor(record, owner="alice", name=name)
    await table.add_actor("cook", owner="bob")
    await table.add_actor("medic", owner="bob")
    gm, alice, bob = await table.gather(service, "alice", "bob")

    await gm.run(WEAR_OUT, [NAMES, 1])
    await resting.start_rest(gm, NAMES, "Short rest", "At sea")
    await resting.advance(gm)
    await expect_time(alice, 8 * HOUR)
    await alice.screenshot("heroes-prompts")
    for each in PARTY:
        rolled = await resting.spend_first_hit_die(alice, each.name, each.die)
        await resting.finish(alice, each.name)
        pools = {name: back for name, _, back in each.features} | {f"d{each.die}": 0}
        hp = min(each.hp, 1 + rolled + each.constitution)
        await expect_sheet(alice, each.name, pools, hp=hp, slots=[n // 2 for n in each.slots])

    await gm.run(WEAR_OUT, [NAMES, 0])
    await resting.start_rest(gm, NAMES, "At sea")
    await resting.open_tracker(bob)
    await resting.plan(bob, "Cooking: The party", "Odo")
    for name in NAMES:
        await resting.plan(bob, f"Medicine: {name}", "Maren")
    await gm.screenshot("heroes-tracker")
    await resting.advance(gm)
    await expect_time(alice, 8 * HOUR + 3 * DAY)
    await expect_long_rested(alice)

    # Odo's and Maren's Survival alone is past the DC, whatever the heroes roll.
    await gm.run(WEAR_OUT, [NAMES, 0])
    await resting.start_rest(gm, [*NAMES, "Odo", "Maren"], "Makeshift camp", "Heavy")
    await expect(card(alice, "A sound camp").locator(".cp-total")).to_have_count(9)
    await resting.advance(gm)
    await expect_time(alice, 16 * HOUR + 3 * DAY)
    await expect_long_rested(alice)
    await gm.screenshot("heroes-rested")
