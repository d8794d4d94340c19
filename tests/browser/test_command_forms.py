"""The GM's forms, which the page builds from the commands' schemas."""

import base64
import json

import httpx
import pytest
from live_table import double_click, press, serving
from playwright.sync_api import expect
from stat_blocks import TOLL_KEEPER

from vambrace import load_scenario

PLUGIN = '''
from vambrace.rules.kit.actions import COMMAND, Command, LimbName
from vambrace.rules.kit.basics import Event, Rule
from vambrace.rules.kit.space import Square


class Smite(Command, frozen=True, tag="smite"):
    """Call down lightning from a cloud."""

    target: str
    where: LimbName
    cloud: Square
    bolts: int = 2
    """How often it strikes."""


class Smitten(Event, tag="smitten"):
    where: str
    cloud: Square
    bolts: int
    told = "{bolts#bolt} from {cloud:square} strike {target}'s {where}."


class Lightning(Rule, frozen=True):
    """The GM can call down lightning."""

    id = "our.lightning"

    @COMMAND.handles(Smite)
    def smite(self, scene, command):
        event = Smitten(command.where, command.cloud, command.bolts, target=command.target)
        scene.fight.emit(event)
'''

SCENARIO = {
    "rules": {"with": ["our.lightning"]},
    "map": {"width": 10, "height": 6, "doors": {"gate": {"at": [5, 1, 5, 2]}}},
    "combatants": {
        "vex": {"name": "Vex", "player": "alice", "side": "crew", "position": [1, 2]}
        | {"initiative": 30, "health": 60, "weapons": ["longsword"]},
        "dog": {"name": "Dog", "side": "station", "position": [2, 2], "health": 60},
    },
}
PICTURE = base64.b64encode(b"\x89PNG\r\n\x1a\n" + bytes(200_000)).decode()
"""Larger than a command may be."""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("forms")
    (folder / "lightning.py").write_text(PLUGIN)
    with serving(folder, "--plugin", folder / "lightning.py", "--port", 0) as facts:
        headers = {"Authorization": f"Bearer {facts['service_key']}"}
        with httpx.Client(base_url=facts["url"], headers=headers, trust_env=False) as client:
            yield client


class Forms:
    """A GM's page on a new fight, with the list of commands open."""

    def __init__(self, server, visit):
        made = server.post("/v1/fights", json={"scenario": SCENARIO}).json()
        self.server, self.route = server, f"/v1/fights/{made['fight']}/"
        self.page = visit(str(server.base_url.join(f"/table/{made['fight']}#{made['gm']}")))
        self.page.locator("#gm-more").click()
        self.form = self.page.locator(".all-commands form")

    def open(self, name):
        if self.form.count():
            press(self.page, "All commands")
        self.page.locator(f".command-list [value={name}]").click()

    def field(self, place):
        return self.form.locator(f'[name="{place}"]')

    def fill(self, values):
        for place, value in values.items():
            field = self.field(place)
            if value is ADD:
                field.get_by_role("button", name="Add to").last.click()
            elif value is MORE:
                field.locator("summary").first.click()
            elif field.evaluate("it => it.tagName") == "SELECT":
                field.select_option(value)
            else:
                field.fill(value)

    def submit(self):
        self.form.locator("[type=submit]").click()

    def send(self):
        """The command as the server has recorded it."""
        self.submit()
        expect(self.form).to_contain_text("Done.")
        command = self.get("steps")["steps"][-1]["command"]
        del command["id"]
        return command

    def get(self, route):
        return self.server.get(self.route + route).json()


ADD, MORE = object(), object()


@pytest.fixture
def forms(server, visit):
    return Forms(server, visit)


def test_a_plugins_command_has_a_form_with_choosers_and_picks_on_the_map(forms):
    page = forms.page
    page.get_by_label("Find a command").fill("lightning cloud")
    expect(page.locator(".command-list button")).to_have_count(1)
    page.keyboard.press("Enter")
    forms.fill({"target": "Dog", "where": "head"})
    press(forms.form, "Pick on map")
    expect(page.get_by_role("application")).to_be_focused()
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(forms.form.get_by_role("button", name="Pick on map")).to_be_focused()
    expect(forms.field("bolts")).to_have_count(0)
    forms.form.locator("summary").click()
    expect(forms.field("bolts")).to_have_attribute("placeholder", "2")
    expect(forms.field("bolts")).to_have_accessible_description("How often it strikes.")
    forms.field("bolts").fill("3")
    forms.send()
    expect(page.locator(".log")).to_contain_text("3 bolts from (2, 3) strike Dog's head.")


WALK = """async (names) => {
    const drawn = () => new Promise((resolve) => setTimeout(resolve));
    const box = document.querySelector(".all-commands"), fields = {};
    for (const name of names) {
        box.querySelector(`[value="${name}"]`).click();
        await drawn();
        box.querySelector("form > .form-fields > details").open = true;
        while (!box.querySelector("[name=dice]")) await drawn();
        fields[name] = [...box.querySelectorAll("form [name]")].map((it) => it.name);
        box.querySelector(".form-head button:last-child").click();
        await drawn();
    }
    return fields;
}"""


