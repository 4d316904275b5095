"""Foundry's Companion window."""


def window(seat):
    return seat.page.locator("#companion-window")


def tab(seat, name):
    return window(seat).get_by_role("navigation").get_by_role("button", name=name)


async def open_window(seat, name):
    await seat.page.locator("[data-tool=companion]").click()
    await tab(seat, name).click()
    return window(seat)
