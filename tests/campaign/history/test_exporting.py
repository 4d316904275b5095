import csv
import io

import pytest
from markdown_it import MarkdownIt

from companion.campaign.history import exporting
from tests.table import DAY, HOUR

TROUBLE = [
    '=HYPERLINK("http://evil.test","x")',
    "@SUM(A1) | +1",
    "-2+3 <img src=x onerror=alert(1)> &amp;",
    "**a** _b_ `c` ~~d~~ [e](f) ![g](h) \\| <http://evil.test>",
]


def exported(seat, **search):
    parts = [seat("history.export", **search)]
    while parts[-1]["older"]:
        parts.append(seat("history.export", before=parts[-1]["older"], **search))
    return "".join(part["text"] for part in parts)


def rows(seat, **search):
    return list(csv.DictReader(io.StringIO(exported(seat, format="csv", **search), newline="")))


def test_a_row_has_its_day_and_its_working(table, monkeypatch):
    monkeypatch.setattr(exporting, "MOST_IN_PAGE", 2)
    table.add("zanna", abilities={"dex": 16})
    table.gm("clock.advance", seconds=DAY + 2 * HOUR)
    table.gm(
        "check.roll", character="zanna", skill="stealth", dc=15, mode="advantage", dice=[4, 12]
    )
    table.gm("history.undo", seq=table.seq)

    undo, check, advance = rows(table.gm)

    assert (check["Undone"], undo["Undone"]) == ("yes", "")
    assert check["When"] == "2 January, year 0, 02:00"
    assert check["Rolls"].endswith(
        ": 15 (d20 4 dropped, d20 12, Dexterity +3) against DC 15, a success"
    )
    assert advance["What happened"].endswith("1 day 2 hours, to 2 January, year 0, 02:00")


def test_a_player_exports_only_what_they_may_read(table):
    table.add("zanna")
    table.gm("check.roll", character="zanna", skill="stealth", visibility="blind")

    assert (len(rows(table.gm)), rows(table.player("zanna_player"))) == (1, [])


@pytest.mark.parametrize("name", TROUBLE)
def test_a_name_and_a_line_stay_text(table, name):
    table.add("zanna", name=name)
    table.gm("check.roll", character="zanna", skill="stealth", justification=f"x\n# {name}")

    [row] = rows(table.gm)
    assert row["What happened"].startswith(name if name[0] == "*" else f"'{name}")

    tokens = MarkdownIt("js-default", {"html": True}).parse(exported(table.gm, format="markdown"))
    cells = [token.children for token in tokens if token.type == "inline"]
    assert len(cells) == 2 * len(exporting.HEADINGS)
    assert {part.type for cell in cells for part in cell} == {"text"}
    assert cells[len(exporting.HEADINGS) + 2][0].content.startswith(name)
