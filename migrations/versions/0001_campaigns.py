"""Campaigns, their state and log, and who may enter them."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, LargeBinary, Text, UniqueConstraint

revision = "0001_campaigns"
down_revision = None


def _keys(*names: str) -> list[Column[str]]:
    return [Column(name, Text, primary_key=True) for name in names]


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]


def _seq() -> Column[int]:
    return Column("seq", BigInteger, primary_key=True, autoincrement=False)


def upgrade() -> None:
    op.create_table(
        "campaigns",
        *_keys("id"),
        *_texts("name", "epoch"),
        Column("created_at", Double, nullable=False),
    )
    op.create_table("entities", *_keys("campaign", "kind", "id"), *_texts("body"))
    op.create_table(
        "log",
        *_keys("campaign"),
        _seq(),
        *_texts("sender", "command_id", "fingerprint", "result", "outcome"),
        Column("told", Boolean, nullable=False),
        Column("journal", Text),
        Column("undone_by", BigInteger),
        UniqueConstraint("campaign", "sender", "command_id", name="one_run_for_each_command"),
    )
    op.create_table("touches", *_keys("campaign", "kind", "id"), _seq())
    op.create_table(
        "postings",
        *_keys("campaign", "term"),
        Column("block", BigInteger, primary_key=True, autoincrement=False),
        Column("bits", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table("receipts", *_keys("campaign", "effect"), *_texts("body"))
    op.create_table(
        "tokens",
        *_keys("digest"),
        *_texts("campaign", "holder", "role"),
        Column("created_at", Double, nullable=False),
        Column("revoked", Boolean, nullable=False),
    )
    op.create_index("tokens_by_campaign", "tokens", ["campaign"])
    op.create_table(
        "pairing_codes",
        *_keys("digest"),
        *_texts("campaign"),
        Column("expires_at", Double, nullable=False),
    )
