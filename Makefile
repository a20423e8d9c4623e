PYTHON ?= python3
BIN := .venv/bin
BENCH_EXTRAS := .venv/extra-bench,numba,triton

.PHONY: setup bytecode serve test fuzz fuzz-parsers lint bench bench-gpu bench-gpu-ptx

setup: .venv/extra-dev

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/extra-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@

serve: setup
	$(BIN)/warpopt serve $(ARGS)

# Tests and benchmarks start Python hundreds of times. Where it may not write bytecode, as in many
# containers, each start would compile the sources anew.
bytecode: setup
	$(BIN)/python -m compileall -q core service bench

# More workers than two cores have, since many tests wait. tests/conftest.py orders the files.
test: bytecode
	$(BIN)/pytest -n 4 --dist loadfile --no-loadscope-reorder $(ARGS)

fuzz: setup
	$(BIN)/python -m tests.fuzz $(ARGS)

fuzz-parsers: setup
	$(BIN)/python -m tests.fuzz.parsers $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: bytecode $(BENCH_EXTRAS)
	$(BIN)/python -m bench $(ARGS)

bench-gpu-ptx: setup $(BENCH_EXTRAS)
	$(BIN)/python -m bench.gpu.build

# Installs nothing, so that it runs on a machine that has only NumPy and CuPy.
bench-gpu:
	$(or $(wildcard $(BIN)/python),$(PYTHON)) -m bench.gpu $(ARGS)
