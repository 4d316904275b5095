"""Good input with one thing wrong gets further than noise does."""

import signal
from contextlib import contextmanager
from copy import deepcopy

import psutil

CPU_SECONDS = 3
MEMORY_BYTES = 1024**3

NUMBERS = (0, -1, 1, 0.5, 99, 1_000, 10**6, -(10**6), 2**31, 2**53, -(2**53), 10**30, 1e308, 1e-300)
WORDS = ("", " ", "\0", "{x}", "🎲" * 200, "x" * 9_000, "ann", "campaign", "time", "__class__")
FORMULAS = ("1000d999", "0d6", "-1d4", "9999999", "-9999999", "1d1" + "+1d999" * 30, "1d0", "½d٦")
ODDITIES = (True, False, [], {}, [[]], {"": {}})
SCRAPS = (*"\"',;\t\n\r\0()[]{}=.-+d/", "9" * 400, "1e999", "nan", "1/0", '"' * 999, "[" * 999)


def mangled(value, chance):
    """A copy of JSON with one part replaced, dropped or repeated."""
    value = deepcopy(value)
    if not (places := list(_places(value))):
        return {chance.choice(WORDS): chance.choice(ODDITIES)}
    holder, key = chance.choice(places)
    old = holder[key]
    if chance.one_in(12):
        del holder[key]
    elif chance.one_in(8):
        holder[key] = chance.choice(ODDITIES + NUMBERS + WORDS + (None,) * isinstance(holder, dict))
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, int | float):
        holder[key] = chance.choice(NUMBERS)
    elif isinstance(old, str):
        holder[key] = chance.choice(FORMULAS if any(map(str.isdigit, old[:1])) else WORDS)
    else:
        holder[key] = old * chance.choice([0, 2, 50]) if isinstance(old, list) else {}
    return value


def garbled(text, chance):
    """Text with a few stretches replaced."""
    for _ in range(chance.randint(1, 3)):
        start = chance.randint(0, len(text))
        scrap = chance.choice([*SCRAPS, *FORMULAS, *map(str, NUMBERS), ""])
        text = text[:start] + scrap + text[start + chance.randint(0, 4) :]
    return text


class TooCostly(BaseException):
    """Not an Exception, so that nothing turns it into a refusal."""


@contextmanager
def capped():
    """The cap is on processor time, which a busy machine does not use up."""

    def stop(*_):
        raise TooCostly

    process, handler = psutil.Process(), signal.signal(signal.SIGVTALRM, stop)
    usual = process.rlimit(psutil.RLIMIT_AS)
    process.rlimit(psutil.RLIMIT_AS, (process.memory_info().vms + MEMORY_BYTES, usual[1]))
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)
        process.rlimit(psutil.RLIMIT_AS, usual)


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
