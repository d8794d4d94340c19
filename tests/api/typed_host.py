"""For mypy alone, which must refuse the marked lines and no others."""

import json
from collections.abc import Mapping
from typing import Any

from vambrace import GM, Encounter, Narrator, Recording, Rejected, commands
from vambrace.types import AttackCommand, Combatant, RejectionCode


def views(fight: Encounter, recording: Recording) -> int:
    view = fight.view("alice")
    vex: Combatant = view["combatants"]["vex"]
    print(view["combatnts"])  # wrong
    print(vex["helth"])  # wrong
    print(vex["limbs"]["head"]["condtions"])  # wrong
    print(recording.playback().view(GM)["round"], vex.get("a_key_of_my_rule"))
    print(recording.playback().view(GM)["rond"])  # wrong
    x, _ = vex["position"] or (0, 0)
    return vex["health"] + x + vex["armor"]["vest"]["dr"]


def options(fight: Encounter) -> None:
    options = fight.options("vex", by="alice")
    fight.submit(options[0], by="alice")
    fight.submit({**options[0], "id": "b2f1"}, by="alice")
    print(options[0]["info"]["odds"] + 1, options[0]["target"].upper())
    print(options[0]["targt"])  # wrong
    print(options[0]["info"]["ods"])  # wrong


def events(fight: Encounter, narrator: Narrator) -> None:
    for event in fight.auto().seen_by("alice") + fight.since(0, GM)["events"]:
        print(event["event"], event.get("actor"), narrator.tell(event))
        if event["event"] == "attack-rolled":
            print(event["total"] + event["modifiers"][0]["value"])
            print(event["totl"])  # wrong
            print(event["feet"])  # wrong
        print(event["event"] == "atack-rolled")  # wrong
        any_event: Mapping[str, Any] = event
        print(any_event["event"] == "of-my-rule")


def sending(fight: Encounter, text: str) -> None:
    dice = {"attack": [20], "confirm": [20]}
    fight.submit({"do": "attack", "actor": "vex", "target": "guard", "dice": dice}, by=GM)
    fight.submit({"do": "move", "actor": "vex", "to": [1, 2], "elevation": "3 m"}, by=GM)
    fight.submit({"do": "pass-time", "duration": "8 h", "rest": {"bed": True}}, by=GM)
    fight.submit({"do": "atack", "actor": "vex", "target": "guard"}, by=GM)  # wrong
    fight.submit({"do": "attack", "actor": "vex", "targt": "guard"}, by=GM)  # wrong
    fight.submit({"do": "damage", "target": "dog"}, by=GM)  # wrong
    fight.amend(1, {"do": "damge", "target": "dog", "amount": 1}, by=GM)  # wrong
    fight.submit({"do": "end-turn", "actor": fight.view(GM)["turn"]}, by=GM)
    if prompt := fight.pending:
        fight.submit({"do": "answer", "choice": prompt.default, "prompt": prompt.id}, by="alice")

    parsed: dict[str, Any] = json.loads(text)
    fight.submit(parsed, by=GM)
    fight.submit(json.loads(text), by=GM)
    fight.submit(parsed | {"id": "b2f1"}, by=GM)
    unannotated = {"do": "damage", "target": "dog", "amount": 1}
    fight.amend(1, unannotated, by=GM)
    annotated: AttackCommand = {"do": "attack", "actor": "vex"}
    fight.submit(annotated, by=GM)

    fight.submit(commands.Attack("vex", target="guard"), by=GM)
    fight.submit(commands.Attack("vex", targt="guard"), by=GM)  # wrong
    print(commands.AwardAlignment)
    print(commands.Atack)  # wrong


def codes() -> None:
    print(Rejected("a-code-of-my-rule", "it is jinxed").code)
    right: RejectionCode = "no-action"
    misspelt: RejectionCode = "no-acton"  # wrong
    print(right, misspelt)
