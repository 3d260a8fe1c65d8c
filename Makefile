# On macOS, only Homebrew's own Python looks for libraries where Homebrew puts Pango.
BREW := $(if $(filter Darwin,$(shell uname)),$(shell brew --prefix 2>/dev/null))
PYTHON ?= $(if $(BREW),$(BREW)/bin/python3,python3)
BIN := .venv/bin

.PHONY: cards test benchmark pictures reference-pictures

cards: .venv/.installed
	$(BIN)/cardgen build @bundled -o out

test: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto --dist loadfile

benchmark: .venv/.installed-dev
	$(BIN)/python -m benchmarks $(LIBRARY)

pictures: .venv/.installed-dev
	for script in scripts/*_pictures.py; do $(BIN)/python $$script || exit 1; done

reference-pictures: .venv/.installed-dev
	REMAKE_PICTURES=1 $(BIN)/pytest -q tests/test_reference_pictures.py

.venv/.installed: pyproject.toml
	PYTHON=$(PYTHON) sh scripts/system-packages.sh venv pango
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q cardgen
	touch $@

.venv/.installed-dev: .venv/.installed
	sh scripts/system-packages.sh chromium
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
