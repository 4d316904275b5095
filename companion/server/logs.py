"""The service's log: a line for each event, no secrets, and no line over and over."""

import logging
import re

from aiohttp.http_exceptions import HttpProcessingError

QUIET_SECONDS = 60

_SECRETS = re.compile(
    r"""
      [0-9a-f]{32,}                           # a token, or a set-up link's secret
    | (?<![\w-])[A-Z2-9]{4}-[A-Z2-9]{4}(?![\w-])  # a pairing code
    | (?<=:)[^\s:/]+(?=@)                     # the password in an address
    | (?<=password=)[^\s&]+
    """,
    re.VERBOSE,
)


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(
        RedactingFormatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
    )
    handler.addFilter(RepeatFilter())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("companion").setLevel(level.upper())
    logging.getLogger("aiohttp.server").addFilter(_shorten_bad_requests)


class RedactingFormatter(logging.Formatter):
    """Nothing of ours logs a secret, but a library's error may quote what it was given."""

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return " ".join(super().formatMessage(record).split())

    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub("***", super().format(record))


class RepeatFilter(logging.Filter):
    """An outage fails every command in the same words. Those are said once a minute."""

    def __init__(self) -> None:
        super().__init__()
        self._minute_began = 0.0
        self._said: set[tuple[str, str]] = set()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        if abs(record.created - self._minute_began) > QUIET_SECONDS:
            self._minute_began, self._said = record.created, set()
        words = (record.getMessage(), repr(record.exc_info and record.exc_info[1]))
        new = words not in self._said
        self._said.add(words)
        return new


def _shorten_bad_requests(record: logging.LogRecord) -> bool:
    """aiohttp would quote the request, with a traceback, for anyone who can reach the port."""
    if record.exc_info and isinstance(record.exc_info[1], HttpProcessingError):
        record.msg = "A request was not plain HTTP. Without a proxy, use http://, not https://."
        record.args, record.exc_info = None, None
    return True
