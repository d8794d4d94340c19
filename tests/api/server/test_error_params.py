"""The server's error carries what a client needs to word it anew."""

from vambrace import Narrator


def test_an_error_has_its_parameters(worker):
    fight, tokens = worker.create()
    attack = {"do": "attack", "actor": "vex", "target": "guard"}
    error = worker.post(fight, "commands", attack, tokens["bob"])
    assert (error["code"], error["params"]) == ("not-yours", {"actor": "vex"})
    assert error["template"] == "you do not control {actor}"
    french = Narrator({}, {"rejection.not-yours": "{actor} n'est pas à vous"})
    assert french.explain(error).lower() == "vex n'est pas à vous"
