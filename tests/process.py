"""The real service, in a process of its own."""

import json
import os
import socket
import subprocess
import sys

from companion.store.credentials import new_pairing_code
from companion.store.database import open_database
from companion.store.directory import Directory
from companion.store.setup import FIRST_CAMPAIGN


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class ServiceProcess:
    def __init__(self, data, program=(sys.executable, "-m", "companion"), **env):
        self.data = data
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.greeting = ""
        self._program = program
        self._env = env
        self._process = None

    def start(self, log=None, **env):
        """Return once the service has printed its greeting, which it does when it is listening."""
        self._process = subprocess.Popen(
            [*self._program, "serve", "--port", str(self.port), "--data", str(self.data)],
            env=self._environment(**env),
            cwd=self.data.parent,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        )
        self.greeting = ""
        for line in self._process.stdout:
            self.greeting += line
            if "For a new pairing code" in line:
                return
        raise RuntimeError(f"The service stopped while starting:\n{self.greeting}")

    def stop(self):
        if self._process:
            self._process.terminate()
            assert self._ended() == 0

    def kill(self):
        self._process.kill()
        self._ended()

    def cli(self, *args):
        """Run a subcommand on the same data, and return what it prints."""
        command = [*self._program, *args, "--data", str(self.data), "--json"]
        printed = subprocess.check_output(command, cwd=self.data.parent, env=self._environment())
        return json.loads(printed)

    def pairing_code(self):
        """What `companion pair` prints, without the second that it takes to start."""
        with open_database(self.data) as engine:
            directory = Directory(engine)
            [campaign] = directory.campaigns()
            return directory.issue(campaign.id, new_pairing_code())

    @property
    def pid(self):
        return self._process.pid

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def _environment(self, **more):
        given = self._env | more
        return os.environ | {name: str(value) for name, value in given.items() if value is not None}

    def _ended(self):
        process, self._process = self._process, None
        process.stdout.close()
        return process.wait(timeout=30)


class Tenancy:
    """A new campaign on a service that other tests have used. It stands in for the service."""

    def __init__(self, service):
        self.url, self.port, self.data = service.url, service.port, service.data
        with open_database(self.data) as engine:
            self._campaign = Directory(engine).create_campaign(FIRST_CAMPAIGN)

    def pairing_code(self):
        with open_database(self.data) as engine:
            return Directory(engine).issue(self._campaign, new_pairing_code())
