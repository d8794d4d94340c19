"""The table of what the tactics choose is made by a slow script, so only its rows are checked."""

import re
import runpy

from paths import ROOT

from vambrace.rules.loading.library import is_ours, known_rules


def test_all_that_is_declared_is_chosen_somewhere_or_has_a_reason():
    script, rows = runpy.run_path(str(ROOT / "benchmarks" / "choices.py")), {}
    for section in script["PAGE"].read_text(encoding="utf-8").split("\n## ")[1:]:
        group = section.partition("\n")[0]
        for name, where, why in re.findall(r"^\| `(.+?)` \|(.*?)\|(.*)\|$", section, re.MULTILINE):
            rows[group, name] = bool(where.strip()) != bool(why.strip())
    declared = script["all_declared"](filter(is_ours, known_rules().values()))
    assert sorted(each for each in declared if not rows.get(each)) == [], "run the script"
