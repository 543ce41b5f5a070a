PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := -m pip --quiet --disable-pip-version-check

# Some images set this, and then each process that a test starts compiles every module anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help run demo check test test-oldest lint generate chaos bench constraints dumps
.NOTPARALLEL:

help:
	@echo "make run          install into $(VENV) and start the server on SQLite"
	@echo "make demo         watch deliveries, retries and a replay against local receivers"
	@echo "make check        lint, and run the tests that need only Python, on SQLite"
	@echo "make test         run the whole suite, on SQLite and PostgreSQL"
	@echo "make test-oldest  run part of it on the oldest dependencies that pyproject.toml allows"
	@echo "make lint         check style, types and import layers"
	@echo "make generate     rewrite the files, and the parts of the manual, that are derived from the code"
	@echo "make chaos        kill processes and databases under load, and count what is lost"
	@echo "make bench        run the benchmarks"
	@echo "make constraints  pin every dependency at its newest version"
	@echo "make dumps        keep this version's databases and export, for the tests of later upgrades"
	@echo 'Pass options with ARGS, as in: make run ARGS="--port 9000"'

run: $(VENV)/.installed
	$(BIN)/hookline serve $(ARGS)

demo: $(VENV)/.installed
	$(BIN)/hookline demo $(ARGS)

# Three processes keep two cores busy, because many tests wait for a socket or a child.
check: lint
	$(BIN)/pytest --python-only -n 3 --dist worksteal $(ARGS)

test: $(VENV)/.installed-dev
	@sh .ci/system-packages postgresql pgbouncer chromium firefox-esr prometheus nodejs npm golang-go curl squid openssl rabbitmq-server uwsgi-plugin-python3
	$(BIN)/pytest -n 2 --dist loadgroup $(ARGS)

# In an environment of its own, with each `name>=version` of pyproject.toml pinned to that version. The default tests
# are those that depend most on other libraries; `ARGS=tests` runs them all. uv installs them, because pip would
# download one release after another of the test tools to find those that fit.
OLDEST_TESTS := tests/api/test_limits.py tests/api/test_pressure.py tests/cli/test_app.py tests/examples \
	tests/library/test_methods.py tests/destinations/http/test_responses.py tests/destinations/http/test_tls.py \
	tests/background/test_relay_isolation.py tests/portal/test_sessions.py tests/store/schema/test_migration.py tests/telemetry \
	tests/portal/test_single_sign_on.py tests/server tests/domain/catalog tests/cli/publishing/test_publish_file.py \
	tests/destinations/pubsub tests/destinations/s3 tests/destinations/rabbitmq tests/transform/test_scripts.py
test-oldest:
	@sh .ci/system-packages postgresql prometheus rabbitmq-server
	@set -e; fresh=$$(mktemp -d); trap 'rm -rf "$$fresh"' EXIT; \
	$(PYTHON) -m venv "$$fresh"; \
	grep -oE '"[][a-z0-9-]+>=[0-9.]+' pyproject.toml | sed -E 's/"//; s/\[.*\]//; s/>=/==/' > "$$fresh/pins"; \
	"$$fresh/bin/python" $(PIP) install uv; \
	"$$fresh/bin/python" -m uv pip install --quiet --constraint "$$fresh/pins" --editable '.[dev]'; \
	"$$fresh/bin/pytest" -W error::pytest.PytestUnhandledThreadExceptionWarning $(or $(ARGS),$(OLDEST_TESTS))

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/private_names.py

generate: $(VENV)/.installed-dev
	$(BIN)/python scripts/webhook_keywords.py
	$(BIN)/python scripts/manual.py
	$(BIN)/python -m hookline.api.reference > docs/openapi.json

chaos: $(VENV)/.installed-dev
	@sh .ci/system-packages postgresql
	$(BIN)/python -m tests.chaos $(ARGS)

bench: $(VENV)/.installed-bench
	@sh .ci/system-packages postgresql redis-server
	$(BIN)/python -m benchmarks $(ARGS)

dumps: $(VENV)/.installed-dev
	@sh .ci/system-packages postgresql
	$(BIN)/python -m tests.release.dumps

# In an environment of its own, so that nothing installed by hand gets pinned. Intel Macs get an older cryptography.
constraints:
	@set -e; fresh=$$(mktemp -d); trap 'rm -rf "$$fresh"' EXIT; \
	$(PYTHON) -m venv "$$fresh"; \
	"$$fresh/bin/python" $(PIP) install --no-compile --editable '.[dev,bench]'; \
	"$$fresh/bin/python" $(PIP) freeze --exclude-editable \
		| sed '/^cryptography==/s/$$/; sys_platform != "darwin" or platform_machine != "x86_64"/' > "$$fresh/pins"; \
	{ echo '# The versions that the suite runs on. Written by `make constraints`.'; cat "$$fresh/pins"; } > constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Hookline needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || sh .ci/system-packages python3-venv
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: EXTRAS := [transform]
$(VENV)/.installed-dev: EXTRAS := [dev]
$(VENV)/.installed-bench: EXTRAS := [dev,bench]
$(VENV)/.installed $(VENV)/.installed-dev $(VENV)/.installed-bench: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/python $(PIP) install --constraint constraints.txt --editable '.$(EXTRAS)'
	@touch $@ $(VENV)/.installed
