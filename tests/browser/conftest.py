from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.browser.chromium import launch
from tests.browser.table import Table
from tests.browser.watch import TIMEOUT_MS, Watch
from tests.process import ServiceProcess, Tenancy

expect.set_options(timeout=TIMEOUT_MS)


def pytest_collection_modifyitems(items):
    """The browser outlives each test, so these tests share its event loop."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent) and pytest_asyncio.is_async_test(item):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """An error in any page fails the test, and explains a failure that it caused."""
    watch = item.funcargs.get("watch")
    try:
        result = yield
    except Exception as failure:
        for error in watch.errors if watch else []:
            failure.add_note(error)
        raise
    if watch and watch.errors:
        pytest.fail("Errors in the browser:\n" + "\n".join(watch.errors), pytrace=False)
    return result


@pytest.fixture(scope="session")
def shared_service(tmp_path_factory):
    with ServiceProcess(tmp_path_factory.mktemp("shared") / "data") as service:
        yield service


@pytest.fixture
def service(request):
    """Starting a service costs as much as a seat, so most tests get only a campaign on one."""
    if request.node.get_closest_marker("own_service"):
        return request.getfixturevalue("service")
    return Tenancy(request.getfixturevalue("shared_service"))


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with async_playwright() as playwright:
        yield await launch(playwright)


@pytest_asyncio.fixture(loop_scope="session")
async def watch(browser):
    watch = Watch(browser)
    yield watch
    await watch.close()


@pytest_asyncio.fixture(loop_scope="session")
async def open_table(watch):
    """Opens a Foundry world on a game system, with nobody in it yet."""
    tables = []

    async def open_table(system="dnd5e", **options):
        tables.append(table := Table(watch, system, **options))
        await table.open()
        return table

    yield open_table
    await watch.close()
    for table in tables:
        await table.server.close()
