"""The log of a live table and of a replay, and the looks that tell sides apart."""

import json
from urllib.request import Request, urlopen

import pytest
from live_table import double_click
from playwright.sync_api import expect

LOOKS = """() => Object.fromEntries([...document.querySelectorAll('.order button')].map((each) => {
  const path = each.querySelector('.emblem path');
  const look = [path.getAttribute('d'), getComputedStyle(path).getPropertyValue('--side')];
  return [each.dataset.id, [...look, each.querySelector('text').textContent]];
}))"""
FROM_THE_END = "(log) => log.scrollHeight - log.scrollTop - log.clientHeight"


def post(server, path, body):
    headers = {
        "Authorization": f"Bearer {server['service_key']}",
        "Content-Type": "application/json",
    }
    request = Request(f"{server['url']}/v1/fights{path}", json.dumps(body).encode(), headers)
    with urlopen(request) as response:
        return json.load(response)


@pytest.fixture
def table(server):
    """The GM's link to a new fight, and a way to send it commands."""
    made = post(server, "", {"example": "checkpoint"})

    def send(do, **fields):
        return post(server, f"/{made['fight']}/commands", {"do": do, **fields})

    return f"{server['url']}/table/{made['fight']}#{made['gm']}", send


def pass_rounds(send, order, rounds):
    for actor in order * rounds:
        send("end-turn", actor=actor)


def test_the_log_keeps_its_start_its_place_and_opened_dice(table, visit):
    link, send = table
    page = visit(link)
    log = page.locator(".log")
    page.locator(".log summary").first.click()
    log.evaluate("(log) => { log.scrollTop = 0 }")
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    order = page.locator(".order button").evaluate_all("(all) => all.map((it) => it.dataset.id)")
    pass_rounds(send, order, 11)
    expect(log.locator("h3").nth(11)).to_be_attached()
    expect(log.locator("h3").first).to_contain_text("1")
    expect(log.locator("details[open]")).to_have_count(1)
    assert log.evaluate("(log) => log.scrollTop") == 0
    page.get_by_role("button", name="New lines").click()
    send("damage", target="vex", amount=1)
    expect(log.locator(".current")).to_contain_text("Vex loses 1")
    assert log.evaluate(FROM_THE_END) < 2


def test_undone_lines_are_struck_even_after_a_reload(table, visit):
    link, send = table
    page = visit(link)
    for amount in (1, 2):
        send("damage", target="vex", amount=amount)
    send("undo")
    send("redo")
    for _ in range(2):
        expect(page.locator(".log p", has_text="Vex loses 2")).to_have_count(2)
        expect(page.locator(".log s", has_text="Vex loses")).to_have_count(1)
        expect(page.locator(".log s", has_text="Vex loses")).to_contain_text("loses 2")
        page.reload()


def test_sides_and_letters_outlast_newcomers_leavers_and_reloads(table, visit):
    link, send = table
    page = visit(link)
    expect(page.locator(".order button").first).to_be_visible()
    before = page.evaluate(LOOKS)
    for number in range(6):
        sheet = {"name": "Vera", "side": f"a{number}", "position": [number, 0]}
        send("add-combatant", target=f"a{number}", sheet=sheet)
    expect(page.locator(".order button")).to_have_count(len(before) + 6)
    looks = page.evaluate(LOOKS)
    assert before.items() <= looks.items()
    assert [len({look[at] for look in looks.values()}) for at in range(3)] == [8, 8, len(looks)]
    send("remove-combatant", target="a0")
    page.reload()
    del looks["a0"]
    expect(page.locator(".order button")).to_have_count(len(looks))
    assert page.evaluate(LOOKS) == looks


def test_a_prompt_is_a_sentence_with_worded_choices(server, visit):
    vex = {"name": "Vex", "side": "a", "player": "ann", "position": [1, 1], "initiative": 1}
    sentry = {"name": "Sentry", "side": "b", "position": [2, 1], "initiative": 20}
    vex |= {"weapons": ["longsword"], "feats": ["combat-reflexes"]}
    made = post(server, "", {"scenario": {"combatants": {"vex": vex, "sentry": sentry}}})
    page = visit(f"{server['url']}/table/{made['fight']}#{made['players']['ann']}")
    post(server, f"/{made['fight']}/commands", {"do": "move", "actor": "sentry", "to": [5, 1]})
    expect(page.locator(".prompt p")).to_have_text(
        "Sentry is moving out of Vex's reach. Take an attack of opportunity?"
    )
    page.get_by_role("button", name="Let it pass").click()
    expect(page.locator(".log")).to_contain_text("Vex decides on opportunity: Let it pass.")


def test_sides_keep_their_looks_after_a_reload_with_foes_down(table, visit):
    link, send = table
    page = visit(link)
    expect(page.locator(".order button").first).to_be_visible()
    before = page.evaluate(LOOKS)
    first = next(iter(before))
    fallen = [id for id, look in before.items() if look[:2] == before[first][:2]]
    for id in fallen:
        send("damage", target=id, amount=500)
    page.reload()
    expect(page.locator(f".order [data-id={first}]")).to_contain_text("dead")
    assert page.evaluate(LOOKS) == before


def test_a_double_click_damages_or_undoes_once(table, visit):
    link, send = table
    send("damage", target="vex", amount=1)
    page = visit(link)
    page.locator(".order [data-id=vex]").click()
    for name in ("Damage Vex", "Undo"):
        button = page.get_by_role("button", name=name)
        double_click(button)
        expect(button).to_be_enabled()
    expect(page.locator(".log p", has_text="Vex loses 5 health")).to_have_count(1)
    expect(page.locator(".log s", has_text="Vex loses 5 health")).to_have_count(1)
    expect(page.locator(".log s", has_text="Vex loses 1 health")).to_have_count(0)
