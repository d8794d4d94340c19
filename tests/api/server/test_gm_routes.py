SCENARIO = {
    "map": {"width": 6, "height": 6, "doors": {"vault": {"at": [3, 0, 3, 1], "locked": True}}},
    "templates": {"wolf": {"weapons": ["knife"]}},
    "combatants": {
        "vex": {"side": "crew", "player": "alice", "position": [2, 0], "weapons": ["beretta-92f"]},
        "guard": {"side": "station", "position": [0, 3], "health": 50},
    },
}


def test_the_gm_alone_is_told_what_can_be_brought_in_and_set(worker):
    fight, tokens = worker.create(SCENARIO)
    catalog = worker.get(fight, "catalog", tokens["gm"])
    assert "wolf" in set(catalog["templates"]) - set(catalog["bestiary"])
    assert "goblin" in catalog["bestiary"]
    assert "prone" in catalog["conditions"]
    assert catalog["players"] == ["alice"]
    settable = worker.get(fight, "settable?combatant=vex", tokens["gm"])
    assert "hit_points" in settable["own"]
    assert "defense" not in settable["own"]
    assert "loaded" in settable["weapon"]["beretta-92f"]
    for route in ("catalog", "settable?combatant=vex"):
        assert worker.get(fight, route, tokens["alice"])["code"] == "gm-only"


def test_the_gm_alone_sees_a_lock(worker):
    fight, tokens = worker.create(SCENARIO)
    gm, alice = (worker.get(fight, "view", tokens[each])["view"] for each in ("gm", "alice"))
    assert gm["map"]["doors"]["vault"]["locked"]
    assert "locked" not in alice["map"]["doors"]["vault"]


def test_the_steps_that_stand_leave_out_what_was_undone(worker):
    fight, _ = worker.create(SCENARIO)
    for amount in (1, 2, 3):
        worker.hurt(fight, amount=amount)
    for name in ("undo", "undo", "redo"):
        worker.post(fight, "commands", {"do": name})
    listed = worker.get(fight, "steps?standing=true")["steps"]
    assert [(each["step"], each["command"]["amount"]) for each in listed] == [(1, 1), (2, 2)]
