import json

import pytest
from typer.testing import CliRunner

from companion.cli.app import app


class CommandLine:
    """Runs subcommands in this process, on one data folder."""

    def __init__(self, data):
        self.data = data

    def run(self, *args):
        return CliRunner().invoke(
            app,
            [str(each) for each in args],
            env={"COMPANION_DATA": str(self.data)},
            catch_exceptions=False,
        )

    def __call__(self, *args):
        return json.loads(self.run(*args, "--json").stdout)

    def refusal(self, *args):
        stopped = self.run(*args)
        assert stopped.exit_code == 1
        return stopped.stderr


@pytest.fixture
def companion(tmp_path):
    """The command line, on the data folder that `service` uses."""
    return CommandLine(tmp_path / "data")
