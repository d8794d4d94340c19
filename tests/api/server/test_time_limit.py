import time

import pytest

from vambrace import BadInput
from vambrace.server import Limits

OWN_DICE = {"do": "set-own-dice", "player": "alice"}
CHECK = {"do": "check", "actor": "vex", "skill": "climb", "dc": 10}


def at_a_prompt(worker):
    fight, _ = worker.create()
    worker.post(fight, "commands", OWN_DICE)
    worker.post(fight, "commands", CHECK)
    return fight


def pending(worker, fight):
    return worker.get(fight, "view")["view"]["pending"]


def answers(worker, fight):
    commands = [each["command"] for each in worker.get(fight, "steps")["steps"]]
    return [each for each in commands if each["do"] == "answer"]


def wait_until(done):
    deadline = time.monotonic() + 10
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_of_two_workers_one_gives_the_default_and_the_gms_commands_buy_no_time(start, database):
    one, other = (start(database, prompt_seconds=0.2) for _ in range(2))
    fight = at_a_prompt(one)
    wait_until(lambda: other.hurt(fight, amount=0) and not pending(one, fight))
    timed_out = {"do": "answer", "choice": "auto", "prompt": "vex#1", "meta": {"timed_out": True}}
    assert answers(other, fight) == [timed_out]


def test_a_new_worker_keeps_the_time_of_a_fight_that_it_was_never_asked_for(start, sqlite):
    patient = start(sqlite, prompt_seconds=3600)
    fight = at_a_prompt(patient)
    assert pending(patient, fight)
    start(sqlite, prompt_seconds=0.01)
    wait_until(lambda: answers(patient, fight))


def test_a_prompt_from_before_the_limit_is_timed_from_its_fights_next_use(start, sqlite, worker):
    fight, strict = at_a_prompt(worker), start(sqlite, prompt_seconds=0.01)
    assert pending(worker, fight)
    wait_until(lambda: answers(strict, fight))


def test_a_limit_is_above_zero():
    with pytest.raises(BadInput, match="prompt_seconds"):
        Limits(prompt_seconds=0)
