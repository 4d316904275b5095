"""Long work leaves the event loop, and grows no faster than the job. It is counted, not timed."""

import asyncio
import threading
from dataclasses import replace

import pytest
from pydantic import ValidationError

from companion.campaign.engine.pipeline import time_slice
from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.campaign.engine.pipeline.request import Request, errors_in
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.rules.fields import YEAR
from tests.table import DAY, Table, as_sent


def test_a_command_that_overruns_goes_on_in_a_thread_with_the_same_dice(table, monkeypatch):
    table.add("ann")
    roll, loop_was_free = COMMANDS["check.roll"], threading.Event()

    def slow(tx, args):
        result = roll.handler(tx, args)
        if threading.current_thread() is threading.main_thread():
            tx.deadline = 0
        else:
            loop.call_soon_threadsafe(loop_was_free.set)
            assert loop_was_free.wait(10)
        return result

    async def running_loop():
        return asyncio.get_running_loop()

    loop = table.run(running_loop())
    monkeypatch.setitem(COMMANDS, "check.roll", replace(roll, handler=slow))
    table.dice.next += [17, 3]
    request = Request(table.gm.user, "slow", "check.roll", {"character": "ann", "ability": "str"})

    assert as_sent(table.execute(request).result)["total"] == 17
    assert loop_was_free.is_set()
    assert len(table.gm.outcomes) == 1


def test_with_no_time_on_the_loop_commands_and_views_are_still_right(table, monkeypatch):
    monkeypatch.setattr(time_slice, "SLICE_SECONDS", -1)
    table.add("ann", hp={"value": 1, "max": 9})
    ann = table.player("ann_player")

    assert ann("check.roll", character="ann", ability="str")["total"] in range(1, 21)
    assert table.gm("check.roll", character="ann", ability="str", dice=[8])["total"] == 8
    table.gm("rest.start", characters=["ann"], kind="long", site="inn")
    table.gm("clock.advance", seconds=DAY)

    assert table.sheet("ann")["hp"]["value"] == 9
    table.check_views()


def test_ten_times_the_students_is_ten_times_the_work(tmp_path, monkeypatch):
    monkeypatch.setattr(time_slice, "SLICE_SECONDS", time_slice.NO_DEADLINE)
    get, reads = Transaction.get, []

    def work(students):
        with Table(tmp_path / str(students)) as table, monkeypatch.context() as counting:
            for number in range(students):
                table.add(student := f"student{number}", gold=10_000)
                table.gm("language.study", character=student)
                table.gm("clock.advance", seconds=60)  # so that no two days end together
            reads.clear()
            counting.setattr(Transaction, "get", lambda *args: reads.append(1) or get(*args))
            table.gm("clock.advance", seconds=YEAR)
            counting.undo()
            assert table.get(student)["language_points"] == 1
        return len(reads)

    assert work(30) <= 11 * work(3)


@pytest.mark.parametrize(
    ("name", "args"),
    [
        ("history.get", {"seqs": (-1,) * 20_000}),
        ("honor.end_adventure", {"adventure": "Voyage", "changes": (None,) * 20_000}),
        ("check.request", {"characters": (7,) * 20_000}),
    ],
)
def test_a_list_stops_at_its_first_mistake(table, name, args):
    with pytest.raises(ValidationError) as error:
        COMMANDS[name].arguments(**args)
    assert error.value.error_count() <= 2
    assert len(errors_in(error.value)) == 1


def test_countless_mistakes_are_counted_and_not_listed(table):
    with table.refused("rules.mistaken") as refusal:
        table.gm("rules.load", toml="".join(f"key{number} = 1\n" for number in range(5_000)))
    assert refusal.value.text.values["mistakes"][0].values == {"count": 5_000}
