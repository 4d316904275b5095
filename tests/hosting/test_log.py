import asyncio
import logging
import re

import aiohttp
import pytest

from companion.client import Refused, connect
from companion.server.logs import RedactingFormatter
from companion.store.credentials import new_pairing_code, new_token
from tests.process import ServiceProcess


async def test_the_log_says_who_came_and_what_went_wrong_once_and_holds_no_secret(tmp_path):
    service, log = ServiceProcess(tmp_path / "data"), tmp_path / "log"
    with log.open("w") as file:
        service.start(log=file)
    code, stranger = re.search(r"code: (\S+)", service.greeting)[1], new_token("x", "gm").secret
    try:
        async with aiohttp.ClientSession() as http:
            keys = await (await http.post(f"{service.url}/pair", json={"code": code})).json()
            await http.post(f"{service.url}/pair", json={"code": code})
        async with connect(service.url, keys["campaign"], keys["token"]) as gm:
            invited = await gm.call("user.invite", user="ann")
        for _ in range(3):
            with pytest.raises(Refused):
                async with connect(service.url, keys["campaign"], stranger):
                    pass
        reader, writer = await asyncio.open_connection("127.0.0.1", service.port)
        writer.write(f"GET /?{code} not HTTP\r\n\r\n".encode())
        await reader.read()
        writer.close()
    finally:
        service.stop()

    lines = log.read_text().splitlines()
    assert all(re.match(r"[\d-]{10} [\d:]{8} (INFO|WARNING|ERROR) \w", line) for line in lines)
    for event in (
        "paired with",
        "expired pairing",
        "joined",
        "left",
        "unknown token",
        "plain HTTP",
    ):
        assert sum(event in line for line in lines) == 1
    for secret in (code, stranger, keys["token"], invited["token"]):
        assert secret not in log.read_text()


def test_a_secret_that_an_error_quotes_is_blotted_out(companion):
    token, code = new_token("gm", "gm").secret, new_pairing_code().secret
    link = companion("setup")["link"].partition("#")[2]
    error = ValueError(f"{token}, {code}, {link}, postgresql://gm:swordfish@db?password=swordfish")
    record = logging.makeLogRecord({"msg": "It\nfailed", "exc_info": (ValueError, error, None)})

    assert RedactingFormatter().format(record).splitlines() == [
        "It failed",
        "ValueError: ***, ***, setup=***, postgresql://gm:***@db?password=***",
    ]
