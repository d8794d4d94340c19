from scripted_hits import spar, trackless, wound


def dosed(**bob):
    items = {"tonic": {"doses": 2, "heals": "1d8"}, "rock": {"weight": "1 lb"}}
    table = spar(
        trackless(),
        ann={"items": ["tonic", "rock"]},
        bob={"side": "ann", **bob},
        cy={"position": [5, 6]},
        items=items,
    )
    wound(table, 10, who="ann")
    wound(table, 10)
    return table


def test_a_dose_heals_its_user_for_a_standard_action():
    table = dosed()
    events = table.do("use", "ann", item="tonic", dice={"healing": [6]})
    assert events.one("item-used")["rule"] == "core.drugs"
    assert table["ann"]["health"] == 26
    assert table.refused("use", "ann", item="tonic").code == "no-action"


def test_doses_run_out():
    table = dosed()
    for health in (493, 496):
        table.do("use", "ann", item="tonic", target="bob", dice={"healing": [3]})
        assert table["bob"]["health"] == health
        table.until_turn_of("ann")
    assert table.refused("use", "ann", item="tonic").code == "no-doses"


def test_what_cannot_be_used_or_on_whom():
    table = dosed(position=[7, 5])
    assert table.refused("use", "ann", item="rock").code == "no-doses"
    assert table.refused("use", "ann", item="tonic", target="bob").code == "out-of-reach"
    assert table.refused("use", "ann", item="tonic", target="cy").code == "unwilling"
    wound(table, 100, who="cy")
    assert table.refused("use", "ann", item="tonic", target="cy").code == "dead"
