import pytest
from patient_care import DOC, wait

from vambrace.testing import Table

CAR = {"body": "vehicle", "side": "doc", "health": None, "hit_points": 30}
FOAM = {"foam": {"doses": 1, "heals": "1d8", "traits": ["for-vehicles"]}}


def garage(damage, preset="house"):
    doc = {**DOC, "items": ["surgery-kit", "stasis-bag", "healing-spray", "foam"]}
    table = Table(preset, doc=doc, car=CAR, items=FOAM)
    table.do("damage", target="car", amount=damage)
    return table


@pytest.mark.parametrize("damage", [10, 100])
@pytest.mark.parametrize(
    "command", ["first-aid", "stabilize", "revive", "surgery", "life-support", "resuscitate", "use"]
)
def test_a_vehicle_is_no_patient_whether_dented_or_wrecked(command, damage):
    item = {"item": "healing-spray"} if command == "use" else {}
    refusal = garage(damage).refused(command, "doc", target="car", **item)
    assert refusal.reason == "car is a vehicle, and not a patient"


def test_an_item_for_vehicles_mends_one_that_is_not_wrecked():
    table = garage(10)
    table.do("use", "doc", item="foam", target="car", dice={"healing": [4]})
    assert table["car"]["hit_points"] == 24
    assert garage(100).refused("use", "doc", item="foam", target="car").reason == "car is wrecked"


@pytest.mark.parametrize("preset", ["house", "modern"])
def test_rest_mends_no_vehicle(preset):
    table = garage(10, preset)
    wait(table, "24 h", rest=True)
    assert table["car"]["hit_points"] == 20
