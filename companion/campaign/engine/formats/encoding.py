"""JSON as the service writes it, for the wire and for the disk."""

from msgspec import Raw
from msgspec.json import Encoder
from pydantic_core import to_json

encoded = Encoder(enc_hook=lambda record: Raw(to_json(record))).encode
