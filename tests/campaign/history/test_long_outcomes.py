"""Outcomes with too many words for the index are found all the same, and only by their readers."""

from sqlalchemy import func, select

from companion.campaign.engine.log import outcome
from companion.store import postings, tables
from tests.campaign.history.test_searching import found, roll


def words(line, count):
    return " ".join(f"w{line}x{number}" for number in range(count))


def test_a_block_saves_only_so_many_terms_and_every_word_is_still_found(table, monkeypatch):
    monkeypatch.setattr(postings, "BLOCK", 32)
    table.add("ann")
    lengths = [1_000] * 5 + [600] * 5 + [400] * 15  # too long, too wordy, and too many for a block
    seqs = [roll(table, "ann", justification=words(n, size)) for n, size in enumerate(lengths)]

    def check():
        for line, seq in enumerate(seqs):
            assert found(table.gm, words=f"w{line}x399 stealth", character="ann") == [seq]
        assert found(table.gm, words="w0x1 w1x1") == found(table.gm, subject="rests") == []
        assert found(table.gm, subject="skills", before=seqs[-1] + 1, limit=3) == seqs[:-4:-1]

    check()
    while table.seq < 33:
        roll(table, "ann")
    table.restart()
    check()
    with table.engine.connect() as connection:
        saved = connection.scalar(select(func.count()).select_from(tables.postings))
    assert 0 < saved <= postings.MOST_IN_BLOCK + 1


def test_a_long_secret_is_found_only_by_those_who_may_read_it(table):
    table.add("ann")
    secret = roll(table, "ann", visibility="gm", justification=words(0, 1_000))

    assert found(table.gm, words="w0x999") == [secret]
    assert found(table.player("stranger"), words="w0x999") == found(table.player("stranger")) == []


def test_an_outcome_that_is_read_in_pieces_is_the_same(table, monkeypatch):
    table.add("ann")
    roll(table, "ann", visibility="gm")
    whole = table.gm("history.list")

    monkeypatch.setattr(outcome, "_MOST_AT_ONCE", 0)
    assert table.gm("history.list") == whole
    assert len(whole["outcomes"]) == 1
