from companion.campaign.engine.pipeline.randomness import SystemDice, new_id


def test_a_die_shows_each_of_its_faces_and_no_other():
    assert {SystemDice().roll(4) for _ in range(1_000)} == {1, 2, 3, 4}


def test_ids_are_distinct_and_fit_for_foundry():
    ids = {new_id() for _ in range(2_000)}

    assert len(ids) == 2_000
    assert all(len(each) == 16 and each.isalnum() for each in ids)
