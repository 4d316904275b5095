from collections import Counter

from companion.campaign.engine.pipeline import randomness
from companion.campaign.engine.pipeline.randomness import SystemDice, new_id


def test_each_face_is_given_by_as_many_draws_as_any_other(monkeypatch):
    """2**64 leaves 16 over when divided by 20, so the top 16 draws are thrown again."""
    monkeypatch.setattr(randomness, "_draws", iter([*range(2**64 - 56, 2**64), *range(20)]))

    assert Counter(SystemDice().roll(20) for _ in range(60)) == dict.fromkeys(range(1, 21), 3)


def test_ids_stay_distinct_from_one_batch_of_randomness_to_the_next():
    ids = {new_id() for _ in range(2_000)}

    assert len(ids) == 2_000
    assert all(len(each) == 16 and each.isalnum() for each in ids)
