import json
import os
import re
import shlex
import subprocess
import sys
from urllib.request import Request, urlopen

import pytest

from companion.cli.options import read_settings
from companion.client import Refused, connect
from companion.invocation import command_line


def companion(*args, **env):
    command = [sys.executable, "-m", "companion", *map(str, args)]
    return subprocess.run(command, env={**os.environ, **env}, capture_output=True, text=True)


def pair(service, code):
    with urlopen(Request(f"{service.url}/pair", json.dumps({"code": code}).encode())) as answer:
        return json.load(answer)


def test_the_first_start_prints_the_modules_address_and_a_code_and_pair_prints_another(service):
    assert f"{service.url}/module.json" in service.greeting

    first = pair(service, re.search(r"Pairing code: (\S+)", service.greeting)[1])
    second = pair(service, service.cli("pair")["code"])

    assert first["campaign"] == second["campaign"]


def test_the_commands_that_it_prints_run_as_shown_with_no_path(service):
    def run_advice(printed, purpose):
        words = shlex.split(re.search(rf"{purpose}, run: (.+)", printed)[1])
        return subprocess.check_output(words, env=os.environ | {"PATH": ""}, text=True)

    code = re.search(r"Pairing code: (\S+)", run_advice(service.greeting, "pairing code"))[1]

    assert pair(service, code)["name"] == "My campaign"
    assert f"{service.url}/#setup=" in run_advice(service.greeting, "set-up link")


def test_advice_names_docker_compose_and_never_a_password(tmp_path):
    in_compose = companion("pair", "--data", tmp_path, COMPANION_COMPOSE_SERVICE="companion")
    read_settings(data=tmp_path / "my data", database_url="postgresql://gm:s@cret@db/campaigns")

    assert "run: docker compose run --rm companion serve" in in_compose.stderr
    assert shlex.split(command_line("pair"))[-4:] == [
        "--data",
        str(tmp_path / "my data"),
        "--database-url",
        "postgresql://gm:PASSWORD@db/campaigns",
    ]


async def test_a_campaign_made_beside_the_service_opens_until_it_is_revoked(service):
    made = service.cli("campaign", "create", "Second Voyage")
    async with connect(service.url, **made) as gm:
        assert await gm.call("clock.advance", seconds=60) == {"now": 60}
        assert gm.state["campaign"]["clock"]["now"] == 60

        service.cli("revoke", "--campaign", "second voyage")
        assert [outcome["command"] async for outcome in gm.outcomes()] == ["clock.advance"]

    with pytest.raises(Refused, match="signed out"):
        async with connect(service.url, **made):
            pass


def test_a_second_service_is_refused_the_database_or_the_port(service, tmp_path):
    same_data = companion("serve", "--data", service.data, "--port", 0)
    same_port = companion("serve", "--data", tmp_path / "other", "--port", service.port)

    assert (same_data.returncode, same_port.returncode) == (1, 1)
    assert "already serving" in same_data.stderr
    assert f"port {service.port}" in same_port.stderr


def test_a_data_folder_that_cannot_be_written_stops_start_up_with_the_remedy(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"

    stopped = companion("serve", COMPANION_DATA=str(folder), XDG_DATA_HOME=str(tmp_path / "home"))

    assert stopped.returncode == 1
    assert re.search(rf"runs as .+ {re.escape(str(folder))} .+ write access", stopped.stderr)
    assert not (tmp_path / "home").exists()


def test_a_wrong_setting_is_named(tmp_path):
    stopped = companion("serve", "--data", tmp_path, COMPANION_RATE_LIMIT="fast")

    assert (stopped.returncode, "COMPANION_RATE_LIMIT" in stopped.stderr) == (1, True)
