"""The schemas of what people write in files: scenarios and rulesets."""

from vambrace.components.stated import (
    ArmorFields,
    ItemFields,
    SheetFields,
    WeaponFields,
    ZoneFields,
)
from vambrace.ecs.catalog import by_tag
from vambrace.ecs.world import Component
from vambrace.encounters.scenario.campaign import Campaign
from vambrace.encounters.scenario.gear import BasedOn, BodyEntry
from vambrace.encounters.scenario.loading import ScenarioFile
from vambrace.encounters.scenario.maps import MapEntry
from vambrace.encounters.scenario.sheet_layers import Placement
from vambrace.rules.features.definitions import ConditionEntry, Feature
from vambrace.rules.loading import library
from vambrace.rules.loading.reference import paragraphs
from vambrace.rules.loading.ruleset import RuleChoice
from vambrace.schemas.translation import SENT, WRITTEN, Schema, Translator, any_of, described, table

_PATH = {"type": "string", "description": "A path, from the folder of the scenario file."}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def ruleset_schema() -> Schema:
    definitions, hint = _rule_definitions(), {"$schema": {"type": "string"}}
    by_itself = definitions["rules"] | {"properties": definitions["rules"]["properties"] | hint}
    return {
        "description": "A choice of rules, by itself or under `rules`.",
        "anyOf": [by_itself, table({"rules": _ref("rules"), **hint, **_defining()}, ["rules"])],
        "$defs": definitions,
    }


def scenario_schema() -> Schema:
    definitions = _rule_definitions()
    sheet = stated_table(SheetFields, Placement)
    for key, fields in (("own_weapons", WeaponFields), ("own_armor", ArmorFields)):
        sheet["properties"][key] |= {"additionalProperties": stated_table(fields, BasedOn)}
    definitions["sheet"] = described(sheet, "A combatant, or a template for combatants.")
    schema = WRITTEN.struct(ScenarioFile)
    keys = schema["properties"]
    for key, entry, text in (
        ("combatants", _ref("sheet"), "Sheets, by the combatant's id."),
        ("templates", _ref("sheet"), "Keys for sheets to share."),
        ("weapons", stated_table(WeaponFields, BasedOn), "Weapons besides the catalogs'."),
        ("armor", stated_table(ArmorFields, BasedOn), "Armor besides the catalogs'."),
        ("items", stated_table(ItemFields, BasedOn), "Items besides the catalogs'."),
        ("bodies", WRITTEN.struct(BodyEntry), "Body plans besides the shipped ones."),
    ):
        keys[key] = described(keys[key] | {"additionalProperties": entry}, text)
    keys |= _defining()
    keys["rules"], keys["map"] = _ref("rules"), _map()
    campaign = any_of([_PATH, SENT.struct(Campaign)])
    keys["campaign"] = described(campaign, "The export that veterans come from.")
    keys["meta"] = {"description": "Any JSON of the host's own. Every viewer sees it."}
    return described(schema, "All that a fight starts from.") | {"$defs": definitions}


def _defining() -> dict[str, Schema]:
    """The keys that define features, in a scenario or a ruleset."""
    return {
        "features": {"type": "object", "additionalProperties": _ref("feature")},
        "conditions": {"type": "object", "additionalProperties": _ref("condition")},
        "include": any_of([{"type": "array", "items": _PATH}, _PATH]),
    }


def _with_parameters(schema: Schema) -> Schema:
    """Any key of a definition may take `$name` in place of its value."""
    if "items" in schema:
        return schema | {"items": _with_parameters(schema["items"])}
    if "anyOf" in schema:
        return schema | {"anyOf": [_with_parameters(each) for each in schema["anyOf"]]}
    keys = {
        key: {"anyOf": [_with_parameters(each), {"type": "string", "pattern": r"\$"}]}
        for key, each in schema.get("properties", {}).items()
    }
    return schema | {"properties": keys} if keys else schema


def stated_table(
    base: type[Component], *others: type[Component], by: Translator = WRITTEN
) -> Schema:
    """No key is required, since it may come from a template or a catalog."""
    keys: dict[str, Schema] = {}
    for kind in (*by_tag(base).values(), *others):
        for key, schema in by.fields(kind).items():
            keys.setdefault(key, schema)
    return table(keys)


def _map() -> Schema:
    keys = WRITTEN.fields(MapEntry)
    contents = {"type": "object", "required": ["resolution"]}
    keys["file"] = described(any_of([_PATH, contents]), "A Universal VTT file, or its contents.")
    keys["zones"]["additionalProperties"] = stated_table(ZoneFields) | {"required": ["area"]}
    # A door of the file is changed without saying again where it is.
    del keys["doors"]["additionalProperties"]["required"]
    drawn = described(table(keys), "Squares are [x, y]; walls and doors are [x1, y1, x2, y2].")
    return any_of([drawn, {"const": "none", "description": "Actions state what a map would give."}])


def _rule_definitions() -> dict[str, Schema]:
    rules = dict(sorted(library.known_rules().items()))
    ids = [
        {"const": name, "description": "".join(paragraphs(kind)[:1])}
        for name, kind in rules.items()
    ]
    pattern = {"type": "string", "pattern": r"\*", "description": "`*` matches anything."}
    parameters = {name: WRITTEN.struct(kind) for name, kind in rules.items()}

    def some(item: Schema, text: str) -> Schema:
        return described(any_of([{"type": "array", "items": item}, item]), text)

    choice = WRITTEN.struct(RuleChoice)
    choice["properties"] |= {
        "preset": {"enum": list(library.preset_files()), "description": "Where to start."},
        "with": some(_ref("rule-id"), "Rules to add."),
        "without": some(_ref("rule-id"), "Rules to drop."),
        "set": described(_settings(parameters), "Parameters, by `book.rule.parameter`."),
        "gear": some({"enum": library.catalog_names()}, "The catalogs; a later one wins."),
    }
    choice["properties"] |= _defining()
    choice["properties"]["set"]["patternProperties"] = {r"^features(\.|$)": {}}
    feature = {"type": "string", "pattern": r"^features\.", "description": "A feature."}
    return {
        "rules": choice,
        "rule-id": {"anyOf": [*ids, pattern, feature]},
        "feature": _with_parameters(WRITTEN.struct(Feature)),
        "condition": _with_parameters(WRITTEN.struct(ConditionEntry)),
        **parameters,
    }


def _settings(parameters: dict[str, Schema]) -> Schema:
    """A parameter's key may be one dotted name, or nested tables, at either dot."""
    keys: dict[str, Schema] = {}
    for rule, schema in parameters.items():
        book, name = rule.split(".")
        of_book = keys.setdefault(book, table({}))["properties"]
        keys[rule] = of_book[name] = _ref(rule)
        for key in schema["properties"]:
            keys[f"{rule}.{key}"] = of_book[f"{name}.{key}"] = _ref(f"{rule}/properties/{key}")
    return table(keys)
