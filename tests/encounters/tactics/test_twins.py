"""Fights that differ only in what a side cannot know, or in nothing real, are played alike."""

import subprocess
import sys

from every_preset import under
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from random_play import state_of, to_the_end

from vambrace import GM, Encounter, Recording, Tactics, load_scenario
from vambrace.ecs.rolling.dice import Roller

STEPS = 14
ARMS = {
    "d20": (["longsword", "dagger"], ["longbow", "short-sword", "dagger"]),
    "fantasy": (["greatsword", "dagger"], ["light-crossbow", "rapier"]),
}
FEATS = ["power-attack", "improved-trip", "point-blank-shot"]
SECRETS = {
    "level": 9,
    "base_attack": 9,
    "hit_points": 4,
    "speed": 60,
    "abilities": {"str": 24, "dex": 20},
    "saves": {"reflex": 12},
    "natural_armor": 9,
    "damage_reduction": ["10/-"],
    "feats": ["combat-reflexes", "dodge"],
    "tactics": "marksman",
}

_squares = st.tuples(st.integers(0, 10), st.integers(0, 5))
fields = st.tuples(
    st.sampled_from(list(ARMS)), st.lists(_squares, min_size=7, max_size=7, unique=True)
)
few = settings(max_examples=3, phases=[Phase.generate])


def skirmish(field):
    """Alice's fighter, archer and rogue against three foes. The last square is left free."""
    (preset, squares), sheets = field, {}
    close, far = ARMS[preset]
    for place, name in enumerate(("fighter", "archer", "rogue", "orc", "bandit", "wolf")):
        weapons = far if place % 3 == 1 else close
        sheets[name] = {
            **({"side": "party", "player": "alice"} if place < 3 else {"side": "foes"}),
            "position": squares[place],
            "initiative": 30 - place,
            "level": 3,
            "base_attack": 3,
            "hit_points": 25,
            "abilities": {"str": 14, "dex": 14},
            "feats": list(FEATS),
            "weapons": list(weapons),
        }
    return {"map": {"width": 11, "height": 6, "walls": [[5, 1, 5, 3]]}, "combatants": sheets}


def fight_on(field, source=None, seed=1):
    return Encounter(under(field[0], source or skirmish(field)), seed)


def twin_with(field, change):
    source = skirmish(field)
    change(source["combatants"])
    return fight_on(field, source)


def party_plays(fight):
    """The foes only look on, so that their own secrets do not move them."""
    actor = fight.view(GM)["turn"]
    if not fight.pending and fight.view(GM)["combatants"][actor]["side"] != "party":
        return fight.submit({"do": "end-turn", "actor": actor}, by=GM)
    return fight.auto()


def assert_alike(one, other, while_=lambda: True, step=Encounter.auto):
    compared = 0
    while compared < STEPS and not one.over and while_():
        assert step(one).command == step(other).command
        compared += 1
    assert compared


def story(fight):
    return [step.seen_by("alice") for step in fight.steps[1:]]


def is_untouched(fight):
    kinds = {event["event"] for step in fight.steps for event in step.seen_by(GM)}
    return kinds.isdisjoint(("damaged", "damage-adjusted", "nonlethal-changed"))


@few
@given(fields, st.integers(2, 99))
def test_the_coming_dice_do_not_bear_on_a_choice(field, seed):
    fight = fight_on(field)
    inner = fight.runner.fight
    while len(fight.steps) < STEPS and not fight.over:
        dice, wanted = inner.dice, list(Tactics().commands(inner))
        inner.dice = Roller(bytes([seed]))
        assert list(Tactics().commands(inner)) == wanted
        inner.dice = dice
        fight.auto()
    assert fight_on(field, seed=seed).auto().command == fight.steps[1].command


