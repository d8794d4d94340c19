"""Other sides get only a disguised combatant's cover, on every channel."""

import asyncio
import json
import re
from contextlib import suppress
from itertools import islice
from random import Random
from types import SimpleNamespace

import msgspec
import pytest
from page_data import unpacked
from random_commands import drawn_actions
from random_play import whose_turn
from typer.testing import CliRunner

from vambrace import GM, BadInput, Encounter, Recording, Rejected, load_scenario
from vambrace.cli.main import app
from vambrace.components.creature import COMBATANT
from vambrace.ecs.catalog import subclasses
from vambrace.ecs.commands import Command, Stating
from vambrace.ecs.events import Event
from vambrace.ecs.rolling.dice import Roller
from vambrace.formats.wire import to_json_ready
from vambrace.rules.loading.library import known_rules, preset_files
from vambrace.server.watcher import Watcher, updates
from vambrace.storage import restore, snapshot, steps_from

COVER = {"id": "monk", "name": "Old Monk"}
# One sorts before every other id, and one after.
TRUTHS = [("aardvark", "Aaron the Lich"), ("zzyzx", "Zelda the Hag")]


def scene(true_id="aardvark", name="Aaron the Lich", rules=None, **more):
    def sheet(side, x, y, **keys):
        return {"side": side, "position": [x, y], "hit_points": 30, "level": 3, **keys}

    combatants = {
        "hero": sheet("good", 1, 1, player="alice"),
        "squire": sheet("good", 1, 2, player="alice"),
        "thug": sheet("evil", 2, 2),
        true_id: sheet(
            "evil", 2, 1, name=name, disguise=COVER, player="eve", gm_meta="a phylactery"
        ),
    }
    field = {"width": 5, "height": 4, "walls": [[3, 0, 3, 3]]}
    return load_scenario({"map": field, "combatants": combatants, **more}, rules or ())


def fight_of(**more):
    first = {"hero.initiative": [20], "squire.initiative": [2], "thug.initiative": [3]}
    return Encounter(scene(**more), 1, first | {"aardvark.initiative": [10]})


def restored(fight):
    stored = [each.data for each in steps_from(fight, 0)]
    return restore(snapshot(fight), SimpleNamespace(step=stored.__getitem__, find=lambda _: None))


def refusal(fight, command, by="alice"):
    with pytest.raises(Rejected) as caught:
        fight.submit(command, by=by)
    return caught.value


def attack(target, **more):
    return {"do": "attack", "actor": "hero", "target": target, **more}


def test_other_sides_see_the_cover_and_its_own_side_sees_both():
    fight = fight_of(table={"open_numbers": True})
    view = fight.view("alice")
    assert view["order"] == ["hero", "monk", "thug", "squire"]
    assert list(view["combatants"]) == ["hero", "monk", "squire", "thug"]
    assert view["combatants"]["monk"]["name"] == "Old Monk"
    assert "disguise" not in view["combatants"]["monk"]
    for viewer in ("eve", GM):
        entry = fight.view(viewer)["combatants"]["aardvark"]
        assert (entry["name"], entry["disguise"]) == ("Aaron the Lich", COVER)


def test_a_player_commands_by_the_cover_and_may_retry_after_it_is_lifted():
    fight = fight_of()
    step = fight.submit(attack("Monk", id="a"), by="alice")
    assert {each.get("target") for each in step.seen_by("alice")} <= {"monk", None}
    assert "aardvark" in {each.get("target") for each in step.seen_by(GM)}
    assert refusal(fight, attack("aardvark", id="a")).code == "id-reused"
    fight.submit({"do": "reveal", "target": "aardvark"}, by=GM)
    assert fight.submit(attack("Monk", id="a"), by="alice") is step


@pytest.mark.parametrize(
    "command",
    [
        attack("aardvark"),
        attack("aardvork"),
        attack("thug", dice={"aardvark.attack": [3]}),
        {"do": "end-turn", "actor": "aardvark"},
        {"do": "delay", "actor": "hero", "after": "aardvark"},
        {"do": "full-attack", "actor": "hero", "target": "thug", "then": ["aardvark"]},
    ],
)
def test_the_true_id_is_refused_as_an_unknown_one(command):
    here = refusal(fight_of(), command)
    elsewhere = refusal(Encounter(scene(*TRUTHS[1]), 1), command)
    assert here.code == elsewhere.code == "unknown-combatant"
    assert here.reason == elsewhere.reason


def test_a_refused_delay_offers_the_cover():
    rejection = refusal(fight_of(), {"do": "delay", "actor": "hero", "after": "hero"})
    assert "Old Monk" in rejection.reason
    assert "aardvark" not in json.dumps([rejection.reason, rejection.params])


