"""A socket that asks for changes can always make of them the view that it would have been sent."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest
from random_evening import PRESETS, VIEWERS, Host, scene_of, take_any_step

from vambrace import GM, Encounter, Rejected, load_scenario
from vambrace.formats.wire import to_json
from vambrace.replays.playback.frames import apply_changes, changes_between
from vambrace.server.watcher import Watcher, updates


class Client:
    def __init__(self, viewer, cursor=0):
        self.watcher, self.view = Watcher(viewer, cursor, True, 2**40, changes=True), None

    def follow(self, fight):
        """The message, empty if there is none, which must be what whole views would come to."""
        view, message = fight.view(self.watcher.viewer), {}
        for _, update in updates(fight, [self.watcher]):
            message = json.loads(update.message)
            if self.view is None:
                self.view = message["view"]
            else:
                # So how the server holds a view, which can turn on a secret, has no part in them.
                assert message["changes"] == list(changes_between(self.view, view))
                assert message["changes"] or update.revision != self.watcher.cursor
                assert "view" not in message
                apply_changes(self.view, message["changes"])
            self.watcher.tell(update)
        assert to_json(self.view) == to_json(view)
        return message


def shut_in(fight, name):
    x, y = fight.view(GM)["combatants"][name]["position"]
    corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
    for number, (start, end) in enumerate(pairwise(corners)):
        with suppress(Rejected):
            fight.submit({"do": "add-door", "door": f"side-{number}", "at": [*start, *end]}, by=GM)


async def follow_an_evening(seed, steps):
    luck, seen = Random(seed), Counter()
    scenario = scene_of(PRESETS[seed % len(PRESETS)], True, True)
    fight = Encounter(scenario, seed)
    host, clients = Host(fight), [Client(viewer) for viewer in VIEWERS]
    for step in range(steps):
        if step == 1:
            shut_in(fight, "guard")
        take_any_step(fight, luck, seen)
        if luck.random() < 0.05 and (number := fight.steps[-1].standing):
            with suppress(Rejected):
                fight.amend(number, {"do": "pass-time", "duration": "1 min"}, by=GM, drop=True)
                seen["amended"] += 1
        host.save(fight)
        if (chance := luck.random()) < 0.1:
            # A fight that is loaded afresh shares nothing with the views before it.
            fresh = host.restart(1)
            assert all(fresh.view_json(each) == fight.view_json(each) for each in VIEWERS)
            fight = fresh
        elif chance < 0.15:
            gone = clients.pop(0).watcher
            clients.append(Client(gone.viewer, gone.cursor))
            seen["reconnect"] += 1
        for client in clients:
            seen.update(event["event"] for event in client.follow(fight).get("events", ()))
            seen["out of sight"] += b'"out_of_sight"' in to_json(client.view)
            seen["disguise"] += "porter" in client.view["combatants"]
    return seen


def test_changes_always_give_the_very_view():
    seen = sum((asyncio.run(follow_an_evening(seed, 50)) for seed in range(4)), Counter())
    wanted = {"prompted", "undone", "amended", "out of sight", "disguise", "reconnect"}
    assert wanted | {"add-combatant", "add-door", "set-map", "edit-combatant"} <= (+seen).keys()


@pytest.mark.parametrize(("old", "new"), [(1, True), ({"a": 1, "b": 2}, {"b": 2, "a": 1})])
def test_what_python_takes_for_equal_is_still_a_change(old, new):
    assert to_json(list(changes_between({"meta": old}, {"meta": new}))) == to_json(
        [[["meta"], new]]
    )


def test_a_command_leaves_the_entries_of_others_unbuilt():
    async def entries_before_and_after():
        fight, client = Encounter(load_scenario("duel"), seed=1), Client(GM)
        client.follow(fight)
        before = client.watcher.view["combatants"]
        fight.submit({"do": "damage", "target": "knight", "amount": 1}, by=GM)
        client.follow(fight)
        return before, client.watcher.view["combatants"]

    before, after = asyncio.run(entries_before_and_after())
    assert [name for name in after if after[name] is not before[name]] == ["knight"]


def test_each_socket_gets_what_it_asked_for(worker):
    fight, tokens = worker.create()
    whole, brief = (worker.join(fight, tokens["bob"], changes=asks) for asks in (False, True))
    view = brief.welcome["view"]
    worker.post(fight, "commands", {"do": "end-turn", "actor": "vex"})
    update = brief.next()
    assert [["turn"], "kit"] in update["changes"] and "view" not in update
    apply_changes(view, update["changes"])
    assert view == whole.next()["view"]
