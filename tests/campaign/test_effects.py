import pytest

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.pipeline.users import User
from tests.campaign.outbox import TAB, acquire, cards, drain, take
from tests.campaign.rests.party import WIZARD, held, hp, rest_through


@pytest.fixture
def spend(table):
    """Zanna and Bo are ready to spend hit dice. Each one that this spends heals 7."""
    for character in ("zanna", "bo"):
        table.add(character, **WIZARD)
    acquire(table)
    rest = rest_through(table, "zanna", "bo", kind="short")
    drain(table)

    def spend(character="zanna"):
        table.gm("rest.spend_hit_die", rest=rest, character=character, faces=6, dice=[5])
        return table.seq

    return spend


def acknowledge(table, effect, **really):
    change = {**effect["change"], **really}
    table.gm("effects.acknowledge", holder=TAB, applied=[{"id": effect["id"], "change": change}])


def test_a_stale_snapshot_keeps_damage_and_cannot_bring_back_a_spent_die(table, spend):
    spend()

    table.add("zanna", **{**WIZARD, "hp": {"value": 2, "max": 32}})

    assert (hp(table, "zanna"), held(table, "zanna", "hit_dice")) == (2 + 7, {"wizard": 4})


def test_a_snapshot_that_includes_an_effect_does_not_count_it_twice(table, spend):
    spend()
    [effect] = take(table)

    applied = table.sheet("zanna") | {"effects_through": 0}  # Foundry has only its marker
    table.gm("character.sync", character="zanna", sheet=applied, marker=effect["id"])
    assert hp(table, "zanna") == 16

    acknowledge(table, effect)
    acknowledge(table, effect)
    assert hp(table, "zanna") == 16


def test_a_sheet_that_is_read_and_sent_back_is_unchanged_but_for_its_edits(table, spend):
    spend(), spend()
    sheet = table.sheet("zanna")
    sheet["hp"]["value"] = 3

    for _ in range(2):
        table.gm("character.sync", character="zanna", sheet=sheet)
        assert table.sheet("zanna") == sheet

    assert [change["hp"] for change in drain(table)] == [7, 7]
    assert (hp(table, "zanna"), held(table, "zanna", "hit_dice")) == (3, {"wizard": 3})


def test_a_sheet_that_was_read_before_a_die_was_spent_cannot_bring_it_back(table, spend):
    spend()
    stale = table.sheet("zanna")
    spend()

    table.gm("character.sync", character="zanna", sheet=stale)

    assert (hp(table, "zanna"), held(table, "zanna", "hit_dice")) == (9 + 14, {"wizard": 3})


def test_undo_takes_an_effect_out_of_a_sheet_that_was_sent_back(table, spend):
    seq = spend()
    table.gm("character.sync", character="zanna", sheet=table.sheet("zanna"))

    table.gm("history.undo", seq=seq)

    assert (hp(table, "zanna"), held(table, "zanna", "hit_dice")) == (9, {"wizard": 5})


@pytest.mark.parametrize("applied", [False, True])
@pytest.mark.parametrize("which", [0, 1])
def test_a_sheet_that_was_read_before_an_undo_cannot_reverse_it(table, spend, which, applied):
    seqs = spend(), spend()
    if applied:
        drain(table)
    stale = table.sheet("zanna")
    table.gm("history.undo", seq=seqs[which], with_later=True)
    if applied:
        drain(table)

    with table.refused("character.stale_sheet"):
        table.gm("character.sync", character="zanna", sheet=stale)
    table.gm("character.sync", character="zanna", sheet=table.sheet("zanna") | {"gold": 3})

    assert (hp(table, "zanna"), table.sheet("zanna")["gold"]) == (9 + 7 * which, 3)


def test_a_sheet_that_was_read_before_an_undo_is_merged_while_that_waits(table, spend):
    seq = spend()
    drain(table)
    stale = table.sheet("zanna")
    table.gm("history.undo", seq=seq)

    table.gm("character.sync", character="zanna", sheet=stale | {"gold": 3})

    assert (hp(table, "zanna"), table.sheet("zanna")["gold"]) == (9, 3)


def test_a_sheet_cannot_claim_effects_that_are_yet_to_come(table, spend):
    table.add("zanna", **WIZARD, effects_through=10**6)

    spend()
    drain(table)

    assert hp(table, "zanna") == 16


def test_an_effect_is_offered_until_it_is_acknowledged_even_after_a_restart(table, spend):
    spend(), spend()
    first = take(table)

    table.restart()
    assert take(table) == first

    acknowledge(table, first[0])
    assert len(drain(table)) == 1


