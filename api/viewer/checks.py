"""What a check's page shows: the change, the report, and fights before and after."""

from collections.abc import Iterator, Sequence

from vambrace.encounters.scenario.sources import Source, rule_choices
from vambrace.encounters.views.legend import legend_of
from vambrace.formats.typed_values import as_typed
from vambrace.replays.recording import Recording
from vambrace.replays.regression.check import VERDICTS, Checked, check_recording
from vambrace.replays.regression.report import VERDICT_WORDS, CheckReport, consequence
from vambrace.replays.rerun.rerunning import commands_of
from vambrace.rules.loading.ruleset import RuleChoice
from vambrace.viewer.films import film_of, frames_by_command
from vambrace.viewer.shapes import ChangedFight, CheckData, Comparison, Difference

FIGHTS_COMPARED = 24


def check_data(report: CheckReport, rules: Source | Sequence[Source], finish: bool) -> CheckData:
    choices = [choice for choice, _ in rule_choices(rules)]
    differing = [each for each in report.recordings if each.verdict != "same"]
    differing.sort(key=lambda each: VERDICTS.index(each.verdict), reverse=True)
    comparable = [
        each.file for each in differing if each.verdict != "unreadable" and not each.updated
    ]
    cited = [example.file for group in report.groups for example in group.examples]
    files = list(dict.fromkeys([*(file for file in cited if file in comparable), *comparable]))
    fights = [_comparison(file, choices, finish) for file in files[:FIGHTS_COMPARED]]
    notes = list(report.search.lines()) if report.search else []
    if len(files) > FIGHTS_COMPARED:
        notes.append(f"{FIGHTS_COMPARED} of the fights open here. To see another, check it alone.")
    return CheckData(
        title="Rule check",
        change=[part for choice in choices for part in _in_words(choice)]
        or ["today's code, with no change of rules"],
        counts=[
            (each, VERDICT_WORDS[each], report.counts[each])
            for each in VERDICTS
            if each in report.counts
        ],
        notes=notes,
        groups=report.groups,
        recordings=[_changed(each) for each in differing],
        fights=[fight for fight in fights if fight is not None],
    )


def _in_words(choice: RuleChoice) -> Iterator[str]:
    if choice.preset:
        yield f"the preset {choice.preset}"
    yield from (f"with {rule}" for rule in choice.with_)
    yield from (f"without {rule}" for rule in choice.without)
    yield from (f"{key} = {as_typed(value)}" for key, value in choice.set.items())
    if choice.gear is not None:
        yield f"gear: {', '.join(choice.gear) or 'none'}"
    yield from (f"{feature} for everyone" for feature in choice.everyone)
    yield from (f"the feature {name}" for name in choice.features)
    yield from (f"the condition {name}" for name in choice.conditions)


def _changed(checked: Checked) -> ChangedFight:
    verdict = VERDICT_WORDS[checked.verdict] + (", accepted" if checked.updated else "")
    first = str(checked.findings[0]) if checked.findings else None
    return ChangedFight(checked.file, verdict, consequence(checked), first)


def _comparison(file: str, choices: Sequence[RuleChoice], finish: bool) -> Comparison | None:
    before = Recording.load(file)
    checked, fight = check_recording(before, choices, finish)
    if not fight.steps:
        return None
    after = Recording.of(fight)
    places = {command.number: index for index, command in enumerate(commands_of(before.steps))}
    return Comparison(
        file,
        consequence(checked),
        [Difference(places[each.step], each.step, str(each)) for each in checked.findings],
        film_of(frames_by_command(before), legend_of(before.rules_played)),
        film_of(frames_by_command(after), legend_of(after.rules_played)),
    )