@few
@given(fields)
def test_a_hidden_foe_does_not_bear_on_a_choice(field):
    def add_a_lurker(sheets):
        sheets["lurker"] = sheets["orc"] | {
            "position": field[1][-1],
            "hidden": True,
            "initiative": 1,
        }

    def party_turn():
        return one.view("alice")["turn"] in ("fighter", "archer", "rogue") and story(one) == story(
            other
        )

    one, other = fight_on(field), twin_with(field, add_a_lurker)
    assert_alike(one, other, party_turn)


@few
@given(fields, st.sampled_from(["orc", "bandit", "wolf"]))
def test_the_numbers_of_a_foe_who_has_not_been_struck_do_not_bear_on_a_choice(field, foe):
    one, other = fight_on(field), twin_with(field, lambda sheets: sheets[foe].update(SECRETS))

    def nothing_is_learned():
        return is_untouched(one) and is_untouched(other) and story(one) == story(other)

    assert_alike(one, other, nothing_is_learned, party_plays)


@few
@given(fields)
def test_the_true_id_of_a_foe_in_disguise_does_not_bear_on_a_choice(field):
    def as_really(name):
        def disguise(sheets):
            sheets[name] = sheets.pop("orc") | {"disguise": {"id": "orc"}}

        return twin_with(field, disguise)

    one, other = as_really("abe"), as_really("zed")
    while one.view(GM)["turn"] != "abe" and story(one) == story(other):
        first, second = one.auto().command, other.auto().command
        assert repr(first).replace("abe", "zed") == repr(second)


@few
@given(fields, st.randoms(use_true_random=False))
def test_the_order_of_a_sheets_lists_does_not_bear_on_a_choice(field, random):
    def shuffle(sheets):
        for name, sheet in sheets.items():
            sheet["holding"] = one.view(GM)["combatants"][name]["holding"]
            sheet["weapons"].reverse()
            random.shuffle(sheet["feats"])

    one = fight_on(field)
    assert_alike(one, twin_with(field, shuffle))


@few
@given(fields, st.integers(0, 15))
def test_a_resumed_fight_chooses_as_an_unbroken_one(field, steps):
    fight = fight_on(field)
    while len(fight.steps) < steps and not fight.over:
        fight.auto()
    resumed = Recording.from_bytes(Recording.of(fight).to_bytes()).resume()
    assert_alike(fight, resumed)


@few
@given(fields)
def test_choosing_writes_nothing_and_spends_no_die(field):
    fight = fight_on(field)
    inner = fight.runner.fight
    while len(fight.steps) < STEPS and not fight.over:
        before = state_of(fight), list(inner.events), list(inner.dice.rolls)
        assert list(Tactics().commands(inner))
        assert not inner.world.journal
        assert (state_of(fight), inner.events, inner.dice.rolls) == before
        fight.auto()


def test_a_new_process_chooses_as_one_that_has_played_other_fights():
    script = """
from vambrace import Encounter, Recording, load_scenario
fight = Encounter(load_scenario("ford"), 7)
while not fight.over:
    fight.auto()
print(Recording.of(fight).digest())"""
    cold = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    scenario = load_scenario("ford")
    *_, warm = (to_the_end(Encounter(scenario, seed)) for seed in (5, 6, 7))
    assert cold.stdout.split() == Recording.of(warm).digest().split()


def test_an_archer_wins_about_as_often_whichever_weapon_starts_in_hand():
    def wins(weapons):
        archer = {"position": [6, 5], "level": 4, "base_attack": 4, "abilities": {"dex": 17}}
        brute = {"position": [9, 5], "level": 3, "base_attack": 3, "weapons": ["longsword"]}
        sheets = {
            "archer": {**archer, "side": "a", "weapons": weapons},
            "brute": {**brute, "side": "b"},
        }
        scenario = under("d20", {"map": {"width": 24, "height": 12}, "combatants": sheets})
        fights = (to_the_end(Encounter(scenario, seed)) for seed in range(20))
        return sum(each.view(GM)["winner"] == "a" for each in fights)

    bow_first, dagger_first = wins(["longbow", "dagger"]), wins(["dagger", "longbow"])
    assert abs(bow_first - dagger_first) <= 2 < bow_first
