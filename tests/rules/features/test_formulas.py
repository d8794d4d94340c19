import random

import pytest

from vambrace.rules.features.formulas import function_of, parse


def value(text, **names):
    return function_of(parse(text), lambda leaf: lambda _: names.get(leaf.text, 0))(None)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("10 + level // 2 + con_mod", 15),
        ("2 + 3 * 4 - 1", 13),
        ("(2 + 3) * -4", -20),
        ("level / 2", 3),
        ("-level / 2", -4),
        ("level % 4", 3),
        ("min(level, 5) + MAX(1, 2, con_mod)", 7),
        ("not level > 7 and con_mod = 2", 1),
        ("missing or level", 1),
        ("true and not false", 1),
        ("1 < level <= 7", 1),
        ("1 < level < 7", 0),
        ("level / missing", 0),
        ("*".join(["1000000"] * 60), 1_000_000),
        ("+".join(["1"] * 250), 250),
    ],
)
def test_a_formula_has_the_usual_meaning(text, right):
    assert value(text, level=7, con_mod=2) == right


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "a number or a name at the end"),
        ("2 ** 99", "a number or a name before '\\*'"),
        ("(1", "expected '\\)'"),
        ("1 2", "an operator"),
        ("level * 1.5", "no whole number"),
        ("1d6 + level", "rolls no dice"),
        ("1 / 0", "divides by 0"),
        ("1000001", "at most 1,000,000"),
        ("mni(1, 2)", "unknown function"),
        ("__import__('os')", "unknown function"),
        ("has(level)", "in quotes"),
        ("(" * 21 + "1" + ")" * 21, "nested at most 20"),
        ("-" * 400 + "1", "nested at most 20"),
        ("1+" * 250 + "1", "at most 500 characters"),
    ],
)
def test_a_bad_formula_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse(text)


def test_any_text_is_refused_or_gives_a_bounded_number():
    pieces = [*"()+-*/%,<>='\".²٣é\0 ", " and ", " or ", "not ", "min(", "has('a')", "999999", "x"]
    rng, accepted = random.Random(13), 0
    for _ in range(5000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 7)))
        try:
            result = value(text, x=999_999)
        except ValueError as error:
            cause = str(error)
        else:
            cause, accepted = "", accepted + 1
            assert type(result) is int
            assert abs(result) <= 1_000_000
        assert "int()" not in cause
    assert accepted > 100
