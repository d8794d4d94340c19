import pytest

from vambrace.testing import Table

HIT = {"attack": [19], "damage": [6]}


def fight(feature, water=None, **prey):
    """A Large beast of 4 Hit Dice, which goes first, beside a prey with 50 hit points."""
    zones = {"pool": {"area": water, "water": True}} if water else {}
    beast = {"size": "large", "level": 4, "weapons": ["bite"], "speeds": {"swim": 30}}
    return Table(
        "d20",
        map={"width": 70, "height": 4, "zones": zones},
        weapons={"bite": {"damage": "1d6", "natural": True}},
        beast=beast | {"features": [feature], "position": [6, 0]},
        prey={"hit_points": 50, "position": [8, 0], **prey},
    )


SEA = [0, 0, 30, 3]


def use(table, feature, dice=None, **aim):
    return table.do("activate", "beast", feature=feature, dice=dice or {}, **aim)


def bite(table):
    return table.do("attack", "beast", target="prey", dice=HIT)


def lost(table):
    return 50 - table["prey"]["hit_points"]


@pytest.mark.parametrize(("water", "bonus"), [(SEA, 1), (None, -4)])
def test_water_mastery_helps_in_water_and_hinders_on_land(water, bonus):
    table = fight("water-mastery", water)
    assert bite(table).by_rule("attack-rolled")["features.water-mastery"] == bonus
    assert lost(table) == 6 + bonus


def test_drench_puts_out_flames():
    table = fight("drench", conditions=["alight"])
    use(table, "drench", target="prey")
    assert "alight" not in table["prey"]["conditions"]


@pytest.mark.parametrize(("saves", "hurt", "held"), [([11, 12], 7, False), ([12, 11], 0, True)])
def test_a_whirl_calls_for_two_saves(saves, hurt, held):
    table = fight({"name": "whirl", "dice": 2, "sides": 8})
    use(table, "whirl", {"prey.reflex": saves} | ({"damage": [3, 4]} if hurt else {}))
    assert (lost(table), "whirled" in table["prey"]["conditions"]) == (hurt, held)
    if held:
        table.do("end-turn", "beast")
        table.do("end-turn", "prey", dice={"damage": [8, 7]})
        assert lost(table) == 15


def test_ink_needs_water_and_hides_its_maker():
    assert fight("ink-cloud").refused("activate", "beast", feature="ink-cloud")
    table = fight("ink-cloud", SEA)
    use(table, "ink-cloud")
    table.do("attack", "beast", target="prey", dice={"attack": [19], "miss-chance": [50]})
    assert lost(table) == 0


def test_a_jet_goes_straight_back():
    table = fight({"name": "jet", "feet": 20}, SEA)
    events = use(table, "jet", target="prey")
    assert list(table["beast"]["position"])[:2] == [2, 0]
    assert not events.all("attack-rolled")


def test_a_sprint_charges_ten_times_the_speed():
    table = fight("sprint", position=[68, 0])
    assert table.refused("charge", "beast", target="prey")
    use(table, "sprint")
    table.do("charge", "beast", target="prey", dice=HIT)
    assert lost(table) == 6


@pytest.mark.parametrize(("kind", "total"), [("good", 10), ("evil", 6)])
def test_a_smiting_blow_adds_hit_dice_once(kind, total):
    table = fight({"name": "smiting-blow", "good": True}, types=[kind])
    use(table, "smiting-blow")
    bite(table)
    assert lost(table) == total
    assert "wrathful" not in table["beast"]["conditions"]


@pytest.mark.parametrize(("roll", "stone"), [(11, True), (12, False)])
def test_a_baleful_breath_leaves_a_condition(roll, stone):
    table = fight({"name": "baleful-breath", "effect": "petrified", "for_good": True})
    use(table, "baleful-breath", {"prey.fortitude": [roll]}, target="prey")
    assert ("petrified" in table["prey"]["conditions"]) == stone


@pytest.mark.parametrize(("x", "condition"), [(13, "exhausted"), (14, "fatigued")])
def test_a_roar_is_worse_within_thirty_feet(x, condition):
    table = fight("roar", position=[x, 0])
    use(table, "roar", {"prey.will": [11]})
    assert condition in table["prey"]["conditions"]


@pytest.mark.parametrize(("roll", "condition"), [(11, "captivated"), (12, "unswayed")])
def test_a_song_captivates_or_never_will(roll, condition):
    table = fight("captivating-song")
    use(table, "captivating-song", {"prey.will": [roll]})
    assert condition in table["prey"]["conditions"]


def test_quickness_gives_one_more_action():
    table = fight("quickness")
    table.until_turn_of("prey")
    events = table.do("end-turn", "prey")
    assert events.all("ability-used")
    bite(table)
    bite(table)
    assert lost(table) == 12
    assert table.refused("attack", "beast", target="prey")


def test_the_extra_action_is_no_part_of_a_full_attack():
    table = fight("quickness")
    table.until_turn_of("beast")
    assert len(table.do("full-attack", "beast", target="prey", dice=HIT).all("attack-rolled")) == 1
    bite(table)
    assert lost(table) == 12


@pytest.mark.parametrize(("roll", "sick"), [(11, True), (12, False)])
def test_a_swarm_bites_and_distracts_those_in_its_space(roll, sick):
    swarm = {"size": "tiny", "level": 4, "features": ["swarm-attack", "distraction"]}
    table = Table(
        "d20",
        beast=swarm | {"position": [0, 0]},
        prey={"hit_points": 50, "position": [1, 0]},
        other={"hit_points": 50, "position": [2, 0]},
    )
    table.do("move", "beast", to=[1, 0])
    use(table, "swarm-attack", {"damage": [5]})
    assert (lost(table), table["other"]["hit_points"]) == (5, 50)
    table.do("end-turn", "beast", dice={"prey.fortitude": [roll]})
    assert ("nauseated" in table["prey"]["conditions"]) == sick
