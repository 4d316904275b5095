"""What is clicked on the Skills tab."""

from playwright.async_api import expect

from tests.browser.resting import button
from tests.browser.window import open_window


async def open_skills(seat, name):
    await seat.token(name).dblclick()
    sheet = seat.page.locator(".application.sheet")
    await sheet.get_by_label("Skills and Honor").click()
    await expect(sheet).to_contain_text("Training periods used today")
    return sheet


def row(place, skill):
    return place.get_by_role("group", name=skill, exact=True)


async def open_row(place, skill):
    await row(place, skill).locator(".cp-standing").click()
    await expect(row(place, skill)).to_contain_text("Chance at DC 15")
    return row(place, skill)


async def choose(place, label, option):
    await place.get_by_role("combobox", name=label, exact=True).select_option(label=option)


async def open_party(gm, job=None):
    window = await open_window(gm, "Skills")
    if job:
        await button(window, job).click()
    return window


async def native_roll(seat, name, call, *dice):
    """The total in chat after `call`, such as `rollSkill({skill: "ath"})`, with these dice."""
    await seat.fix_dice(*dice)
    script = f"""async name => {{
        const posted = new Promise(resolve => Hooks.on("createChatMessage", message => {{
            if (!message.content.includes("cp-card")) resolve(message);
        }}));
        await game.actors.getName(name).{call};
        return (await posted).rolls[0].total;
    }}"""
    return await seat.run(script, name)
