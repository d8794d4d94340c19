"""What the service hears about the scenario that it sends."""


def sent(worker, **sheet):
    combatants = {"a": {"side": "a", "position": [0, 0], **sheet}}
    scenario = {"rules": {"preset": "d20"}, "combatants": combatants}
    return worker.call("POST", "", json={"scenario": scenario}).json()


def test_a_new_fight_comes_with_what_has_no_effect(worker):
    assert [each["place"] for each in sent(worker, health=3)["ignored"]] == ["combatants.a.health"]


def test_a_refusal_has_every_error(worker):
    failure = sent(worker, level="high", speed="fast")
    assert failure["place"] == "combatants.a.level"
    assert [each["place"] for each in failure["others"]] == ["combatants.a.speed"]
