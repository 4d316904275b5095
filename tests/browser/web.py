"""Using the service's own page."""

import re

from tests.browser.watch import screenshot
from tests.standin.page import CHECKOUT

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "color_scheme": "dark"}
DESK = {"viewport": {"width": 900, "height": 1200}, "color_scheme": "light"}

AXE = CHECKOUT / "node_modules" / "axe-core" / "axe.min.js"
SERIOUS_FINDINGS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""
TOO_SMALL_FOR_A_PHONE = """() => {
  if (!matchMedia("(pointer: coarse)").matches) return [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const targets = shown("main :is(button, a, summary, select, input, textarea)").filter((each) => {
    const { width, height } = (each.closest("label") ?? each).getBoundingClientRect();
    return Math.round(Math.min(width, height)) < 44;
  });
  const texts = shown("main *").filter(
    (each) =>
      [...each.childNodes].some(({ nodeName, data }) => nodeName === "#text" && data.trim()) &&
      parseFloat(getComputedStyle(each).fontSize) < 12,
  );
  return [...new Set([...targets, ...texts].map((each) => each.cloneNode().outerHTML))];
}"""


async def visit(watch, url, device):
    page = await (await watch.context("web", **device)).new_page()
    await page.goto(url)
    return page


async def visit_as_alice(watch, party):
    invitation = await party.call("user.invite", user="alice")
    return await visit(watch, party.link(invitation["token"]), PHONE)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


async def open_tab(page, name):
    await button(page.get_by_role("navigation"), name).click()


async def looks_right(page, name):
    """Every string has been found, and nothing is too wide for the screen or too small."""
    assert not re.search(r"COMPANION\.|\{\w+\}|undefined|NaN", await page.text_content("main"))
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await screenshot(page, f"web-{name}")
    too_small = await page.evaluate(TOO_SMALL_FOR_A_PHONE)
    assert not too_small, f"{name}:\n" + "\n".join(too_small)


async def suits_everyone(page, name):
    """It looks right, and axe has no serious finding in either theme."""
    await looks_right(page, name)
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text(encoding="utf-8"))
    for theme in ("dark", "light"):
        await page.emulate_media(color_scheme=theme)
        findings = await page.evaluate(SERIOUS_FINDINGS)
        assert not findings, f"{name}, {theme}:\n" + "\n".join(findings)
