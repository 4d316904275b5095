"""What a build contains, and that it works far from the checkout."""

import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen
from zipfile import ZipFile

import pytest

from companion import __version__
from companion.client import connect
from tests.process import ServiceProcess
from tests.table import DAY

ROOT = Path(__file__).parents[1]
NOTICES = {"LICENSE", "NOTICE"}


def build(source, target, out, path=""):
    """By default with nothing on the PATH, so with no npm."""
    command = [sys.executable, "-m", "hatchling", "build", "--target", target, "--directory", out]
    subprocess.run(command, cwd=source, env={"PATH": path}, capture_output=True, check=True)
    return next(out.iterdir())


def sources(folder):
    """The checkout's own files in a folder, by their paths within it."""
    files = (file.relative_to(ROOT / folder) for file in (ROOT / folder).rglob("[!.]*.*"))
    return {file.as_posix() for file in files if "__pycache__" not in file.parts}


def within(folders, names):
    return {name for name in names if name.startswith(folders)}


@pytest.fixture(scope="module")
def unpacked_sdist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    sdist = build(ROOT, "sdist", tmp_path_factory.mktemp("sdist"), path=os.environ["PATH"])
    shutil.unpack_archive(sdist, folder)
    return next(folder.iterdir())


@pytest.fixture(scope="module")
def wheel(unpacked_sdist, tmp_path_factory):
    """Built from the sdist, among the litter of a developer's checkout."""
    litter = unpacked_sdist / "foundry-module/node_modules/stray/index.js"
    litter.parent.mkdir(parents=True)
    litter.touch()
    return build(unpacked_sdist, "wheel", tmp_path_factory.mktemp("wheel"))


def test_the_wheel_holds_the_service_the_module_and_the_migrations_and_no_more(wheel):
    packed = {name for name in ZipFile(wheel).namelist() if ".dist-info/" not in name}

    shipped = within(("module.json", "dist/", "lang/", "templates/"), sources("foundry-module"))
    module = {f"foundry-module/{name}" for name in shipped}
    service = sources("companion") - within("web/", sources("companion"))
    page = within("web/dist/", sources("companion"))
    migrations = {f"migrations/{name}" for name in sources("migrations")}
    expected = service | page | module | migrations | NOTICES
    assert packed == {f"companion/{name}" for name in expected}


def test_an_editable_install_holds_no_copy_to_go_stale(tmp_path):
    script = f"import hatchling.build; hatchling.build.build_editable({str(tmp_path)!r})"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, env={"PATH": ""}, check=True)

    names = ZipFile(next(tmp_path.iterdir())).namelist()
    assert [Path(name).suffix for name in names if ".dist-info/" not in name] == [".pth"]


def test_building_from_source_without_npm_says_what_to_install(unpacked_sdist, tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(unpacked_sdist, clone, ignore=shutil.ignore_patterns("dist"))

    with pytest.raises(subprocess.CalledProcessError) as failure:
        build(clone, "wheel", tmp_path / "dist")
    assert b"Install Node.js" in failure.value.stderr


@pytest.fixture
def installed(wheel, tmp_path, monkeypatch):
    """The service, run from the wheel's files. Only its libraries come from the tests' own."""
    site = tmp_path / "site"
    ZipFile(wheel).extractall(site)
    monkeypatch.setenv("PYTHONPATH", str(site))
    where = "from companion.shipped import shipped; print(shipped('foundry-module'))"
    found = subprocess.check_output([sys.executable, "-c", where], cwd=tmp_path, text=True)
    assert Path(found.strip()).is_relative_to(site)
    service = ServiceProcess(tmp_path / "data")
    service.start()
    yield service
    service.stop()


def download_module(address):
    """Follow the manifest to the zip, as Foundry's Install Module does."""
    with urlopen(f"{address}/module.json") as response:
        manifest = json.load(response)
    with urlopen(manifest["download"]) as response:
        return manifest, ZipFile(io.BytesIO(response.read()))


def test_the_installed_wheel_serves_the_whole_module(installed):
    manifest, module = download_module(installed.url)

    assert manifest["version"] == __version__
    assert json.loads(module.read("module.json")) == manifest
    built = within(("module.json", "dist/", "templates/"), sources("foundry-module"))
    assert set(module.namelist()) == built | NOTICES
    named = [
        *manifest["esmodules"],
        *(style["src"] for style in manifest["styles"]),
        *(language["path"] for language in manifest["languages"]),
    ]
    assert set(named) <= set(module.namelist())


async def test_the_installed_wheel_resolves_a_week_at_sea(installed):
    access = installed.cli("campaign", "create", "Voyage")
    async with connect(installed.url, access["campaign"], access["token"]) as gm:
        sheet = {"name": "Ayla", "abilities": {}, "hp": {"value": 3, "max": 20}}
        await gm.call("character.sync", character="ayla", sheet=sheet)
        rest = await gm.call("rest.start", characters=["ayla"], kind="long", site="sea")
        clock = await gm.call("rest.advance", rest=rest["rest"], until="end")
        ayla = await gm.call("character.get", character="ayla")

    assert clock["now"] == 7 * DAY
    assert ayla["sheet"]["hp"]["value"] == 20


def test_a_container_user_with_no_home_needs_only_a_data_folder(tmp_path):
    homeless = "import pwd; pwd.getpwuid = {}.__getitem__; from companion.cli import main; main()"
    command = [sys.executable, "-c", homeless, "campaign", "list", "--json"]

    listed = subprocess.check_output(command, env={"COMPANION_DATA": str(tmp_path)})
    assert json.loads(listed) == []