def test_a_failed_effect_waits_for_the_gm_and_blocks_no_other_actor(table, spend):
    spend(), spend()
    [effect] = take(table)
    table.gm("effects.acknowledge", holder=TAB, failed=[{"id": effect["id"], "reason": "Gone"}])
    spend("bo")

    assert [change["character"] for change in drain(table)] == ["bo"]
    assert table.gm.view["failures"][effect["id"]]["name"] == "Zanna"

    table.gm("effects.retry", effect=effect["id"])
    assert take(table) == [effect]

    table.gm("effects.acknowledge", holder=TAB, failed=[{"id": effect["id"], "reason": "Gone"}])
    table.gm("effects.discard", effect=effect["id"])
    assert (len(drain(table)), hp(table, "zanna")) == (1, 16)


def test_undo_cancels_an_effect_that_was_never_sent(table, spend):
    table.gm("lease.release", holder=TAB)

    table.gm("history.undo", seq=spend())

    assert (drain(table), hp(table, "zanna")) == ([], 9)


@pytest.mark.parametrize("acknowledged_first", [True, False])
def test_a_heal_of_7_that_was_capped_at_2_takes_back_2(table, spend, acknowledged_first):
    seq = spend()
    [effect] = take(table)

    if acknowledged_first:
        acknowledge(table, effect, hp=2)
    table.gm("history.undo", seq=seq)
    acknowledge(table, effect, hp=2)

    [inverse] = drain(table)
    assert (inverse["hp"], inverse["hit_dice"], hp(table, "zanna")) == (-2, {"wizard": 1}, 9)


def test_the_lease_is_handed_on_only_when_released_or_expired(table):
    assert acquire(table, "first")["held"]
    table.real_time = 14
    assert not acquire(table, "second")["held"]
    assert acquire(table, "first")["held"]

    table.real_time = 28
    assert not acquire(table, "second")["held"]

    table.real_time = 30
    assert acquire(table, "second")["held"]
    with table.refused("lease.not_held"):
        table.gm("effects.acknowledge", holder="first")

    table.gm("lease.release", holder="second")
    assert acquire(table, "first")["held"]


def test_a_restart_does_not_hand_the_lease_on(table):
    acquire(table, "first")
    table.real_time = 100

    table.restart()

    assert not acquire(table, "second")["held"]


def test_renewing_the_lease_stores_nothing(table):
    acquire(table)
    before = table.seq

    acquire(table)

    assert table.seq == before


@pytest.mark.parametrize(
    ("world", "reason"),
    [
        ({"id": "another"}, "paused.other_world"),
        ({"epoch": "older"}, "paused.service_restored"),
        ({"applied": 10_000}, "paused.service_restored"),
        ({"applied": 0}, "paused.world_restored"),
    ],
)
@pytest.mark.parametrize(("discard", "applied"), [(True, 0), (False, 1)])
def test_a_world_that_disagrees_pauses_the_outbox(table, spend, world, reason, discard, applied):
    spend()

    lease, pushed = acquire(table, **world), table.gm.heard("work")
    table.gm("check.roll", character="zanna", skill="stealth")
    assert (lease["paused"]["key"], lease["effects"], lease["cards"]) == (reason, [], [])
    assert table.gm.heard("work") == pushed

    # The module records a fresh start before it resumes, and another tab may show it first.
    assert acquire(table, id=world.get("id", "world"), applied=0)["paused"]["key"] == reason

    table.gm("effects.resume", world={"id": "world", "time": table.now}, discard=discard)
    assert len(drain(table)) == applied


@pytest.mark.parametrize("world", [{"id": "another"}, {"epoch": "older"}, {"applied": 0}])
def test_the_pause_does_not_wait_for_the_lease_of_a_tab_that_has_gone(table, spend, world):
    table.restart()

    lease = acquire(table, "second", **world)

    assert not lease["held"]
    assert lease["paused"]


def test_another_world_is_turned_away_while_the_campaigns_own_is_open(table, spend):
    with table.refused("lease.other_world"):
        acquire(table, "second", id="another")

    assert not acquire(table, "second", applied=0)["paused"]  # It may be a moment behind.
    assert not acquire(table)["paused"]


def test_players_are_told_of_a_pause_and_not_of_what_waits(table, spend):
    ann = table.player("ann")
    spend()

    acquire(table, epoch="older")
    assert ann.view["campaign"]["foundry"].keys() == {"paused"}
    assert ann.view["campaign"]["foundry"]["paused"]["key"] == "paused.for_players"

    table.gm("effects.resume", world={"id": "world", "time": table.now}, discard=False)
    assert "foundry" not in ann.view["campaign"]


def test_after_a_long_absence_only_recent_cards_are_posted_and_only_once(table):
    table.add("zanna")
    acquire(table)
    for _ in range(25):
        table.gm("check.roll", character="zanna", skill="stealth")

    assert [card["seq"] for card in cards(table)] == list(range(table.seq - 19, table.seq + 1))

    table.gm("lease.release", holder=TAB, cards_through=table.seq)
    assert cards(table) == []


