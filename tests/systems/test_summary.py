from scripted_hits import rest, spar, wound


def test_a_long_rest_is_summed_up_and_a_short_one_told_in_full():
    long, short = spar(), spar()
    for table in (long, short):
        wound(table, 510 + 60)
    healed = rest(long, "10 days").one("healed", pool="hit-points")
    assert (healed["amount"], healed["left"]) == (10, 450)
    assert [each["amount"] for each in rest(short, "3 days").all("healed", pool="hit-points")] == [
        1
    ] * 3


def test_checks_that_recur_are_counted():
    table = spar(bob={"hit_points": 20, "health": 1})
    wound(table, 11 + 20)
    faces = {"bob.fortitude": [2, 2, 2, 2, 20]}
    events = table.do("pass-time", duration="5 rounds", dice=faces)
    assert events.one("check-rolled")["faces"] == [20]
    assert (events.one("recurred")["times"], events.one("recurred")["passes"]) == (5, 1)
    assert events.one("damaged")["amount"] == 4


def test_the_acting_combatant_has_its_actions_back():
    table = spar()
    table.do("attack", "ann", target="bob", dice={"attack": [2]})
    table.do("pass-time", duration="1 round")
    assert table.do("attack", "ann", target="bob", dice={"attack": [2]}).one("attack-rolled")
