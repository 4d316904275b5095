"""JSON as the service writes it, for the wire and for the disk."""

from msgspec.json import Encoder
from pydantic_core import to_jsonable_python

from companion.rules.record import Record


def _plain(value: object) -> object:
    return value.as_dict() if isinstance(value, Record) else to_jsonable_python(value)


encoded = Encoder(enc_hook=_plain).encode