def test_lifting_tells_who_it_was_leaves_the_past_and_undoes():
    fight = fight_of()
    past = fight.submit(attack("monk"), by="alice").seen_by("alice")
    before = fight.view_json("alice")
    lifted = fight.submit({"do": "reveal", "target": "aardvark"}, by=GM)
    [event] = lifted.seen_by("alice")
    assert (event["event"], event["actor"], event["cover_id"]) == ("unmasked", "aardvark", "monk")
    assert fight.view("alice")["combatants"]["aardvark"]["name"] == "Aaron the Lich"
    assert Recording.of(fight).verify() is None
    for each in (fight, Recording.of(fight).resume(), restored(fight)):
        assert each.steps[1].seen_by("alice") == past
        each.undo(by=GM)
        assert each.view_json("alice") == before


def test_reveal_ends_hiding_first_and_keeps_the_disguise():
    fight = fight_of()
    fight.submit({"do": "hide", "target": "aardvark"}, by=GM)
    [event] = fight.submit({"do": "reveal", "target": "aardvark"}, by=GM).seen_by("alice")
    assert (event["event"], event["actor"]) == ("revealed", "monk")


def test_the_gm_puts_one_on_and_a_newcomer_brings_one():
    fight = fight_of(table={"open_numbers": True})
    put_on = {"do": "set-disguise", "target": "thug", "disguise": {"id": "nun"}}
    [event] = fight.submit(put_on, by=GM).seen_by("alice")
    assert (event["event"], event["actor"]) == ("appeared", "nun")
    sheet = {"side": "evil", "position": [0, 0], "count": 2, "disguise": {"id": "cat"}}
    joined = fight.submit({"do": "add-combatant", "target": "imp", "sheet": sheet}, by=GM)
    assert "imp" not in json.dumps([joined.seen_by("alice"), fight.view("alice")["order"]])
    assert list(fight.view("alice")["combatants"])[:2] == ["cat-1", "cat-2"]
    fight.submit({"do": "set-disguise", "target": "thug"}, by=GM)
    assert "thug" in fight.view("alice")["combatants"]


@pytest.mark.parametrize("taken", ["Hero", "monk", "thug", " "])
def test_a_cover_id_that_clashes_is_refused(taken):
    fight, cover = fight_of(), {"id": taken}
    put_on = {"do": "set-disguise", "target": "thug", "disguise": cover}
    assert refusal(fight, put_on, GM).code == "id-taken"
    sheet = {"side": "evil", "position": [4, 0]}
    refusal(fight, {"do": "add-combatant", "target": "x", "sheet": sheet | {"disguise": cover}}, GM)
    refusal(fight, {"do": "add-combatant", "target": "Monk", "sheet": sheet}, GM)
    written = to_json_ready(fight.scenario.declared)
    written["combatants"]["thug"]["disguise"] = cover
    with pytest.raises(BadInput, match=r"cover id|needs an id"):
        load_scenario(written)


def test_only_the_gm_sees_gm_meta():
    fight = fight_of(gm_meta={"twist": 1.5})
    for view in (fight.view(GM), Recording.of(fight).playback().view(GM)):
        assert view["gm_meta"] == {"twist": 1.5}
        assert view["combatants"]["aardvark"]["gm_meta"] == "a phylactery"
    assert b"gm_meta" not in fight.view_json("alice") + fight.view_json("eve")


def test_the_story_and_the_page_of_a_player_name_the_cover(tmp_path):
    fight, file, page = fight_of(), tmp_path / "fight.replay", tmp_path / "fight.html"
    fight.submit(attack("monk"), by="alice")
    file.write_bytes(Recording.of(fight).to_bytes())

    def run(*words):
        result = CliRunner().invoke(app, [*map(str, words), "--as", "alice"])
        assert result.exit_code == 0, result.output
        return result.output

    run("view", file, "--out", page)
    held = unpacked(page.read_text("utf-8"))
    for text in (run("replay", file), run("replay", file, "--json"), held):
        assert "Old Monk" in text
        assert not re.search("aardvark|Aaron|phylactery", text)
    fight.submit({"do": "reveal", "target": "aardvark"}, by=GM)
    file.write_bytes(Recording.of(fight).to_bytes())
    story = run("replay", file)
    assert "Old Monk turns out to be Aaron the Lich." in story
    assert not re.search(r"\bmonk\b", story)


def test_the_servers_messages_and_lines_name_the_cover():
    fight = fight_of()
    fight.submit(attack("monk"), by="alice")

    async def welcome():
        [(_, update)] = updates(fight, [Watcher("alice", 0, True, 2**20, lines=True)])
        return update.message.decode()

    message = asyncio.run(welcome())
    assert "Old Monk" in json.dumps(json.loads(message)["lines"])
    assert not re.search("aardvark|Aaron|phylactery", message)


def test_an_edit_of_the_true_name_tells_other_sides_nothing():
    fight = fight_of()
    before = fight.view_json("alice")
    edit = {"do": "edit-combatant", "target": "aardvark", "sheet": {"name": "Bob", "gm_meta": 2}}
    assert fight.submit(edit, by=GM).seen_by("alice") == []
    assert fight.view_json("alice") == before


