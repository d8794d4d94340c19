PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
SOURCE := api components ecs encounters formats replays rules systems
LOWEST := .venv-lowest
EDITABLE := --quiet --disable-pip-version-check --config-settings editable_mode=strict --editable

# Many containers set this, and then each process that a test starts compiles the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-lowest test-browser test-deployed web lint-web web-types bench docs recordings lint format install

demo: install
	$(BIN)/vambrace run checkpoint --seed 7 --out checkpoint.replay
	$(BIN)/vambrace verify checkpoint.replay

# `worksteal` keeps neighbours, which share caches, in one process, and leaves none idle at the end.
test: install
	$(BIN)/pytest -q -n auto --dist worksteal --every-rule --ignore tests/browser

# What touches other packages most, on the lowest versions that we declare.
test-lowest:
	test -x $(LOWEST)/bin/pip || $(PYTHON) -m venv $(LOWEST)
	$(PYTHON) .ci/lowest.py > $(LOWEST)/pins.txt
	rm -rf build/lib
	$(LOWEST)/bin/pip install --quiet --disable-pip-version-check --no-compile \
		--requirement $(LOWEST)/pins.txt httpx hypothesis .
	$(LOWEST)/bin/pytest -q tests/api/cli/test_usage.py tests/api/cli/test_cli.py \
		tests/api/cli/test_simulate.py::test_a_comparison_opens_with_every_rule_that_differs \
		tests/api/batches/test_batch.py::test_a_cluster_gives_the_same_odds tests/api/testing/test_pytest_plugin.py \
		$(patsubst %,tests/api/server/test_%.py,routes sockets hosts database format_1 monitoring)

# It needs Node, Chromium and Firefox.
test-browser: install web/node_modules/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check playwright marionette-driver
	$(BIN)/pytest -q -n auto --dist worksteal tests/browser

# The TypeScript client, and a fight through nginx. It needs Node, nginx and .ci/postgres.sh.
test-deployed: install
	cd examples/node-client && npm install --no-audit --no-fund --ignore-scripts --loglevel=error
	VAMBRACE_TEST_DEPLOYED=1 $(BIN)/pytest -q tests/deployed

# The pages' bundles are committed, so that installing needs no Node.
web: web-types
	cd web && npm run --silent build

lint-web: web-types
	cd web && npm run --silent check && npm run --silent build -- build/static
	diff --recursive --brief web/build/static api/viewer/static || { echo "Run make web."; exit 1; }

web-types: install web/node_modules/.installed
	mkdir -p web/build
	$(BIN)/python web/schema.py > web/build/schema.json
	cd web && npm run --silent types

web/node_modules/.installed: web/package-lock.json
	cd web && npm ci --no-audit --no-fund --ignore-scripts --loglevel=error
	@touch $@

# The peer needs Python 3.12 or later.
bench: install
	$(BIN)/pip install --quiet --disable-pip-version-check dnd5e-engine==0.7.0
	$(BIN)/python benchmarks/attacks.py
	$(BIN)/python benchmarks/interfaces.py

docs: install
	$(BIN)/python docs/generate.py

recordings: install
	cd examples/lazarus && $(abspath $(BIN))/vambrace run scenario.toml --seed 1 \
		--commands commands.jsonl --out lazarus.replay > /dev/null
	$(BIN)/vambrace carry examples/lazarus/lazarus.replay --who lazarus --who imani \
		--out examples/lazarus/party.json
	$(BIN)/python tests/support/make_failing_recording.py
	rm -rf build/fights
	$(BIN)/pytest -q -n auto tests/rules tests/systems --ignore tests/rules/loading --save-fights=build/fights
	$(BIN)/python tests/support/choose_recordings.py build/fights tests/recordings
	$(BIN)/python tests/support/rare_fights.py build/fights
	$(BIN)/python tests/support/choose_for_nudges.py build/fights tests/recordings

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: install
	$(BIN)/ruff check --quiet --fix-only .
	$(BIN)/ruff format --quiet .

# The editable install is a tree of links, so it is made again when a file comes or goes.
install: $(VENV)/installed
	@find $(SOURCE) -type f ! -name '*.pyc' | sort > $(VENV)/files.now
	@cmp -s $(VENV)/files.now $(VENV)/files || { \
		$(BIN)/pip install --no-deps --no-build-isolation $(EDITABLE) . && \
		mv $(VENV)/files.now $(VENV)/files; }

$(VENV)/installed: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install $(EDITABLE) '.[dev]'
	@touch $@
