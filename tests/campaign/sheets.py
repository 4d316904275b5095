"""Random sheets, with something of every kind to spend and regain."""

from hypothesis import strategies as st


def stock(most, **fields):
    fixed = {name: st.just(value) for name, value in {"max": most, **fields}.items()}
    return st.fixed_dictionaries({"value": st.integers(1, most), **fixed})


sheets = st.fixed_dictionaries(
    {
        "abilities": st.fixed_dictionaries({"con": st.integers(3, 20), "wis": st.integers(3, 30)}),
        "gold": st.just(1_000),
        "hp": stock(40, temp=3, raised=5),
        "hit_dice": st.tuples(stock(5, key="monk", faces=8), stock(3, key="wizard", faces=6)),
        "pools": st.tuples(
            stock(4, key="slot1", kind="slot", level=1, recharge="long"),
            stock(5, key="ki", kind="charge", recharge="short"),
            stock(7, key="wand", kind="item", recharge="dawn", regain="1d4"),
        ),
        "tracks": st.fixed_dictionaries({"exhaustion": st.integers(0, 2)}),
        "languages": st.just(["common", "orc"]),
    }
)
