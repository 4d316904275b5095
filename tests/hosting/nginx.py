"""A real nginx on a free loopback port."""

import os
import shutil
import socket
import subprocess
from contextlib import asynccontextmanager

from tests.waiting import eventually

SETTINGS = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
    scgi_temp_path .;
    {http}
}}
"""


@asynccontextmanager
async def nginx(folder, port, http):
    """Run it with `http` as the inside of its http block, which must listen on `port`."""
    with _running(folder, http) as process:
        try:
            await eventually(lambda: _listening(port), despite=ConnectionError)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def _running(folder, http):
    program = shutil.which("nginx", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
    assert program, "The tests need nginx. `make test` installs it."
    (folder := folder / "nginx").mkdir()
    (folder / "nginx.conf").write_text(SETTINGS.format(http=http))
    return subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])


def _listening(port):
    with socket.create_connection(("127.0.0.1", port)):
        return True
