import asyncio
import socket

import pytest
from sqlalchemy import insert

from companion.store import tables
from companion.store.database import open_database
from tests.hosting.nginx import nginx
from tests.postgres import PASSWORD
from tests.process import free_port

PROXY = """
server {{
    listen 127.0.0.1:{port};
    location /good/ {{
        proxy_pass {service}/;
        proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection "upgrade";
    }}
    location /no-sockets/ {{ proxy_pass {service}/; }}
    location /foundry/ {{ return 200 "<html>Foundry</html>"; }}
    location /down/ {{ return 502; }}
}}
"""


@pytest.fixture
def silent_port():
    """Ours, but not listening."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield bound.getsockname()[1]


def problems(findings):
    return "\n".join(each["words"] for each in findings if each["level"] == "problem")


async def test_it_tells_a_good_public_address_from_each_kind_of_bad_one(
    service, companion, tmp_path
):
    async def examine(address):
        options = ("--port", service.port, "--public-url", address)
        return await asyncio.to_thread(companion, "doctor", *options)

    await asyncio.to_thread(companion, "backup")
    port = free_port()
    async with nginx(tmp_path, port, PROXY.format(port=port, service=service.url)) as proxy:
        assert {each["level"] for each in await examine(f"{proxy}/good")} == {"ok"}
        assert "WebSockets do not get through" in problems(await examine(f"{proxy}/no-sockets"))
        assert "it is not Companion" in problems(await examine(f"{proxy}/foundry"))
        assert "answers 502" in problems(await examine(f"{proxy}/down"))
        assert "no certificate" in problems(await examine(proxy.replace("http", "https")))


def test_it_makes_nothing_where_there_is_nothing(companion, silent_port):
    examined = companion.run("doctor", "--port", silent_port)

    assert examined.exit_code == 1
    assert "There is no folder" in examined.stdout
    assert "Is Companion running?" in examined.stdout
    assert not companion.data.exists()


def test_it_finds_an_unreadable_campaign_and_a_damaged_file(companion, silent_port):
    made = companion("campaign", "create", "Voyage")
    with open_database(companion.data) as engine, engine.begin() as connection:
        clock = {"kind": "clock", "id": "", "body": '{"now": "noon"}'}
        connection.execute(insert(tables.entities), {"campaign": made["campaign"], **clock})
    assert "Voyage cannot be read (clock.now" in problems(
        companion("doctor", "--port", silent_port)
    )

    with (companion.data / "companion.sqlite3").open("r+b") as file:
        file.seek(3 * 4096)
        file.write(b"\xff" * 4096)
    assert "is damaged" in problems(companion("doctor", "--port", silent_port))


def test_it_finds_a_careless_postgresql_and_never_shows_the_password(
    companion, cluster, silent_port
):
    url = cluster.new_database()
    cluster.execute(f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")

    careless = companion("doctor", "--port", silent_port, "--database-url", url)
    missing = companion(
        "doctor", "--port", silent_port, "--database-url", f"{url}x?password={PASSWORD}"
    )

    assert "synchronous_commit off" in problems(careless)
    assert "does not exist" in problems(missing)
    assert PASSWORD not in str([careless, missing])
