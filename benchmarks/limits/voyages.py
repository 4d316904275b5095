"""The longest voyage, with the largest company."""

from benchmarks.limits.sizes import FIRST, NAME, heroes, party, prose
from benchmarks.party import CAR
from benchmarks.script import Script, gm
from companion.rules.fields import YEAR

_SHIP = {"vehicle": "ship"}


def long_voyage(size: int) -> Script:
    """Everyone eats every day, so the work is the company times the days. Each grows by itself."""
    return _voyage(company=100, days=10 * size)


def large_company(size: int) -> Script:
    return _voyage(company=size, days=100)


def _voyage(company: int, days: int) -> Script:
    yield from party(company, supply={"loose": 20}, tracks={"fatigue": 0})
    figures = {"terrain": "water", "hp": 1_000_000, "journey_speed": 1}
    room = {"passengers": company, "supply": 1_000_000}
    yield gm("vehicle.create", **_SHIP, name=NAME, **CAR | figures, capacity=room)
    yield gm("vehicle.board", **_SHIP, **FIRST, station="driver")
    for character in heroes(company)[1:]:
        yield gm("vehicle.board", **_SHIP, character=character, station="passenger")
    yield gm("vehicle.load", **_SHIP, supply=company * days * 4 // 5)
    plan = {**_SHIP, "destination": NAME, "miles": 14 * days, "duties": {"fisher": heroes(2)[1]}}
    yield gm("voyage.preview", **plan)
    started = yield gm("voyage.start", **plan)
    yield gm("voyage.assign", **started, **FIRST, duty="lookout")
    yield gm("voyage.forecast", **started)
    yield gm("rules.change", edits=[{"path": ["voyages", "event_from"], "value": 1}])
    yield gm("voyage.sail", **started)
    yield gm("voyage.reveal", **started, day=1, note=prose(days // 10))
    yield gm("rules.change", edits=[{"path": ["voyages", "event_from"], "value": 21}])
    yield gm("voyage.sail", **started, weather="medium")
    yield gm("voyage.pause", **started)
    yield gm("clock.advance", seconds=YEAR * days // 10_000)
    yield gm("voyage.log", **started)
    yield gm("voyage.export", **started)
    yield gm("voyage.end", **started)
    yield gm("voyage.remove", **started)
