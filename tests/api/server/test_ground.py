"""A map's picture, the squares in sight and previews, through the server."""

from base64 import b64encode

PNG, JPEG = (
    b64encode(head + b"pixels" * 9).decode() for head in (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")
)
SVG = b64encode(b"<svg xmlns='http://www.w3.org/2000/svg'/>").decode()
VEX = {"side": "crew", "player": "alice", "position": [0, 0], "initiative": 90}


def vtt(image):
    wall = [{"x": 2, "y": 0}, {"x": 2, "y": 2}]
    return {"resolution": {"map_size": {"x": 3.5, "y": 2}}, "line_of_sight": [wall], "image": image}


def scenario(image):
    guard = {"side": "station", "position": [3, 1]}
    return {"map": {"file": vtt(image)}, "combatants": {"vex": VEX, "guard": guard}}


def test_a_picture_is_kept_beside_the_fight_and_follows_the_map(start, database):
    one, other = start(database), start(database)
    fight, tokens = one.create(scenario(PNG))
    first = {"address": f"data:image/png;base64,{PNG}", "width": 3.5, "height": 2}
    assert other.get(fight, "picture", tokens["alice"]) == first
    assert other.call("GET", f"/{fight}/picture", None).status_code == 401

    large = JPEG + "AAAA" * 50_000
    one.post(fight, "map", {"do": "set-map", "map": vtt(large)})
    assert other.get(fight, "picture")["address"] == f"data:image/jpeg;base64,{large}"
    assert len(one.tables.database.steps(fight)[-1]) < 2000
    one.post(fight, "commands", {"do": "set-map", "map": {"width": 5}})
    assert other.call("GET", f"/{fight}/picture").status_code == 204
    for _ in range(2):
        one.post(fight, "commands", {"do": "undo"})
    assert other.get(fight, "picture") == first


def test_other_kinds_of_picture_are_refused_aloud(start, sqlite):
    worker = start(sqlite)
    made = worker.call("POST", "", json={"scenario": scenario(SVG)}).json()
    assert "a PNG, a JPEG or a WebP" in made["ignored"][0]["cause"]
    command = {"do": "set-map", "map": vtt(SVG)}
    assert worker.post(made["fight"], "map", command)["code"] == "bad-map"
    assert worker.post(made["fight"], "map", command, made["players"]["alice"])["code"] == "gm-only"


def test_a_socket_gets_the_ground_only_if_it_asks_and_previews(start, sqlite):
    worker = start(sqlite)
    fight, tokens = worker.create(scenario(PNG))
    assert "ground" not in worker.join(fight, tokens["alice"]).welcome
    socket = worker.join(fight, tokens["alice"], ground=True)
    assert socket.welcome["ground"] == {"picture": "opening", "seen": [[0, 0, 2], [0, 1, 2]]}
    move = {"do": "move", "actor": "vex", "to": [1, 0]}
    told = worker.post(fight, "preview", move, tokens["alice"])
    assert socket.ask("preview", command=move)["preview"] == told["preview"]
    assert (told["preview"]["path"], told["revision"]) == ([[1, 0]], socket.welcome["revision"])
