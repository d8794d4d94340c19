"""A fuzzer for each reader. It takes a `Random`, and may raise no error but ours."""

from fuzzing import commands, logs, scenarios, stored

FUZZERS = [*scenarios.FUZZERS, *logs.FUZZERS, *commands.FUZZERS, *stored.FUZZERS]
