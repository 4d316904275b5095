import json
from pathlib import Path

from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.server.reference import reference
from tests.process import free_port
from tests.test_command_line import companion

REFERENCE = Path(__file__).parents[1] / "docs" / "commands.md"


def test_call_prints_the_result_or_stops_with_the_reason(service):
    made = service.cli("campaign", "create", "Bots")
    env = {f"COMPANION_{name.upper()}": value for name, value in made.items()}

    def call(*args, url=service.url):
        return companion("call", *args, COMPANION_URL=url, **env)

    call("character.sync", "character=bo", 'sheet={"name": "Bo", "abilities": {"dex": 16}}')
    rolled = call("check.roll", "character=bo", "skill=stealth", "dc=15", "--die", 12)
    refused = call("check.roll", "character=cy", "skill=stealth")
    by_number = call("history.list", "words=2024", "limit=5")
    unanswered = call("history.list", url=f"http://127.0.0.1:{free_port()}")

    assert json.loads(rolled.stdout) == {"total": 15, "success": True}
    assert json.loads(by_number.stdout)["outcomes"] == []
    assert (refused.returncode, "(character.unknown)" in refused.stderr) == (1, True)
    assert (unanswered.returncode, "No answer came" in unanswered.stderr) == (1, True)


def test_the_command_reference_is_current():
    advice = "Run: companion commands > docs/commands.md"
    assert REFERENCE.read_text(encoding="utf-8") == reference(), advice


def test_every_command_says_what_it_does_and_who_may_send_it():
    reference()
    unsaid = [
        n for n, each in COMMANDS.items() if not (each.handler.__doc__ and each.allow.__doc__)
    ]
    assert unsaid == []
