def test_what_could_not_be_loaded_again_is_never_stored(table):
    table.add("ann", hp={"value": 1, "max": 9})
    stay = {"characters": ["ann"], "kind": "long", "site": "inn", "benefit": {"temp_hp": 5}}
    table.gm("rest.advance", rest=table.gm("rest.start", **stay)["rest"], until="end")

    with table.refused("command.out_of_bounds"):  # the inn's 5 are still on their way
        table.add("ann", hp={"value": 1, "max": 9, "temp": 1_000_000})

    table.restart()
    assert table.sheet("ann")["hp"]["temp"] == 5