def test_every_command_has_a_form_with_all_its_fields(forms):
    commands = forms.get("forms")["commands"]
    assert set(load_scenario("duel").ruleset.rulebook.commands) - {"begin"} <= set(commands)
    expect(forms.page.locator(".command-list button")).to_have_count(len(commands))
    drawn = forms.page.evaluate(WALK, list(commands))
    for name, form in commands.items():
        assert set(form["schema"]["properties"]) <= set(drawn[name]), name


def line(*ends):
    return {f"at[{index}]": str(end) for index, end in enumerate(ends)}


FILLED = [
    ("damage", {"target": "Dog", "amount": "4"}, {"target": "dog", "amount": 4}),
    ("attack", {"target": "Dog", "weapon": "longsword"}, {"actor": "vex", "weapon": "longsword"}),
    ("set-door", {"door": "gate", "locked": "no", "open": "yes"}, {"open": True, "locked": False}),
    ("add-wall", line(7, 0, 7, 2.5), {"at": [7, 0, 7, "2.5"]}),
    (
        "add-modifier",
        {"name": "blessed", "value": "-2", "on[0]": "saves", "on": ADD, "on[1]": "speed"},
        {"value": -2, "on": ["saves", "speed"]},
    ),
    (
        "add-zone",
        {"zone": "mud"} | {f"terrain.area[{index}]": "4" for index in range(4)},
        {"terrain": {"area": [4, 4, 4, 4]}},
    ),
    (
        "add-combatant",
        {"target": "keeper", "sheet.side": "station", "sheet.stat_block": TOLL_KEEPER}
        | {"sheet.position[0]": "8", "sheet.position[1]": "4"},
        {"sheet": {"side": "station", "stat_block": TOLL_KEEPER, "position": [8, 4]}},
    ),
    (
        "edit-combatant",
        {"target": "Dog", "sheet": MORE, "sheet.abilities": ADD}
        | {"sheet.abilities[0].name": "str", "sheet.abilities.str": "18"},
        {"sheet": {"abilities": {"str": 18}}},
    ),
    (
        "set-rules",
        {"rules.without": ADD, "rules.without[0]": "core.flanking"},
        {"rules": {"without": ["core.flanking"]}},
    ),
    ("end-fight", {}, {}),
    ("pass-time", {"duration": "8 h", "rest": "yes"}, {"duration": "8 h", "rest": True}),
]


def test_filled_forms_are_accepted(forms):
    for name, values, expected in FILLED:
        forms.open(name)
        forms.fill(values)
        assert forms.send().items() >= {"do": name, **expected}.items()


def test_a_map_comes_from_a_file(forms, tmp_path):
    wall = [{"x": 4, "y": 0}, {"x": 4, "y": 3}]
    size = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 12, "y": 7}, "pixels_per_grid": 10}
    cave = {"resolution": size, "line_of_sight": [wall], "image": PICTURE}
    (tmp_path / "cave.uvtt").write_text(json.dumps(cave), encoding="utf-8-sig")
    (tmp_path / "notes.txt").write_text("no map")
    forms.open("set-map")
    forms.field("map.file").set_input_files(tmp_path / "notes.txt")
    expect(forms.form).to_contain_text("“notes.txt” is no Universal VTT file")
    forms.field("map.file").set_input_files(tmp_path / "cave.uvtt")
    expect(forms.form.get_by_role("alert")).to_have_count(0)
    forms.send()
    drawn = forms.get("view")["view"]["map"]
    assert (drawn["width"], drawn["walls"]) == (12, [[4, 0, 4, 3]])
    assert PICTURE in forms.server.get(forms.route + "picture").text


def test_an_error_stands_at_its_field_and_nothing_typed_is_lost(forms):
    forms.open("add-combatant")
    forms.submit()
    expect(forms.field("target")).to_be_focused()
    typed = {"sheet.side": "station ", "sheet.position[0]": "8", "sheet.position[1]": "4"}
    forms.fill({"target": "rat", **typed, "sheet": MORE, "sheet.level": "high"})
    forms.form.locator("summary", has_text="sheet").click()
    forms.submit()
    level = forms.field("sheet.level")
    expect(level).to_have_accessible_description("Expected a whole number, not 'high'")
    expect(level).to_be_focused()

    forms.server.post(forms.route + "commands", json={"do": "end-turn", "actor": "vex"})
    expect(forms.page.locator("header .status")).to_contain_text("Dog")
    expect(level).to_be_focused()
    level.fill("3")
    forms.open("heal")
    forms.open("add-combatant")
    for place, text in {**typed, "sheet.level": "3"}.items():
        expect(forms.field(place)).to_have_value(text)
    assert forms.send()["sheet"]["level"] == 3


def test_a_double_click_sends_once(forms):
    forms.open("damage")
    forms.fill({"target": "Dog", "amount": "4"})
    double_click(forms.form.locator("[type=submit]"))
    expect(forms.form).to_contain_text("Done.")
    assert len(forms.get("steps")["steps"]) == 2


def test_a_wall_is_drawn_by_two_clicks_on_the_map(forms):
    forms.open("add-wall")
    press(forms.form, "Pick on map")
    for token in ("vex", "dog"):
        forms.page.locator(f".token[data-id={token}]").click(force=True)
    assert forms.send()["at"] == [1, 2, 2, 2]
