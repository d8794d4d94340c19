import pytest
from patient_care import bleed, clinic, dead, has, wait

ON = "on-life-support"


def support(table, roll=15, **fields):
    return table.do("life-support", "doc", target="pat", dice={"treat-injury": [roll]}, **fields)


def losses(events):
    return {each["ability"]: each["score"] for each in events.all("ability-changed")}


def test_the_dead_decay_every_five_minutes_until_an_ability_is_gone():
    table = dead(pat={"abilities": {"con": 14, "wis": 2}})
    assert not losses(wait(table, "299 s"))
    assert losses(wait(table, "1 s")) == {"constitution": 13, "intelligence": 9, "wisdom": 1}
    wait(table, "299 s")
    assert not has(table, "beyond-revival")
    events = wait(table, "1 s")
    assert events.one("condition-gained")["rule"] == "modern.life-support"
    assert has(table, "beyond-revival")
    assert not losses(wait(table, "1 h"))
    assert table.refused("life-support", "doc", target="pat").code == "beyond-revival"


@pytest.mark.parametrize(("roll", "begun"), [(14, False), (15, True)])
def test_beginning_is_dc_20(roll, begun):
    table = dead()
    support(table, roll)
    assert has(table, ON) == begun
    assert bool(losses(wait(table, "5 min"))) != begun


@pytest.mark.parametrize("con", [14, 15])
def test_the_window_is_seven_minutes_and_the_modifier_at_death(con):
    table = dead(pat={"abilities": {"con": con}})
    wait(table, "9 min")
    support(table, 14)
    wait(table, "1 s")
    assert table.refused("life-support", "doc", target="pat").code == "too-late"


@pytest.mark.parametrize(("transport", "seconds"), [(True, 300), (False, 3600)])
def test_each_period_takes_a_dc_15_check(transport, seconds):
    table = dead()
    support(table, transport=transport)
    assert not wait(table, f"{seconds - 1} s").all("check-rolled")
    wait(table, "1 s", doc_treat_injury=[10])
    assert has(table, ON)
    wait(table, f"{seconds} s", doc_treat_injury=[9])
    assert not has(table, ON)
    assert losses(wait(table, "5 min"))["constitution"] == 13


def test_it_lasts_constitution_hours_outside_transport():
    table = dead(doc={"skills": {"treat-injury": 14}})
    support(table)
    wait(table, f"{14 * 3600 - 1} s")
    assert has(table, ON)
    wait(table, "1 s")
    assert not has(table, ON)
    assert table.refused("life-support", "doc", target="pat").code == "too-late"
    table.until_turn_of("doc")
    support(table, transport=True)
    wait(table, "20 h")
    assert has(table, ON)


def test_taking_over_does_not_put_off_the_check():
    table = dead()
    support(table)
    wait(table, "59 min")
    table.until_turn_of("doc")
    table.do("life-support", "doc", target="pat")
    wait(table, "1 min", doc_treat_injury=[9])
    assert not has(table, ON)


def test_suspended_animation_lasts_while_the_system_works():
    assert dead().refused("suspend", "doc", target="pat").code == "no-kit"
    table = dead(doc={"items": ["stasis-bag"]})
    table.do("suspend", "doc", target="pat")
    assert not losses(wait(table, "5 years"))
    table.do("set-condition", target="pat", condition="in-suspended-animation", on=False)
    assert losses(wait(table, "5 min"))["constitution"] == 13


def test_it_is_for_the_dead_whose_body_is_not_destroyed():
    table = clinic()
    assert table.refused("life-support", "doc", target="pat").code == "not-dead"
    bleed(table, -16)
    assert table.refused("life-support", "doc", target="pat").code == "beyond-revival"
    assert not losses(wait(table, "1 h"))
