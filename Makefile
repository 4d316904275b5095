# Each target sets up what it needs. `make run ARGS="--port 30200"` passes arguments on.

PYTHON ?= python3
BIN := .venv/bin
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes \
	--no-annotate --custom-compile-command "make lock"

.PHONY: run test faults lint generate pictures bench dist bundle lock chromium servers npm
.NOTPARALLEL:

run: .venv/service.stamp bundle
	$(BIN)/companion serve $(ARGS)

# The tests start the service many times, so it is compiled even where Python keeps no bytecode.
test: .venv/dev.stamp node_modules/dev.stamp chromium servers
	$(BIN)/python -m compileall -q companion
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

faults: .venv/dev.stamp node_modules/build.stamp servers
	LONG_TESTS=1 $(BIN)/pytest --numprocesses 2 --dist worksteal \
		tests/faults tests/campaign/test_undo_property.py $(ARGS)

lint: .venv/dev.stamp node_modules/dev.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python bundling/generate.py --check
	npm run lint
	npm run types

# The module's types and docs/commands.md, from the annotations in the Python code.
generate: .venv/dev.stamp node_modules/dev.stamp
	$(BIN)/python bundling/generate.py

# The manual's screenshots, in docs/pictures/.
pictures: .venv/dev.stamp node_modules/dev.stamp chromium
	$(BIN)/pytest tests/browser/pictures.py $(ARGS)

bench: .venv/dev.stamp node_modules/dev.stamp bundle
	$(BIN)/python -m compileall -q companion
	$(BIN)/python -m benchmarks $(ARGS)

dist: .venv/dev.stamp bundle
	$(BIN)/python -m build --no-isolation

# Follows pyproject.toml, keeping the versions that still fit. ARGS=--upgrade takes the newest.
lock: | $(BIN)/pip
	$(BIN)/pip install --quiet uv
	$(COMPILE) $(ARGS) pyproject.toml --all-extras -o requirements/service.txt
	$(COMPILE) $(ARGS) --group build -c requirements/service.txt -o requirements/build.txt
	$(COMPILE) $(ARGS) --group dev -c requirements/service.txt -c requirements/build.txt \
		-o requirements/dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Companion needs Python 3.11 or later, with venv (Debian: python3-venv)."; \
		echo "If yours has another name: make PYTHON=python3.13"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/service.stamp: pyproject.toml requirements/service.txt requirements/build.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --require-hashes -r requirements/service.txt -r requirements/build.txt
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	@$(BIN)/pip check || { echo "requirements/ is behind pyproject.toml. Run: make lock"; exit 1; }
	@touch $@

.venv/dev.stamp: .venv/service.stamp requirements/dev.txt
	$(BIN)/pip install --quiet --require-hashes -r requirements/dev.txt
	@touch $@

# It takes less than a second, so it is done every time. pytest does the same when it starts.
bundle: node_modules/build.stamp
	npm run --silent build

# Running needs two packages from npm, and the checks need hundreds.
node_modules/build.stamp: package-lock.json | npm
	npm ci --omit=dev --ignore-scripts --no-audit --no-fund
	@touch $@

node_modules/dev.stamp: package-lock.json | npm
	npm ci --no-audit --no-fund
	@touch $@ node_modules/build.stamp

npm:
	@command -v npm >/dev/null || { echo "Install Node.js 20 or later, which brings npm."; exit 1; }

chromium: FOUND := { command -v chromium-headless-shell || command -v chromium || \
	command -v chromium-browser; } >/dev/null
chromium:
	@$(FOUND) || { $(SUDO) apt-get update && \
		$(SUDO) apt-get install --yes chromium-headless-shell; } || { \
		echo "The tests need Chromium. Install it so that 'chromium' is on the PATH."; exit 1; }

# The tests start their own, on free ports. Debian keeps these programs off the PATH.
servers: MISSING = $(shell PATH="$$PATH:/usr/sbin"; command -v nginx >/dev/null || echo nginx; \
	command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || \
	echo postgresql)
servers:
	@[ -z "$(MISSING)" ] || { $(SUDO) apt-get update && $(SUDO) apt-get install --yes $(MISSING); } \
		|| { echo "The tests need these on the PATH: $(MISSING)"; exit 1; }
