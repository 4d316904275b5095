import io
import json
from zipfile import ZipFile

import pytest

from companion import __version__
from companion.campaign.engine.pipeline.commands import COMMANDS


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
