"""Requests whose work would have no end are cut short or refused."""

from vambrace import GM, Encounter, load_scenario
from vambrace.encounters.views.shade import squares_in_sight


def test_too_many_stat_blocks_are_refused_before_any_is_read(worker):
    def refusal(count):
        templates = {f"kind-{n}": {"Stat Block": "nonsense"} for n in range(count)}
        return worker.call("POST", "", json={"scenario": {"templates": templates}}).json()["code"]

    assert (refusal(100), refusal(101)) == ("bad-input", "too-large")


def test_a_long_past_is_read_whole_and_only_its_end_is_worded(worker, monkeypatch):
    monkeypatch.setattr("vambrace.viewer.live.MAX_WORDED_STEPS", 2)
    fight, tokens = worker.create()
    sent = [worker.hurt(fight, amount=n) for n in range(1, 21)]
    events = [event for reply in sent for event in reply["events"]]
    assert worker.get(fight, "events?since=1")["events"] == events

    def welcome(cursor):
        return worker.join(fight, tokens["gm"], cursor=cursor, lines=True, events=False).welcome

    first, *rest = welcome(0)["lines"]
    assert (first["kind"], rest) == ("left-out", welcome(19)["lines"])
    assert "events" not in welcome(0)
    assert welcome(22)["code"] == "bad-cursor"


def test_the_tactics_stop_a_turn_that_takes_too_long(worker, monkeypatch):
    def commands_sent():
        vex = {"side": "crew", "position": [1, 1], "initiative": 90, "conditions": ["prone"]}
        guard = {"side": "station", "position": [9, 1]}
        fight, _ = worker.create({"combatants": {"vex": vex, "guard": guard}})
        return worker.post(fight, "auto", {"turn": True})["revision"] - 1

    assert commands_sent() > 1
    monkeypatch.setattr("vambrace.server.web.actions.MAX_AUTO_SECONDS", -1)
    assert commands_sent() == 1


def test_eyes_with_too_much_to_look_at_see_what_is_nearest(monkeypatch):
    monkeypatch.setattr("vambrace.encounters.views.shade.MAX_LOOKS", 24)
    vex = {"side": "crew", "player": "alice", "position": [10, 10]}
    combatants = {"vex": vex, "guard": {"side": "station", "position": [11, 10]}}
    scenario = {"map": {"walls": [[0, 1, 1, 1]]}, "combatants": combatants}
    fight = Encounter(load_scenario(scenario), 1).runner.fight
    assert squares_in_sight(fight, "alice") == [(8, y, 5) for y in range(8, 13)]
    assert squares_in_sight(fight, GM) is None
