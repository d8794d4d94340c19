from vambrace.testing import Events

BLOCK = {"event": "prompted", "kind": "block", "modifiers": [{"rule": "r", "value": 2}]}
MOVED = {"event": "moved", "to": (6, 5)}
EVENTS = Events([BLOCK, {"event": "prompted", "kind": "parry"}, MOVED])


def test_events_are_filtered_by_a_field_called_kind():
    assert EVENTS.all("prompted", kind="block") == [EVENTS.one("prompted", kind="block")] == [BLOCK]
    assert EVENTS.by_rule("prompted", kind="block") == {"r": 2}


def test_a_list_matches_a_tuple():
    assert EVENTS.all("moved", to=[6, 5]) == EVENTS.all("moved", to=(6, 5)) == [MOVED]
    assert EVENTS.all("moved", to=[5, 6]) == []
