"""The wording of a recording's values and conditions, as far as a viewer may know it."""

from collections.abc import Iterator, Mapping

from vambrace.encounters.views.legend import Legend, legend_of
from vambrace.encounters.views.visibility import GM, Viewer
from vambrace.replays.recording import Export, Recording


def legend_for(recording: Recording, viewer: Viewer, events: object) -> Legend:
    """An export does not list its rules, so its `events` stand in for the list."""
    if isinstance(recording, Export):
        return legend_of(rules_named_in(events), recording.unused_keys)
    # The defined conditions would tell a player what the foes can do.
    rules = recording.rules_played
    return legend_of(rules if viewer is GM else list(rules))


def rules_named_in(value: object) -> Iterator[str]:
    """The id of each rule that stands in an event, in a modifier or as a source."""
    if isinstance(value, Mapping):
        for key, each in value.items():
            if key in ("rule", "source") and isinstance(each, str):
                yield each
            else:
                yield from rules_named_in(each)
    elif isinstance(value, list):
        for each in value:
            yield from rules_named_in(each)
