"""What each user may call a creature or a vehicle whose name, or presence, is the GM's secret.

Such a name is a `Disguised` string, which reads as what the players call it. So a rule, a view or
a refusal that simply uses a name gives nothing away. The real one must be asked for.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Raw
from msgspec.json import Encoder
from pydantic_core import to_json

from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.formats.english import template
from companion.campaign.engine.pipeline.users import User
from companion.rules.disguise import Disguised
from companion.rules.report import Audience, Report
from companion.rules.text import Text


def disguised(real: str, token_name: str | None = None, *, hidden: bool = False) -> Disguised:
    """The name on a token, or "Someone" while the players do not know that it is there."""
    return Disguised(real, template("someone") if hidden else token_name or real, hidden=hidden)


def name_for(user: User, name: str) -> str | None:
    """What a user may call whatever has this name, or None if they may not know of it."""
    if not isinstance(name, Disguised):
        return name
    if user.is_gm:
        return name.real
    return None if name.hidden else str(name)


def encoded_for(user: User, value: object) -> bytes:
    """A result or a view as JSON. In a GM's, each name is the real one, except in a record."""
    return _for_a_gm(value) if user.is_gm else encoded(value)


def _as_a_gm_reads(value: object) -> str | Raw:
    """A record, such as an outcome, is left as it is, since the GM's tab may post it in chat."""
    if isinstance(value, Disguised):
        return value.real
    is_veiled = isinstance(value, Text) and _names_in(value)
    return Raw(to_json(_real(value) if is_veiled else value))


_for_a_gm = Encoder(enc_hook=_as_a_gm_reads).encode


def with_real_names(said: Text) -> Text:
    """For what only a GM is sent."""
    return Text(key=said.key, values={key: _real(each) for key, each in said.values.items()})


def discreetly(reports: Iterable[Report]) -> Iterator[Report]:
    """The reports as they are told. What names a hidden creature goes to the GM alone."""
    for report in reports:
        said = (report.text, *report.details, *[roll.label for roll in report.rolls])
        if not _names_in(*said):
            yield report
        elif _is_for_gm(report) or not (headline := _without_hidden(report.text)):
            yield from _for_gm(report)
        elif _names_hidden(*said):
            details = tuple(filter(None, map(_without_hidden, report.details)))
            rolls = tuple(roll for roll in report.rolls if not _names_hidden(roll.label))
            yield report.but(text=headline, details=details, rolls=rolls)
            yield from _for_gm(
                report.but(
                    details=tuple(each for each in report.details if each not in details),
                    rolls=tuple(each for each in report.rolls if each not in rolls),
                )
            )
        else:
            yield report


def _is_for_gm(report: Report) -> bool:
    return report.audience is not None and not report.audience.users


def _for_gm(report: Report) -> Iterator[Report]:
    if report.audience is None or report.audience.gm:
        yield report.but(
            text=with_real_names(report.text),
            details=tuple(map(with_real_names, report.details)),
            rolls=tuple(roll.but(label=with_real_names(roll.label)) for roll in report.rolls),
            audience=(report.audience or Audience()).but(users=()),
        )


def _names_in(*values: Any) -> list[Disguised]:
    """Those that are anywhere within these values."""
    found, within = [], list(values)
    for value in within:
        kind = type(value)
        if kind is Text:
            within += value.values.values()
        elif kind is list or kind is tuple:
            within += value
        elif kind is Disguised:
            found.append(value)
    return found


def _names_hidden(*values: Any) -> bool:
    return any(name.hidden for name in _names_in(*values))


def _real(value: Any) -> Any:
    if isinstance(value, Text):
        return with_real_names(value)
    if isinstance(value, list | tuple):
        return [_real(each) for each in value]
    return value.real if isinstance(value, Disguised) else value


def _without_hidden(said: Text) -> Text | None:
    """Hidden creatures are left out of lists. None if it cannot be said without one."""
    values = {}
    for key, value in said.values.items():
        if not _names_hidden(value):
            values[key] = value
        elif isinstance(value, list | tuple) and (
            others := [each for each in value if not _names_hidden(each)]
        ):
            values[key] = others
        else:
            return None
    return Text(key=said.key, values=values)