def test_the_holder_is_pushed_each_effect_once_and_the_next_when_it_acknowledges(table, spend):
    table.gm.frames.clear()
    first, second = spend(), spend()
    table.gm("check.roll", character="bo", skill="stealth")

    def pushed(what):
        return [each["seq"] for work in table.gm.heard("work") for each in work[what]]

    assert (pushed("effects"), pushed("cards")) == ([first], [table.seq])

    [effect] = table.gm.heard("work")[0]["effects"]
    acknowledge(table, effect)
    assert pushed("effects") == [first, second]

    [effect] = table.gm.heard("work")[-1]["effects"]
    table.gm("effects.acknowledge", holder=TAB, failed=[{"id": effect["id"], "reason": "Gone"}])
    table.gm("effects.retry", effect=effect["id"])
    assert pushed("effects") == [first, second, second]


@pytest.mark.parametrize("how", ["released", "expired", "disconnected"])
def test_nothing_is_pushed_to_a_tab_that_no_longer_has_the_lease(table, spend, how):
    other = table.seat(User("second gm", "gm"))
    if how == "released":
        table.gm("lease.release", holder=TAB)
    table.real_time += 16 * (how == "expired")
    if how == "disconnected":
        table.restart()
    table.gm.frames.clear()

    spend()

    assert table.gm.heard("work") == other.heard("work") == []


def test_cards_hold_only_what_everyone_may_know(table):
    table.add("zanna", unhandled=["Star Sickness"])
    acquire(table)
    rest_through(table, "zanna")

    for posted in map(str, (table.gm.heard("work"), cards(table))):
        assert "rest.finished.long" in posted
        assert "Star Sickness" not in posted


def test_resuming_says_that_it_moves_the_clock(table):
    acquire(table)
    table.gm("effects.resume", world={"id": "world", "time": 9_000}, discard=False)

    moved = table.gm.outcomes[-1]["reports"][-1]
    assert moved["text"]["values"] == {"before": {"moment": 0}, "now": {"moment": 9_000}}
    assert (table.now, moved["audience"]["notify"]) == (9_000, "all")


@pytest.mark.parametrize("on_resuming", [True, False])
def test_a_player_is_told_when_a_change_to_their_sheet_is_discarded(table, spend, on_resuming):
    ann, ben = table.player("ann"), table.player("ben")
    table.add("zanna", **WIZARD, owners=["ann"])
    spend(), spend()

    if on_resuming:
        table.gm("effects.resume", world={"id": "world", "time": table.now}, discard=True)
    else:
        [effect] = take(table)
        table.gm("effects.acknowledge", holder=TAB, failed=[{"id": effect["id"], "reason": "Gone"}])
        table.gm("effects.discard", effect=effect["id"])

    [told] = ann.outcomes[-1]["reports"]
    assert told["text"] == {"key": "effect.discarded", "values": {"name": "Zanna"}}
    assert told["audience"]["notify"] == "others"
    assert "effect.discarded" not in str(ben.outcomes)


def come_back_as(table, *claims):
    """A world says each of these in turn, and then resumes as the module does."""
    for claim in claims:
        epoch = acquire(table, **claim)["epoch"]
    world = {"id": claims[-1].get("id", "world"), "epoch": epoch, "applied": 0}
    acquire(table, **world)
    table.gm("effects.resume", world=world | {"time": table.now}, discard=False)


@pytest.mark.parametrize(
    ("returns", "taken_back"),
    [
        ([[{"applied": 0}]], ["arcana"]),
        ([[{"applied": 0, "epoch": "older"}]], ["arcana"]),
        ([[{"applied": 0, "id": "copy"}]], ["arcana"]),
        ([[{"applied": 1, "epoch": "older"}, {"applied": 0, "epoch": "older"}]], ["arcana"]),
        ([[{"applied": 0, "id": "copy"}], [{"applied": 1}]], ["arcana", "history"]),
        ([[{"applied": 0}], [{"applied": 1}]], ["arcana", "history"]),
        ([[{"applied": 0}], [{"applied": 0, "id": "copy"}]], ["arcana"]),
    ],
)
def test_undo_takes_nothing_from_a_sheet_that_lost_the_change_in_a_restore(
    table, returns, taken_back
):
    """Each claim's `applied` is the place of the last of two grants that its world has."""
    table.add("ann")
    acquire(table)
    seqs = []
    for skill in ("arcana", "history"):
        table.gm("skill.grant", character="ann", skill=skill, multiplier=1)
        seqs.append(table.seq)
        drain(table)
    for claims in returns:
        come_back_as(table, *(each | {"applied": seqs[each["applied"]]} for each in claims))

    for seq in seqs:
        table.gm("history.undo", seq=seq)

    waiting = outbox.waiting(table.campaign.state)
    assert [each.change.skills for each in waiting] == [{skill: -1} for skill in taken_back]
