import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.campaign.engine.entities.house_rules import default_ruleset
from companion.rules.languages.speech import Line
from companion.rules.languages.words import pieces

PROSE = """
When the river drops in late summer you can cross at the old ford, but do not go by night. The
ferryman has a brother who watches the bank for the smugglers, and he will sell your name for a cup
of wine. Take the north road as far as the burned tower, then turn toward the hills and keep the
stream on your left. If anyone asks what you are carrying, say that it is wool for the abbey.
"""
SCRIPTS = [
    "Сокровище спрятано под маяком",
    "宝藏埋在灯塔下面",
    "たからはトウダイの下にある",
    "สมบัติซ่อนอยู่ใต้ประภาคาร",
    "الكنز مخبأ تحت المنارة",
    "खज़ाना मीनार के नीचे है",
    "보물은 등대 아래에 있다",
    "🗝️💰👨‍👩‍👧 4711 ⠞⠗⠑",
]


def heard(words, rank, secret=b"secret", speaker="ann"):
    return Line(words, speaker, "orc", secret, default_ruleset().languages).heard_at(rank)


def understood(words, rank, secret=b"secret"):
    return re.findall(r"\w+", re.sub("«.*?»", " ", heard(words, rank, secret), flags=re.S))


def share(words, rank):
    campaigns = [str(number).encode() for number in range(100)]
    count = sum(len(understood(words, rank, secret)) for secret in campaigns)
    return count / len(campaigns) / len(words.split())


@pytest.mark.parametrize(
    ("rank", "expected"),
    [
        ("non_proficient", 0),
        ("beginner", 0.3),
        ("intermediate", 0.6),
        ("advanced", 0.9),
        ("fluent", 1),
    ],
)
def test_each_rank_gets_about_its_share_of_prose(rank, expected):
    assert share(PROSE, rank) == pytest.approx(expected, abs=0.07 if 0 < expected < 1 else 0)


def test_short_common_words_come_first():
    common, middling = (
        share("the you and with that", "beginner"),
        share("ford wine road bank", "beginner"),
    )
    assert common > middling > share("smugglers ferryman lighthouse treasure", "beginner")


def test_a_word_is_known_or_not_wherever_and_however_it_is_said():
    known = {word.lower() for word in understood(PROSE, "intermediate")}
    for word in re.findall(r"\w+", PROSE):
        assert bool(understood(f"{word.upper()}!", "intermediate")) == (word.lower() in known)


def test_a_higher_rank_forgets_nothing():
    beginner, intermediate = (
        set(understood(PROSE, "beginner")),
        set(understood(PROSE, "intermediate")),
    )
    assert beginner < intermediate < set(understood(PROSE, "advanced"))


@pytest.mark.parametrize("line", SCRIPTS)
def test_any_script_is_hidden(line):
    assert set(heard(line, "non_proficient")) & set(line) <= {" "}


def test_a_script_without_spaces_is_partly_understood():
    line = "".join(map(chr, range(0x4E00, 0x4E00 + 500)))
    assert 250 < len(set(heard(line, "intermediate")) & set(line)) < 350


def test_gibberish_tells_nothing_of_the_words():
    assert len(set(heard("gold " * 50, "non_proficient").split())) > 30
    lengths = [
        len(heard(f"{word} " * 500, "non_proficient")) for word in ("a", "antidisestablishment")
    ]
    assert lengths[0] == pytest.approx(lengths[1], rel=0.1)
    line = "The gold is under the mill"
    versions = [{}, {"secret": b"another"}, {"speaker": "bo"}]
    assert len({heard(line, "non_proficient", **each) for each in versions}) == 3


@given(st.text())
def test_the_non_proficient_keep_only_spaces_and_punctuation(line):
    assert "".join(piece.text for piece in pieces(line)) == line
    assert not any(each.isalnum() and not each.isascii() for each in heard(line, "non_proficient"))
