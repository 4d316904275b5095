"""A change is pushed as the entries that it can alter, and no others."""

WHOLE, HURT = {"value": 20, "max": 20}, {"value": 7, "max": 20}


def test_lost_hit_points_push_only_the_entry_that_shows_them(table):
    table.add("ann", hp=WHOLE)
    ann = table.player("ann_player")
    table.gm("rest.start", characters=["ann"], kind="long", site="sea")

    table.add("ann", hp=HURT)

    changes = ann.frames[-1]["changes"]
    assert changes.keys() == {"characters"}
    assert changes["characters"]["ann"]["hp"]["value"] == 7


def test_a_new_score_that_comes_with_a_wound_still_reaches_the_skills(table):
    table.add("ann", hp=WHOLE)
    ann = table.player("ann_player")

    table.add("ann", hp=HURT, abilities={"wis": 16})

    assert ann.view["skills"]["ann"]["skills"]["survival"]["bonus"] == 3


def test_an_entry_built_once_for_the_table_marks_each_players_own_and_odds_are_theirs_alone(table):
    table.add("ann")
    table.add("bo")
    ann, bo = table.player("ann_player"), table.player("bo_player")

    rest = table.gm("rest.start", characters=["ann", "bo"], kind="long", site="sea")["rest"]

    for seat, own in ((ann, {"ann"}), (bo, {"bo"}), (table.gm, {"ann", "bo"})):
        entry, tasks = seat.view["rests"][rest], seat("rest.odds")["rests"][rest]
        assert {who for task in tasks for who in task["odds"]} == own
        assert {each["character"] for each in entry["members"] if each["mine"]} == own


def test_noting_that_cards_were_posted_is_pushed_to_nobody(table):
    table.gm("lease.acquire", holder="tab", world={"id": "coast", "time": 0})
    frames, seq = len(table.gm.frames), table.seq

    table.gm("effects.acknowledge", holder="tab", cards_through=seq)

    assert table.seq == seq + 1
    assert len(table.gm.frames) == frames


def test_an_observer_sees_the_hit_points_of_a_players_character_and_of_no_creature(table):
    bo, cy = table.player("bo_player"), table.player("cy_player")
    table.add("ann", hp=HURT, observers=["bo_player"])
    table.add("ogre", hp=WHOLE, owners=[], observers=["bo_player"])

    assert list(bo.view["characters"]) == ["ann"]
    assert bo.view["characters"]["ann"].keys() == {"id", "name", "mine", "hp"}
    assert bo.view["characters"]["ann"]["hp"]["value"] == 7
    assert "hp" not in cy.view["characters"]["ann"]

    table.add("ann", hp=HURT)
    assert "hp" not in bo.view["characters"]["ann"]


def test_a_resting_characters_skills_are_pushed_only_when_the_penalty_comes_or_goes(table):
    table.add("ann", abilities={"wis": 16})
    ann = table.player("ann_player")
    rest = table.gm("rest.start", characters=["ann"], kind="long", site="sea")["rest"]
    assert ann.view["skills"]["ann"]["skills"]["survival"]["bonus"] == 3 - 4

    table.gm("clock.advance", seconds=3_600)
    assert "skills" not in ann.frames[-1]["changes"]

    table.gm("rest.advance", rest=rest, until="end")
    assert ann.view["skills"]["ann"]["skills"]["survival"]["bonus"] == 3
