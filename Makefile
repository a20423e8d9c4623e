PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup serve test lint bench

setup: .venv/extra-dev

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/extra-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@

serve: setup
	$(BIN)/warpopt serve $(ARGS)

test: setup
	$(BIN)/pytest $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: setup .venv/extra-bench
	$(BIN)/python -m bench $(ARGS)
