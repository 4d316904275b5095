"""The database's tables. `migrations/` builds them, and a test holds the two in step."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

campaigns = Table(
    "campaigns",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("epoch", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

# A campaign's state as it stands, so that loading never replays rules.
entities = Table(
    "entities",
    metadata,
    Column("campaign", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

# One row for each committed command. The primary key stops a stale owner from writing, and the
# unique key stops a command from running twice.
log = Table(
    "log",
    metadata,
    Column("campaign", Text, primary_key=True),
    Column("seq", BigInteger, primary_key=True, autoincrement=False),
    Column("sender", Text, nullable=False),
    Column("command_id", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("result", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("told", Boolean, nullable=False),
    Column("journal", Text),
    Column("undone_by", BigInteger),
    UniqueConstraint("campaign", "sender", "command_id", name="one_run_for_each_command"),
)

# Which commands changed or relied on which entities, so that undo can find what depends on what.
touches = Table(
    "touches",
    metadata,
    Column("campaign", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("seq", BigInteger, primary_key=True, autoincrement=False),
)

# The log's index: for each term and each full block of outcomes, a bit for each that has the term.
postings = Table(
    "postings",
    metadata,
    Column("campaign", Text, primary_key=True),
    Column("term", Text, primary_key=True),
    Column("block", BigInteger, primary_key=True, autoincrement=False),
    Column("bits", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

# What an effect really changed in Foundry, where that differs from what was asked.
receipts = Table(
    "receipts",
    metadata,
    Column("campaign", Text, primary_key=True),
    Column("effect", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("campaign", Text, nullable=False),
    Column("holder", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("revoked", Boolean, nullable=False),
    Index("tokens_by_campaign", "campaign"),
)

pairing_codes = Table(
    "pairing_codes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("campaign", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)

CREDENTIALS = (tokens, pairing_codes)
"""Never exported or restored. Every other table is, by its `campaign` column."""
