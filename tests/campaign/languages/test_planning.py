from tests.campaign.languages.party import add, held, standing

FAE = [{"language": "sylvan", "rank": "fluent"}, {"language": "elvish", "rank": "fluent"}]


def test_varia_learns_elvish_first(table):
    varia = add(table, "varia", "orc", points=15)
    plan = varia("language.plan", wishes=FAE)
    assert [(step["language"], step["points"]) for step in plan["steps"]] == [
        ("elvish", 10),
        ("sylvan", 6),
    ]
    assert (plan["points"], plan["as_listed"]) == (16, 21)

    with table.refused("language.not_enough_points"):
        varia("language.follow_plan", wishes=FAE)
    table.gm("language.award", character="varia", points=1)
    varia("language.follow_plan", wishes=FAE)
    assert (standing(table, "varia", "sylvan")[0], held(table, "varia")) == ("fluent", 0)


def test_a_wish_that_cannot_come_true_is_refused(table):
    ann = add(table, "ann")
    table.gm("rules.load", toml="languages.options.low_complexity = true")
    for language, code in (
        ("common", "beyond"),
        ("khalkos", "needs_leave"),
        ("klingon", "unknown"),
    ):
        with table.refused(f"language.{code}"):
            ann("language.plan", wishes=[{"language": language, "rank": "fluent"}])
