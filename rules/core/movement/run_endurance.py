"""How long a creature can keep running."""

from vambrace.rules.kit.basics import Component, Rule, any_of
from vambrace.rules.kit.checks import make_check, new_check
from vambrace.rules.kit.conditions import NO_RUN, declare_condition, impose
from vambrace.rules.kit.creatures import ability_score
from vambrace.rules.kit.measures import MINUTE, ROUND, Seconds
from vambrace.rules.kit.movement import MOVE_STARTED, Journey

WINDED = declare_condition(
    "out-of-breath", "Has run too long, and cannot run for a while.", (NO_RUN,)
)


class RoundsRun(Component, frozen=True, tag="rounds-run"):
    """The rounds that a creature has run without a break, the last of them at `time`."""

    fleeting = True

    rounds: int
    time: int


class RunEndurance(Rule, frozen=True):
    """After as many rounds of running as its Constitution, a creature checks it for each more.

    The DC is 10, and 1 higher each time. One who fails cannot run for a minute. The feat
    `endurance` adds 4.
    """

    id = "core.run-endurance"
    reads = ("feat:endurance",)
    ruling = (
        "A failure wastes the round. A round without running starts the count anew. "
        "One with no Constitution never tires."
    )

    dc: int = 10
    rest: Seconds = MINUTE
    feat_bonus: int = 4

    @MOVE_STARTED.reacts(
        when="run", unless_actor=any_of("body:vehicle", "lacks:con"), after="core.run"
    )
    def keep_going(self, journey: Journey) -> None:
        runner, now = journey.actor, journey.fight.now
        last = runner.get(RoundsRun)
        if last and last.time == now:
            return
        rounds = last.rounds if last and now - last.time <= ROUND else 0
        runner.set(RoundsRun(rounds + 1, now))
        checks = rounds - ability_score(runner, "con")
        if checks < 0:
            return
        check = new_check(runner, "skill", "constitution", self.dc + checks)
        if "feat:endurance" in runner.marks:
            check.add(self.feat_bonus, "endurance")
        if not make_check(check).passed:
            journey.halted = True
            impose(runner, WINDED, self.rest)
