"""The parts of a feature that have nothing to go on in a fight with no map."""

from collections.abc import Iterator

from vambrace.rules.features.definitions import Feature
from vambrace.rules.features.fields import texts_in
from vambrace.rules.features.formulas import parse
from vambrace.rules.features.names import NAMES
from vambrace.rules.features.variants import OTHER
from vambrace.rules.kit.basics import Fight


def lost_without_map(feature: Feature, fight: Fight) -> Iterator[str]:
    """Each as the end of a sentence that begins with the feature's name."""
    for rule in fight.rulebook.rules:
        if rule.needs_map and rule.id in feature.brings:
            yield f"needs a map: {rule.id} is set aside"
    words = {
        leaf.text.removeprefix(OTHER)
        for what, text, _ in texts_in(feature)
        if what == "formula"
        for leaf in parse(text).leaves()
    }
    for word in sorted(words & NAMES.keys()):
        if NAMES[word].needs_map:
            yield f"needs a map for `{word}`, which never holds with none"
    if any(trigger.area for trigger in feature.triggers):
        yield "needs a map for a trigger's area, which catches only whom an action puts close by"
