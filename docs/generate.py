"""Writes the pages and types that are derived from the source. Run it with `make docs`."""

import ast
import inspect
import runpy
import sys
import textwrap
from functools import cache
from importlib import import_module
from itertools import groupby, pairwise
from pathlib import Path
from typing import get_args

from msgspec import NODEFAULT, Struct

from vambrace.components.commands import Answer, Begin
from vambrace.components.conditions import DECLARED_CONDITIONS, Condition
from vambrace.ecs.catalog import by_tag, subclasses, tag_of
from vambrace.ecs.commands import Action, Command
from vambrace.ecs.dispatch.hooks import COMMAND, Hook, Situation
from vambrace.ecs.dispatch.traits import Trait
from vambrace.ecs.events import Event
from vambrace.rules.features import library as features
from vambrace.rules.loading import reference
from vambrace.rules.loading.library import known_rules
from vambrace.rules.loading.marks import condition_rows, trait_rows
from vambrace.schemas.rejections import CODES_BY_CAUSE
from vambrace.systems.attack.hooks import ATTACK_OPTION, CHECK_OPTION
from vambrace.systems.engine import BUILT_IN
from vambrace.systems.movement.hooks import GAIT
from vambrace.systems.usage import declared_usage

ROOT = Path(__file__).parents[1]
NOTICE = "<!-- Written by `make docs` from the source. -->\n"


def ours(kind):
    return kind.__module__.startswith("vambrace.")


def row(*cells):
    return "| " + " | ".join(str(cell).replace("|", "\\|") for cell in cells) + " |"


def table(heads, rows):
    return "\n".join([row(*heads), "|---" * len(heads) + "|", *(row(*each) for each in rows), ""])


def ticked(names):
    return ", ".join(f"`{name}`" for name in names)


def fields_of(kind, base):
    """A struct's own fields, with their notes. An optional one has a question mark."""
    notes = reference.field_notes(kind)
    defaults = dict(zip(kind.__struct_fields__[::-1], kind.__struct_defaults__[::-1], strict=False))
    return ", ".join(
        f"`{name}{'' if defaults.get(name, NODEFAULT) is NODEFAULT else '?'}`"
        + (f" ({notes[name].rstrip('.')})" if name in notes else "")
        for name in kind.__struct_fields__
        if name not in base.__struct_fields__
    )


def rule_entry(entry):
    yield f"### {entry.id}\n\n{entry.description}\n"
    if entry.ruling:
        yield f"*Ruling:* {entry.ruling}\n"
    if entry.needs_map:
        yield "*Needs a map:* it is set aside in a [fight with none](no-map.md).\n"
    for name, value in entry.parameters.items():
        note = f": {entry.notes[name]}" if name in entry.notes else ""
        yield f"- `{reference.format_settings({name: value})}`{note}"
    for label in ("offers", "needs", "replaces", "brings"):
        if values := getattr(entry, label):
            yield f"- {label.title()}: {', '.join(values)}"
    presets = [
        f"{name} (`{reference.format_settings(tuning)}`)" if tuning else name
        for name, tuning in entry.presets.items()
    ]
    yield f"- Presets: {', '.join(presets) or 'none'}\n"


def rules_page():
    yield "# Rule reference\n"
    yield "`vambrace rules ID` shows the same. Distances are in feet and durations in seconds.\n"
    entries = [entry for entry in reference.entries() if ours(known_rules()[entry.id])]
    for book, group in groupby(entries, key=lambda entry: entry.id.split(".")[0]):
        yield f"## {book}\n"
        for entry in group:
            yield from rule_entry(entry)
    yield "## Keys that rules add to scenarios\n"
    keys = sorted(
        (where, fields_of(kind, Struct), kind.__module__.removeprefix("vambrace.rules."))
        for where, kind in reference.stated_keys()
        if ours(kind)
    )
    yield table(("In a", "Keys", "Read by"), keys)


def hooks_page():
    yield "# Hook points\n"
    yield "[The parts of a rule](rule-parts.md#handlers) explains the kinds."
    yield "A hook's name in the kit is in capitals, such as `ATTACK_BONUS`."
    yield "Handlers run by stage, then `before` and `after`.\n"
    hooks = sorted(Hook.declared, key=lambda hook: hook.name)
    modules = [module for name, module in sys.modules.items() if name.startswith("vambrace.")]
    names = {
        id(each): name
        for module in modules
        for name, each in vars(module).items()
        if name.isupper()
    }
    yield table(
        ("Hook", "Kind", "Given", "What it is", "Stages"),
        (
            (
                f"`{names[id(hook)]}`",
                type(hook).__name__,
                "".join(
                    each.__name__ for each in get_args(getattr(hook, "__orig_class__", None))[:1]
                ),
                hook.about,
                ", ".join(hook.stages) if len(hook.stages) > 1 else "",
            )
            for hook in hooks
            if id(hook) in names
        ),
    )
    yield "## What handlers are given\n"
    yield "Each has `fight`, `actor`, `target` and `traits`.\n"
    situations = sorted(filter(ours, subclasses(Situation)), key=lambda kind: kind.__name__)
    yield table(
        ("Situation", "What it is", "Fields"),
        (
            (
                f"`{kind.__name__}`",
                " ".join(reference.paragraphs(kind)),
                fields_of(kind, kind.__base__).replace("?`", "`"),
            )
            for kind in situations
        ),
    )


