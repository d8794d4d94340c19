import pytest
from scripted_hits import check_modifiers, spar, swing, trackless, wound

HEALTH, WOUNDS = "modern.health-penalties", "modern.wound-penalties"
ROWS = [(51, 0), (50, -1), (26, -1), (25, -3), (11, -3), (10, -7), (2, -7)]


def worn(left, **tuned):
    table = spar(trackless(add=[HEALTH], tuned=tuned), ann={"health": 100})
    wound(table, 100 - left, who="ann")
    return table


def wounded(left, health=500, **ann):
    rules = trackless("modern.wound-shock", add=[WOUNDS, HEALTH])
    table = spar(rules, ann={"health": 500, "hit_points": 100, **ann}, cy={"side": "ann"})
    wound(table, 510 + 100 - left, who="ann")
    table.do("heal", target="ann", amount=10 + health)
    table.until_turn_of("ann")
    return table


@pytest.mark.parametrize(("left", "penalty"), ROWS)
def test_the_health_rows_add_up(left, penalty):
    table = worn(left)
    assert swing(table).by_rule("attack-rolled").get(HEALTH, 0) == penalty
    assert check_modifiers(table, "ann", save="will").get(HEALTH, 0) == penalty
    assert check_modifiers(table, "ann", skill="spot").get(HEALTH, 0) == penalty


def test_alt_only_the_worst_row_counts():
    table = worn(10, **{f"{HEALTH}.cumulative": False})
    assert swing(table).by_rule("attack-rolled")[HEALTH] == -4


@pytest.mark.parametrize(("left", "squares"), [(26, 12), (25, 6), (11, 6), (10, 3), (1, 1)])
def test_how_far_one_can_move(left, squares):
    table = spar(
        trackless("core.opportunity-attacks", add=[HEALTH]),
        ann={"health": 100},
        map={"width": 30, "height": 30},
    )
    wound(table, 100 - left, who="ann")
    table.refused("move", "ann", to=[5, 6 + squares])
    assert table.do("move", "ann", to=[5, 5 + squares]).all("moved")


def test_at_one_health_one_falls_and_cannot_act_until_healed():
    table = worn(1)
    assert "prone" in table["ann"]["conditions"]
    assert table.refused("attack", "ann", target="bob").rule == HEALTH
    table.do("heal", target="ann", amount=99)
    assert table["ann"]["conditions"] == ["prone"]


@pytest.mark.parametrize(("left", "penalty"), ROWS)
def test_the_wound_rows_add_to_those_for_health(left, penalty):
    modifiers = check_modifiers(wounded(left, health=250), "ann", save="will")
    assert (modifiers.get(WOUNDS, 0), modifiers[HEALTH]) == (penalty, -1)


def test_at_one_hit_point_one_cannot_act():
    assert wounded(1).refused("attack", "ann", target="bob", weapon="unarmed").rule == WOUNDS


def test_a_painkiller_masks_wounds_for_its_duration():
    table = wounded(25, items=["painkillers"])
    events = table.do("use", "ann", item="painkillers")
    assert events.one("condition-gained", condition="pain-masked")["rule"] == "modern.painkillers"
    table.do("pass-time", duration="3599 s")
    assert WOUNDS not in check_modifiers(table, "ann", save="will")
    table.do("pass-time", duration="1 s")
    assert check_modifiers(table, "ann", save="will")[WOUNDS] == -3
    assert table["ann"]["hit_points"] == 25


@pytest.mark.parametrize("pool", ["health", "hit_points"])
@pytest.mark.parametrize(("left", "strikes"), [(2, True), (1, False)])
def test_the_last_point_ends_a_held_attack_too(pool, left, strikes):
    table = spar("modern")
    table.do("hold-action", "ann", target="bob", until="moves", end_turn=True)
    table.do("set-value", target="ann", name=pool, value=left)
    table.do("move", "bob", to=[7, 5], gait="step")
    assert (table.fight.pending is not None) == strikes


@pytest.mark.parametrize("pool", ["health", "hit_points"])
def test_one_who_can_only_crawl_may_still_plan_ahead(pool):
    table = spar("modern", ann={"training": {"simple": 1}})
    table.do("set-value", target="ann", name=pool, value=1)
    assert table.do("declare", "ann", maneuvers=["called-shot"]).all("declaration-made")
    assert table.do("standing-answer", "ann", kind="block", choice="no").all("habits-changed")
