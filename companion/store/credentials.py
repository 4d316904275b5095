"""Tokens and pairing codes. Each is random, shown once, and stored only as a digest."""

import hashlib
import secrets
import time
from typing import Literal, NamedTuple

from companion.store import tables
from companion.store.commit import Insert

Role = Literal["gm", "player"]

CODE_MINUTES = 30
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # none that can be mistaken for another


class Credential(NamedTuple):
    secret: str
    row: Insert


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def token_id(token_digest: str) -> str:
    """What a GM knows a token by. It opens nothing."""
    return token_digest[:16]


def code_digest(typed: str) -> str:
    """A code is the same in any letter case, with or without its dash and spaces."""
    return digest("".join(filter(str.isalnum, typed.upper())))


def new_token(holder: str, role: Role) -> Credential:
    token = secrets.token_hex(32)
    values = {"digest": digest(token), "holder": holder, "role": role}
    row = Insert(tables.tokens, {**values, "created_at": time.time(), "revoked": False})
    return Credential(token, row)


def new_pairing_code() -> Credential:
    code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(2))
    values = {"digest": code_digest(code), "expires_at": time.time() + CODE_MINUTES * 60}
    return Credential(code, Insert(tables.pairing_codes, values))
