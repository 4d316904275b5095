from companion.rules.names import in_order


def test_names_sort_by_their_numbers_and_without_case():
    names = ["Guard 10", "zed", "Guard 2", "7 Bells", "Émile"]

    assert sorted(names, key=in_order) == ["7 Bells", "Émile", "Guard 2", "Guard 10", "zed"]