def usage_cells(usage):
    most = f"{usage.most} ft" if isinstance(usage.most, int) else usage.most
    takes = [*(f"`{name}`" for name in usage.choices), *["an amount"] * bool(usage.amount)]
    return (
        "" if usage.targets == "nobody" else usage.targets,
        " to ".join(filter(None, (usage.least and f"{usage.least} ft", most))),
        ", ".join(takes + ["by the actor"] * bool(usage.for_actor)),
        ticked(usage.variants),
    )


def usage_tables():
    rules = [*map(type, BUILT_IN), *filter(ours, known_rules().values())]
    titles = {
        COMMAND: "What actions target",
        ATTACK_OPTION: "Attack options",
        CHECK_OPTION: "Check options",
        GAIT: "Gaits",
    }
    for hook, title in titles.items():
        rows = {}
        for rule in rules:
            for method, binding in rule.bindings():
                entry = binding.entry
                if binding.hook is hook and (hook is not COMMAND or issubclass(entry, Action)):
                    usage = declared_usage(rule, getattr(rule, method), entry)
                    name = tag_of(entry) if hook is COMMAND else entry
                    cells = (f"`{name}`", usage.does, *usage_cells(usage))
                    rows.setdefault(cells, []).append(rule.id)
        yield f"## {title}\n"
        yield table(
            ("Name", "Does", "Targets", "Range", "Choices", "May vary", "With the rule"),
            ((*cells, ", ".join(sorted(ids))) for cells, ids in sorted(rows.items())),
        )


def messages_page():
    yield "# Every command and event\n"
    yield "[Commands and events](commands.md) has what they share. `?` marks an optional field.\n"
    offered_by = {}
    for entry in reference.entries():
        for offer in entry.offers:
            offered_by.setdefault(offer.removeprefix("command "), []).append(entry.id)
    commands = [
        kind for kind in subclasses(Command) if ours(kind) and kind.__doc__ and kind is not Action
    ]
    for title, base in (("Actions", Action), ("For the GM", Command)):
        yield f"## {title}\n"
        kinds = [
            kind
            for kind in sorted(commands, key=tag_of)
            if issubclass(kind, Action) == (base is Action) and kind not in (Begin, Answer)
        ]
        yield table(
            ("`do`", "Does", "Fields", "With the rule"),
            (
                (
                    f"`{tag_of(kind)}`",
                    " ".join(reference.paragraphs(kind)),
                    fields_of(kind, base),
                    ", ".join(offered_by.get(tag_of(kind), ())),
                )
                for kind in kinds
            ),
        )
    yield from usage_tables()
    yield "## Events\n"
    events = sorted((tag, kind) for tag, kind in by_tag(Event).items() if ours(kind) and kind.told)
    yield table(
        ("`event`", "Fields", "A bystander sees"),
        (
            (
                f"`{tag}`",
                fields_of(kind, Event),
                "nothing" if kind.public is None else ticked(kind.public) or "that it happened",
            )
            for tag, kind in events
        ),
    )
    yield "## Rejection codes\n"
    for cause, codes in CODES_BY_CAUSE.items():
        yield f"### {cause}\n"
        yield table(("`code`", "Means"), ((f"`{code}`", text) for code, text in codes.items()))


@cache
def statements_in(module):
    return ast.parse(inspect.getsource(import_module(module))).body


def definition_of(module, name):
    """The statement that defines a name, traced through imports, and the statement after it."""
    for statement, following in pairwise([*statements_in(module), None]):
        match statement:
            case ast.ImportFrom(source, names) if name in [each.name for each in names]:
                return definition_of(source, name)
            case (
                ast.FunctionDef(defined)
                | ast.ClassDef(defined)
                | ast.AnnAssign(ast.Name(defined))
                | ast.Assign([ast.Name(defined)])
            ) if defined == name:
                return statement, following
    return None, None


