"""Random play that seeks out the commands which have been accepted least."""

import tomllib
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache
from random import Random

from every_preset import under
from invariants import check_invariants
from paths import ROOT
from random_commands import drawn_command
from random_evening import PRESETS, scene_of, take_any_step
from random_play import whose_turn
from random_table_play import reloaded
from rare_openings import OPENINGS

from vambrace import GM, BadInput, Encounter, Rejected, load_scenario
from vambrace.components.creature import COMBATANT
from vambrace.encounters.scenario.loading import examples
from vambrace.formats.wire import to_wire
from vambrace.rules.loading import library
from vambrace.schemas.messages import sendable_commands
from vambrace.testing import Table

RAREST = 12
STRIPPED = {"weapons": [], "armor": [], "items": [], "features": []}
VIEWERS = ("alice", "bob", "a spectator")


def _off_the_map(name):
    source = tomllib.loads(examples()[name].read_text(encoding="utf-8")) | {"map": "none"}
    return load_scenario(source)


@cache
def _scenario(kind, name, preset):
    match kind:
        case "example":
            return load_scenario(name)
        case "example with no map":
            return _off_the_map(name)
        case "example under other rules":
            with suppress(BadInput):
                return under(preset, name)
        case "specialists":
            return under(preset, ROOT / "benchmarks" / "specialists.toml")
    return scene_of(preset, kind != "scene", kind != "skirmish with no map")


def opened(seed):
    """The kind of fight that a seed plays, the fight, and the commands that it opens with."""
    if seed % 2:
        lap, number = divmod(seed // 2, len(OPENINGS))
        rules, entries, commands = OPENINGS[number]
        # Every other lap leaves off early, so that random play meets each state on the way.
        end = Random(seed).randrange(len(commands)) if lap % 2 else None
        return "opening", Table(rules, **entries).fight, commands[:end]
    random = Random(seed)
    kinds = ["example", "example with no map", "example under other rules"]
    kind = random.choice([*kinds, "skirmish", "skirmish with no map", "scene", "specialists"])
    name, preset = random.choice(sorted(examples())), random.choice(PRESETS)
    return kind, Encounter(_scenario(kind, name, preset), seed), []


class Soak:
    def __init__(self):
        library.known_rules()
        self.accepted = Counter(dict.fromkeys(sendable_commands(), 0))
        self.refusals = defaultdict(Counter)
        self.kinds = Counter()

    @property
    def missed(self):
        return sorted(name for name, count in self.accepted.items() if not count)

    def play(self, seed, steps):
        """Check the invariants after each step, and at the end that the fight runs again."""
        (kind, fight, opening), random = opened(seed), Random(seed)
        self.kinds[kind] += 1
        for command in opening:
            fight.submit(command, by=GM)
            while fight.pending:
                fight.submit({"do": "answer", "choice": fight.pending.default}, by=GM)
            check_invariants(fight)
        self._count(fight.steps[1:])
        for number in range(steps):
            before = len(fight.steps)
            # An opening's chance is soon gone.
            is_seeking = random.random() < (1 if kind == "opening" and number < 4 else 0.3)
            if fight.pending or not (is_seeking and self._seek(fight, random)):
                take_any_step(fight, random, Counter())
            if len(fight.steps) > before:
                self._count(fight.steps[before:])
                check_invariants(fight)
                fight.view(random.choice(VIEWERS))
        recording = reloaded(fight)
        assert (difference := recording.verify()) is None, difference
        assert recording.resume().view(GM) == fight.view(GM)

    def _count(self, steps):
        self.accepted.update(to_wire(step.command)["do"] for step in steps)

    def _seek(self, fight, random):
        kinds = fight.runner.rulebook.commands
        everyone = fight.runner.fight.scene.owned(COMBATANT)
        actor = everyone[whose_turn(fight) if random.random() < 0.8 else random.choice([*everyone])]
        names = sorted(kinds, key=lambda name: (self.accepted[name], random.random()))
        for name in names[: max(RAREST, len(kinds.keys() & self.missed))]:
            for _ in range(3):
                command = drawn_command(name, kinds[name], actor, random)
                try:
                    return fight.submit(command | _more(name, everyone, random), by=GM)
                except Rejected as rejection:
                    self.refusals[name][str(rejection)] += 1
        return None


def _more(name, everyone, random):
    """The fields that cannot be drawn from their types."""
    return {
        "aid-another": {"ally": random.choice(list(everyone))},
        "add-wall": {"at": [1, 0, 1, 1]},
        "remove-wall": {"at": [1, 0, 1, 1]},
        "set-control": {"players": random.choice([[], ["carol"]])},
        "edit-combatant": {"sheet": random.choice([STRIPPED, {"body": "limbless"}])},
        "declare": {"maneuvers": ["called-shot"]},
        "set-disguise": random.choice([{}, {"disguise": {"id": "masked", "name": "Masked"}}]),
    }.get(name, {})
