"""The OpenAPI document says what really passes."""

import json
import re

import pytest
from fastapi import FastAPI
from jsonschema import Draft202012Validator
from pydantic import BaseModel

from vambrace.server import Tables, Tokens, add_schemas, create_router


def dangling(document):
    known = {f"#/components/schemas/{name}" for name in document["components"].get("schemas", ())}
    return set(re.findall(r'"\$ref": "(.*?)"', json.dumps(document))) - known


def test_real_messages_fit_the_document_and_wrong_ones_do_not(worker):
    document = worker.http.get("/v1/openapi.json").json()
    assert not dangling(document)

    def fits(value, route, status=None):
        [operation] = document["paths"][f"/v1/fights/{{fight}}/{route}"].values()
        body = operation["responses"][status] if status else operation["requestBody"]
        schema = body["content"]["application/json"]["schema"]
        return Draft202012Validator({**schema, "components": document["components"]}).is_valid(
            value
        )

    fight, tokens = worker.create()
    attack = {"do": "attack", "actor": "vex", "target": "guard"}
    assert fits(attack, "commands")
    assert not fits(attack | {"do": "atack"}, "commands")
    assert not fits(attack | {"target": 3}, "commands")
    assert fits(worker.get(fight, "options?combatant=vex"), "options", "200")
    assert not fits({"options": [{"do": "attack"}], "revision": 1}, "options", "200")
    assert fits(worker.post(fight, "commands", attack, tokens["bob"]), "commands", "4XX")
    assert not fits({"reason": "no code"}, "commands", "4XX")
    assert fits(worker.post(fight, "commands", attack), "commands", "200")
    assert not fits({"events": [{"event": "no-such"}], "revision": 1}, "commands", "200")
    for token in (tokens["gm"], tokens["bob"]):
        assert fits(worker.get(fight, "view", token), "view", "200")
    assert not fits({"view": {}, "revision": 1}, "view", "200")
    assert "others" in document["components"]["schemas"]["Rejection"]["properties"]


@pytest.mark.parametrize("added", [False, True])
def test_a_hosts_document_is_whole_and_keeps_its_own_schemas(sqlite, added):
    class Command(BaseModel):
        macro: str

    app, tables = FastAPI(), Tables(sqlite)
    app.include_router(create_router(tables, Tokens(tables, "k" * 16)))

    @app.post("/macros")
    def run(command: Command): ...

    if added:
        add_schemas(app)
    schemas = app.openapi()["components"]["schemas"]
    tables.database.close()
    assert not dangling(app.openapi())
    assert list(schemas["Command"]["properties"]) == ["macro"]
    assert ("VambraceCommand.attack" in schemas) is added