def _sent(fight, command, by):
    try:
        return fight.submit(command, by=by).seen_by("alice")
    except Rejected as rejection:
        return [rejection.code, rejection.reason, rejection.params] if by == "alice" else None


def _play(true_id, name, preset, seed):
    """All that alice gets from a fight in which she and the GM act at random."""
    table = {"open_numbers": bool(seed % 2)}
    fight, random, got = (
        Encounter(scene(true_id, name, preset, table=table), seed),
        Random(seed),
        [],
    )
    for _ in range(14):
        actor, chance = whose_turn(fight), random.random()
        if fight.pending or chance < 0.3:
            with suppress(Rejected):
                fight.auto()
        elif chance < 0.4:
            _sent(fight, {"do": "undo"}, GM)
            _sent(fight, {"do": "redo"}, GM)
        elif actor in ("hero", "squire"):
            got.append(options := fight.options(actor, by="alice"))
            for command in islice(drawn_actions(fight, Random(chance)), 4):
                public = json.dumps(to_json_ready(command)).replace(true_id, "monk")
                got.append(_sent(fight, json.loads(public), "alice"))
            aimed = [each for each in options if each.get("target") == "monk"] or options
            got += [_sent(fight, each, "alice") for each in random.sample(aimed, bool(aimed))]
        else:
            options = fight.options(actor, by=GM)
            aimed = [each for each in options if "target" in each] or options
            _sent(fight, random.choice(aimed), GM)
        got += [fight.view_json("alice").decode(), fight.revision("alice")]
        _require_shown_references_declared(fight, true_id)
    _sent(fight, {"do": "remove-combatant", "target": true_id}, GM)
    recording = Recording.of(fight)
    exported = recording.export("alice").playback()
    for playback in (exported, recording.playback()):
        got += [(step.seen_by("alice"), playback.view("alice")) for step in playback]
    got += [each.since(0, "alice") for each in (fight, recording.resume())]
    got.append(restored(fight).since(0, "alice"))
    return json.dumps(got)


def _require_shown_references_declared(fight, true_id):
    for creature in fight.runner.fight.scene.owned(COMBATANT).values():
        for component in creature.values():
            assert component.refers_to or true_id not in str(component.shown()), component


@pytest.fixture
def dice_keyed_by_cover(monkeypatch):
    """A roll is keyed by ids, so the twins need the cover in its key to roll alike."""
    faces = Roller._seeded_faces

    def by_cover(self, key, sides):
        plain = [re.sub("aardvark|zzyzx", "monk", it) if isinstance(it, str) else it for it in key]
        return faces(self, tuple(plain), sides)

    monkeypatch.setattr(Roller, "_seeded_faces", by_cover)


@pytest.mark.usefixtures("dice_keyed_by_cover")
@pytest.mark.parametrize(("seed", "preset"), list(enumerate(preset_files())))
def test_two_truths_behind_one_cover_give_a_player_the_same_bytes(seed, preset):
    one, other = (_play(*truth, preset, seed) for truth in TRUTHS)
    assert "Old Monk" in one
    assert not [word for word in ("aardvark", "Aaron", "phylactery") if word in one]
    assert one.split("}") == other.split("}")


# Text fields that hold no combatant's id. A new one goes here or in `refers_to`.
OTHER_TEXT = set(
    """
    added dropped keys map rules sight terrain tuned
    ability action against aim amount arm armor arms at audience benefit catch caught cause
    check choice condition cover_id cover_name damage deed details dice distance door duration
    effort faces feat feature flaw gait gear grade gravity id immunity item kind logged
    maneuvers means meta move name now on operation options outcome part place player players
    point pool prompt purpose reason right rule save share sheet side skill skills source
    standing_answers subject technique type until weapon winner withheld words zone
    """.split()  # noqa: SIM905
)


def _holds_text(kind):
    if isinstance(kind, msgspec.inspect.StrType | msgspec.inspect.AnyType):
        return True
    names = ("type", "item_type", "key_type", "value_type")
    inner = [getattr(kind, name) for name in names if hasattr(kind, name)]
    return any(map(_holds_text, [*inner, *getattr(kind, "types", ())]))


def test_every_event_and_command_declares_the_fields_that_hold_combatants():
    known_rules()
    undeclared = {}
    for kind in (*subclasses(Event), *subclasses(Command)):
        if kind.__module__.startswith("vambrace.") and kind is not Stating:
            declared = kind.all_references() if issubclass(kind, Command) else kind.refers_to
            for field in msgspec.inspect.type_info(kind).fields:
                if _holds_text(field.type) and field.name not in ("actor", "target", *declared):
                    undeclared.setdefault(field.name, kind.__name__)
    assert not [each for each in undeclared.items() if each[0] not in OTHER_TEXT]
