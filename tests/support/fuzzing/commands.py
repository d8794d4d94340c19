"""Commands, the GM's edits among them, as they are sent, previewed and amended."""

from contextlib import suppress

from random_commands import drawn_actions, drawn_gm_command
from random_evening import PRESETS, scene_command, scene_of

from fuzzing.damage import mutated
from fuzzing.scenarios import play_on
from vambrace import GM, Encounter, Recording, Rejected

EXTRAS = [{}, {}, {"dice": {"attack": [3]}, "id": "a", "meta": {"x": [1]}}]


def damaged_command(fight, random):
    drawn = random.choice([drawn_gm_command, scene_command, lambda *all: next(drawn_actions(*all))])
    return mutated(drawn(fight, random) | random.choice(EXTRAS), random)


def command(random):
    fight = Encounter(scene_of(random.choice(PRESETS), True, random.random() < 0.7), 1)
    for _ in range(10):
        sent = damaged_command(fight, random)
        with suppress(Rejected):
            fight.preview(sent, by=random.choice([GM, "alice"]))
        with suppress(Rejected):
            if random.random() < 0.1:
                fight.amend(random.randint(-1, len(fight.steps)), sent, by=GM, drop=True)
            else:
                fight.submit(sent, by=GM)
    play_on(random, fight, 1)
    assert Recording.from_bytes(Recording.of(fight).to_bytes()).resume().view(GM) == fight.view(GM)


FUZZERS = [command]
