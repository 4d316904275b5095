"""No two organizations have one name, whatever is undone."""

import pytest

from tests.campaign.organizations.guild import CHARTER, found, known


@pytest.mark.parametrize("rules", ["", "subjects.organizations = false"])
@pytest.mark.parametrize(
    ("command", "args"),
    [("organization.remove", {}), ("organization.edit", {"charter": {"name": "The Snuffers"}})],
)
def test_undo_gives_back_no_name_that_another_has_taken(table, command, args, rules):
    first = found(table)
    table.gm(command, organization=first, **args)
    freed = table.seq
    second = found(table, name=CHARTER["name"].upper())
    table.gm("rules.load", toml=rules)

    with table.refused("organization.name_in_the_way"):
        table.gm("history.undo", seq=freed)

    table.gm("rules.load", toml="")
    table.gm("organization.edit", organization=second, charter={"name": "The Chandlers"})
    table.gm("history.undo", seq=freed)
    assert {each["charter"]["name"] for each in known(table.gm)} == {
        "The Lamplighters",
        "The Chandlers",
    }
