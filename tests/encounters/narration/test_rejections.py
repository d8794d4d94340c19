"""A rejection has parameters, and its reason names combatants as its sender knows them."""

import ast
import json
import pickle
from itertools import islice
from pathlib import Path
from random import Random
from string import Formatter
from uuid import UUID

import pytest
from every_preset import every_preset, under
from random_commands import drawn_actions, drawn_gm_command

from vambrace import GM, Encounter, Narrator, Rejected
from vambrace.rules.kit import ATTACK_ALLOWED, Reason, Rule
from vambrace.testing import Table

ANN, ORC, BOB, NOBODY = (str(UUID(int=Random(n).getrandbits(128))) for n in range(4))
ROOT = Path(__file__).parents[3]
ROUNDS = 15
SOURCE = ("api", "components", "ecs", "encounters", "replays", "rules", "systems")


def far_apart():
    ann = {"name": "Ann", "player": "alice", "weapons": ["longsword"]}
    return Table(**{ANN: ann, ORC: {"name": "Orc {0}", "position": [9, 5]}})


def test_a_reason_has_names_and_its_parameters_have_ids():
    rejection = far_apart().refused("attack", ANN, target=ORC)
    assert (rejection.code, rejection.reason) == ("out-of-reach", "Orc {0} is out of Ann's reach")
    assert rejection.params == {"target": ORC, "actor": ANN}
    assert rejection.names == {"target": "Orc {0}", "actor": "Ann"}
    assert pickle.loads(pickle.dumps(rejection)).wire() == rejection.wire()


def test_one_whom_the_sender_does_not_know_of_is_someone():
    class Warded(Rule):
        """A hidden guard forbids every attack."""

        id = "wording.warded"

        @ATTACK_ALLOWED.forbids()
        def warded(self, strike):
            guard = strike.fight.scene.owned("combatant")[BOB]
            return Reason("{guard} is in the way", guard=guard)

    sheets = {ANN: {"player": "alice"}, ORC: {}, BOB: {"name": "Bob", "hidden": True}}
    table = Table({"preset": "house", "with": [Warded.id]}, **sheets)
    with pytest.raises(Rejected) as caught:
        table.fight.submit({"do": "attack", "actor": ANN, "target": ORC}, by="alice")
    assert (caught.value.reason, caught.value.params) == ("someone is in the way", {"guard": None})
    assert table.refused("attack", ANN, target=ORC).reason == "Bob is in the way"


def test_a_list_of_choices_gives_a_cover_name():
    spy = {"name": "Spy", "disguise": {"id": "monk", "name": "Monk"}}
    table = Table(ann={"player": "alice"}, spy=spy)
    with pytest.raises(Rejected) as caught:
        table.fight.submit({"do": "delay", "actor": "ann", "after": "ann"}, by="alice")
    assert caught.value.reason == "one can wait only for Monk"
    assert caught.value.params == {"later": ["monk"]}


def test_a_plain_reason_is_no_template():
    rejection = Rejected("jinxed", "a {jinx}", "host.jinx")
    assert (str(rejection), rejection.params) == ("a {jinx} (host.jinx)", {})


def test_a_rejection_is_reworded_from_its_code_or_its_template():
    rejection = far_apart().refused("attack", ANN, target=ORC)
    by_code = {"rejection.out-of-reach": "{actor} n'atteint pas {target}"}
    for sent in (rejection, json.loads(json.dumps(rejection.wire()))):
        assert Narrator({}, by_code).explain(sent) == "Ann n'atteint pas Orc {0}"
    exact = by_code | {"reason.{target} is out of {actor}'s reach": "{target} est trop loin"}
    assert Narrator({}, exact).explain(rejection) == "Orc {0} est trop loin"
    unfilled = {"rejection.out-of-reach": "{feet} pieds"}
    assert Narrator({}, unfilled).explain(rejection) == rejection.reason


@every_preset
def test_no_reason_holds_a_uuid(preset):
    random, ids, rejections = Random(preset), (ANN, ORC, BOB, NOBODY), []
    sheet = {"health": 300, "hit_points": 300, "weapons": ["longsword", "dagger", "longbow"]}
    combatants = {
        ANN: {**sheet, "name": "Ann", "side": "us", "player": "alice", "position": [5, 5]},
        ORC: {**sheet, "name": "Orc", "side": "them", "player": "bob", "position": [6, 5]},
        BOB: {**sheet, "name": "Orc", "side": "them", "player": "bob", "position": [9, 9]},
    }
    fight = Encounter(under(preset, {"combatants": combatants}), seed=1)
    for _ in range(ROUNDS):
        if not fight.fighting:
            fight = Encounter(fight.scenario, seed=len(rejections))
        for command in [*islice(drawn_actions(fight, random), 12), drawn_gm_command(fight, random)]:
            if random.random() < 0.1:
                command[random.choice(["actor", "target"])] = random.choice(ids)
            try:
                fight.submit(command, by=random.choice([GM, GM, GM, "alice", "bob"]))
            except Rejected as rejection:
                rejections.append(rejection.wire())
            while fight.pending:
                fight.auto()
    assert {each["reason"] for each in rejections if any(i in each["reason"] for i in ids)} == set()
    assert sum(bool(each.get("names")) for each in json.loads(json.dumps(rejections))) > 10


def our_reasons():
    for path in (path for folder in SOURCE for path in (ROOT / folder).rglob("*.py")):
        text = path.read_text(encoding="utf-8")
        if any(call in text for call in ("reject(", "Rejected(", "Reason(")):
            for call in ast.walk(ast.parse(text)):
                if isinstance(call, ast.Call):
                    name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
                    at = {"reject": 1, "Rejected": 1, "Reason": 0}.get(name, len(call.args))
                    for reason in call.args[at : at + 1]:
                        yield f"{path.relative_to(ROOT)}:{call.lineno}", reason, call.keywords


def test_each_template_is_given_its_parameters_and_none_has_an_id_written_into_it():
    """A template is filled only when it is read, so a slip could long go unseen."""
    faults, reasons = [], list(our_reasons())
    for place, reason, keywords in reasons:
        if isinstance(reason, ast.Constant):
            fields = {field for _, field, _, _ in Formatter().parse(reason.value) if field}
            faults += [place] * (not fields <= {each.arg for each in keywords})
        elif isinstance(reason, ast.JoinedStr):
            faults += [place] * (".name}" in ast.unparse(reason))
    assert len(reasons) > 400
    assert faults == []