def name_entry(module, name):
    """A name as it is written, and its docstring, or else its fields or its value."""
    value = getattr(module, name)
    statement, following = definition_of(module.__name__, name)
    if isinstance(value, Hook):
        return f"`{name}`", f"{type(value).__name__}. {value.about}"
    match statement, following:
        case ast.FunctionDef(args=arguments, returns=returns), _:
            for each in ast.walk(arguments):
                if isinstance(each, ast.arg):
                    each.annotation = None
            written = f"`{name}({ast.unparse(arguments)}) -> {ast.unparse(returns)}`"
            return written, reference.paragraphs(value)[0]
        case ast.ClassDef(bases=bases), _:
            written = f"{name}({', '.join(map(ast.unparse, bases))})" if bases else name
            fields = ticked(getattr(value, "__struct_fields__", ()))
            return f"`{written}`", reference.paragraphs(value)[0] or fields
        case _, ast.Expr(ast.Constant(str(note))):
            return f"`{name}`", " ".join(note.split())
    if isinstance(value, Condition) and value.name in DECLARED_CONDITIONS:
        return f"`{name}`", f"The condition `{value.name}`. {DECLARED_CONDITIONS[value.name].does}"
    if isinstance(value, str):
        meanings = [each.meaning for each in Trait.declared.values() if each.name == value]
        return f"`{name}`", " ".join([f"`{value!r}`", *meanings[:1]])
    written = ast.unparse(statement.value) if statement else repr(value)
    return f"`{name}`", f"`{textwrap.shorten(written, 120, placeholder=' ...')}`"


def names_in(path):
    """The section of one of the rules' public modules."""
    module = import_module(".".join(["vambrace", *path.relative_to(ROOT).with_suffix("").parts]))
    subject = import_module(module.__package__) if path.stem == "public" else module
    yield f"### `{module.__name__}`\n\n{reference.paragraphs(subject)[0]}\n"
    yield table(("Name", "What it is"), (name_entry(module, name) for name in module.__all__))


def kit_page():
    yield "# The kit\n"
    yield "Every name that our rules are written with."
    yield "[Write a rule](../how-to/writing-a-rule.md) shows them in use, and"
    yield "[Hook points](hooks.md) has what each hook's handlers are given.\n"
    yield "## By topic\n"
    yield "Each of these also imports from `vambrace.rules.kit` itself.\n"
    for path in sorted(ROOT.glob("rules/kit/[!_]*.py")):
        yield from names_in(path)
    yield "## From the core rules\n"
    yield "For a rule that builds on one of the core's. Our books take nothing else from it.\n"
    for path in sorted(ROOT.glob("rules/core/*/public.py")):
        yield from names_in(path)


def traits_page():
    yield "# Conditions and traits\n"
    yield "The names that a [gate](rule-parts.md#gates) may test."
    yield "`vambrace rules --traits` shows the same, with a plugin's own.\n"
    yield "## Conditions\n"
    yield "Whatever has a condition bears its name and all that it implies.\n"
    yield table(
        ("Condition", "What it does", "Implies"),
        ((f"`{name}`", does, ticked(implies)) for name, does, implies in condition_rows()),
    )
    yield "## Traits\n"
    yield "An attack also has the traits of its weapon, and damage those of its attack. A check has"
    yield "its own name. `*` stands for any name.\n"
    for bearer, rows in groupby(trait_rows(), key=lambda each: each[0]):
        yield f"### {'Implied by a condition' if bearer == 'condition' else bearer.title()}\n"
        yield table(("Trait", "Meaning"), ((ticked(names), meaning) for _, names, meaning in rows))


def library_page():
    yield "# The feature library\n"
    yield "The [features](features.md) and conditions that any sheet may name.\n"
    for path in sorted(features.FOLDER.glob("*.toml")):
        yield f"## {path.stem.replace('-', ' ').capitalize()}\n"
        yield table(("Name", "What it does", "Parameters"), library_rows(path))


def library_rows(path):
    for kind in features.TABLES:
        for name in (name for name, file in features.names(kind).items() if file == path):
            entry = features.entry(kind, name)
            defaults = [f"{key} = {each}" for key, each in entry.get("parameters", {}).items()]
            title = f"`{name}`" + " (condition)" * (kind == "conditions")
            yield title, entry.get("about", ""), ticked(defaults)


def pages():
    known_rules()
    writers = {
        "rules.md": rules_page,
        "library.md": library_page,
        "kit.md": kit_page,
        "traits.md": traits_page,
        "hooks.md": hooks_page,
        "messages.md": messages_page,
    }
    return {f"reference/{name}": "\n".join([NOTICE, *write()]) for name, write in writers.items()}


if __name__ == "__main__":
    for name, text in pages().items():
        (ROOT / "docs" / name).write_text(text, encoding="utf-8")
    for path, text in runpy.run_path(str(ROOT / "docs" / "generate_types.py"))["files"]().items():
        (ROOT / path).write_text(text, encoding="utf-8")
