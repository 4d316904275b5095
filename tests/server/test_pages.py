import io
import json
import re
from zipfile import ZipFile

import pytest

from companion import __version__
from companion.campaign.engine.pipeline.commands import COMMANDS
from tests.bundle import CHECKOUT


async def test_the_zip_holds_what_the_manifest_names_and_the_same_addresses(open_site):
    site = await open_site(public_url="https://example.org:8443/companion/")

    manifest = await (await site.http.get("/module.json")).json()
    archive = ZipFile(io.BytesIO(await (await site.http.get("/module.zip")).read()))

    assert manifest["download"] == "https://example.org:8443/companion/module.zip"
    assert manifest["version"] == __version__
    assert json.loads(archive.read("module.json")) == manifest
    named = {*manifest["esmodules"], *(each["path"] for each in manifest["languages"])}
    assert named | {"dist/companion.mjs.map", "dist/lit-html.LICENSE"} <= set(archive.namelist())


async def test_without_a_public_address_the_manifest_uses_the_one_asked_for(site):
    manifest = await (await site.http.get("/module.json")).json()

    assert manifest["manifest"] == str(site.http.make_url("/module.json"))


async def test_the_schema_describes_every_command(site):
    schema = await (await site.http.get("/schema.json")).json()

    assert schema["properties"].keys() == COMMANDS.keys()
    assert all(each["description"] for each in schema["properties"].values())
    name = schema["properties"]["rest.start"]["$ref"].removeprefix("#/$defs/")
    assert set(schema["$defs"][name]["required"]) == {"characters", "kind", "site"}


@pytest.mark.parametrize(
    "path", ["/assets/..%2Fmain.mjs", "/assets/index.html", "/assets/main-AAAAAAAA.js"]
)
async def test_only_the_shipped_files_are_served(site, path):
    assert (await site.http.get(path)).status == 404


async def test_the_page_is_compressed_and_only_files_named_by_content_are_kept(site):
    page = await site.http.get("/")
    assets = re.findall(r'"(assets/[^"]+)"', await page.text())

    assert page.headers["Cache-Control"] == "no-cache"
    assert {name.rpartition(".")[2] for name in assets} == {"js", "css", "svg"}
    for name in assets:
        asset = await site.http.get(f"/{name}")
        plain = await site.http.get(f"/{name}", headers={"Accept-Encoding": "identity"})
        assert asset.headers["Content-Encoding"] == "gzip"
        assert "immutable" in asset.headers["Cache-Control"]
        assert "Content-Encoding" not in plain.headers
        assert await asset.read() == await plain.read()


def test_a_sheet_keeps_the_name_that_actors_store():
    """Minifying renames classes, so each that is registered as a sheet states its `static name`."""
    module = CHECKOUT / "foundry-module"
    scripts = "".join(f.read_text(encoding="utf-8") for f in module.glob("scripts/**/*.mjs"))
    sheets = set(re.findall(r'registerSheet\(\s*[\w.]+,\s*"companion",\s*(\w+)', scripts))
    bundle = (module / "dist/companion.mjs").read_text(encoding="utf-8")

    assert "VehicleSheet" in sheets
    assert sheets <= set(re.findall(r'static name="(\w+)"', bundle))
