"""The self-check passes in a sound world, and names each assumption that is broken."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.paired import CREDENTIALS, pairing_code, script_for
from tests.browser.resting import button, close
from tests.standin.page import STANDIN, a5e_1_4, dnd5e_6

FAULTS = (STANDIN / "faults.mjs").read_text(encoding="utf-8")
WITHOUT_RESTS_AND_LANGUAGES = "[subjects]\nrests = false\nlanguages = false"
OF_THE_SYSTEM = [
    *("paths", "reserves", "scores", "languages", "added_skills", "tabs"),
    *("rest_buttons", "rest_hooks", "roll_modifiers", "mastery", "vehicle_figures"),
    *("stored", "printed", "card_damage", "token_size"),
]


async def open_self_check(gm):
    await button(gm.page, "Game Settings").click()
    await button(gm.page, "Self-check").click()
    await gm.run(f"() => {{ {FAULTS} }}")
    return gm.page.locator("#companion-self-check")


async def report_of(window):
    # Clicked in the page: at thirty runs, waiting for the button to hold still would add up.
    await button(window, "Run the self-check").evaluate("button => button.click()")
    return await window.get_by_role("textbox").input_value()


def named(verdict, report):
    return re.findall(rf"^{verdict} (\w+):", report, re.MULTILINE)


async def expect_each_named(gm, window, faults):
    found = {}
    for fault in faults:
        await gm.run("fault => { self.mend = FAULTS[fault]() }", fault)
        found[fault] = named("FAILED", await report_of(window))
        await gm.run("() => { mend() }")
    assert found == {fault: [fault] for fault in faults}


def documents(table):
    return {name: table.server.world.data[name] for name in ("actors", "scenes", "messages")}


@pytest.mark.own_service
async def test_each_broken_assumption_is_named(open_table, service, monkeypatch, watch):
    table = await open_table("dnd5e")
    await table.add_actor("cook", owner="alice")
    gm, _ = await asyncio.gather(table.join("gm"), table.join("alice"))
    window = await open_self_check(gm)
    before = documents(table)

    # Before pairing, or a broken calendar or identity would stall the link as well.
    faults = await gm.run("Object.keys(FAULTS)")
    await expect_each_named(gm, window, [fault for fault in faults if fault != "in_play"])

    await close(window)
    await gm.pair(service.url, await pairing_code(service))
    await button(gm.page, "Self-check").click()
    report = await report_of(window)
    assert set(named("ok", report)) == {*faults, "sender", "service"}, report
    assert named("FAILED", report) == []
    assert "Foundry 14.366, dnd5e 5.3.3, service " in report
    for secret in (*(await gm.run(CREDENTIALS)).values(), "127.0.0.1", "alice", "Odo"):
        assert secret not in report
    await expect_each_named(gm, window, ["in_play"])

    with monkeypatch.context() as patch:
        send = table.server._send
        patch.setattr(table.server, "_send", lambda to, frame: send(to, frame | {"senderId": None}))
        assert named("FAILED", await report_of(window)) == ["sender"]
    await expect(window).to_contain_text("Players stay offline")
    await gm.screenshot("self-check")

    assert documents(table) == before

    async with await script_for(gm, service) as script:
        await script.call("rules.load", toml=WITHOUT_RESTS_AND_LANGUAGES)
    await expect(gm.page.locator("[data-tool=companionRest]")).to_have_count(0)
    report = await report_of(window)
    assert (named("FAILED", report), named("not tried", report)) == ([], ["controls", "hud"])

    watch.allow("WebSocket connection")
    service.stop()
    await gm.page.wait_for_selector(".companion-indicator[data-state=offline]")
    assert named("FAILED", await report_of(window)) == ["service"]


@pytest.mark.parametrize(
    ("system", "faults"),
    [(a5e_1_4(), OF_THE_SYSTEM), ("a5e", []), (dnd5e_6(), [])],
    ids=["a5e-1.4", "a5e-1.2", "dnd5e-6"],
)
async def test_a_gm_alone_in_an_unpaired_world(open_table, system, faults):
    table = await open_table(system)
    await table.add_actor("cook")
    gm = await table.join("gm")
    window = await open_self_check(gm)
    before = documents(table)

    report = await report_of(window)

    assert named("FAILED", report) == [], report
    assert named("not tried", report) == ["service", "sender", "recipients"]
    await expect_each_named(gm, window, faults)
    assert documents(table) == before
