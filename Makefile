PYTHON ?= python3
BIN := .venv/bin

# Tests and benchmarks start Python hundreds of times, and each would compile the sources anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: setup serve test fuzz fuzz-parsers lint bench bench-gpu bench-gpu-ptx

setup: .venv/extra-dev

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/extra-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@

serve: setup
	$(BIN)/warpopt serve $(ARGS)

# More workers than two cores have, since many tests wait. tests/conftest.py orders the files.
test: setup
	$(BIN)/pytest -n 4 --dist loadfile --no-loadscope-reorder $(ARGS)

fuzz: setup
	$(BIN)/python -m tests.fuzz $(ARGS)

fuzz-parsers: setup
	$(BIN)/python -m tests.fuzz.parsers $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: setup .venv/extra-bench
	$(BIN)/python -m bench $(ARGS)

bench-gpu-ptx: setup .venv/extra-bench
	$(BIN)/python -m bench.gpu.build

# Installs nothing, so that it runs on a machine that has only NumPy and CuPy.
bench-gpu:
	$(or $(wildcard $(BIN)/python),$(PYTHON)) -m bench.gpu $(ARGS)
