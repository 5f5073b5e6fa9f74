PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo play test lint bench soak boot-test pictures

demo: .venv/base
	$(BIN)/trayside demo

play: .venv/web
	$(BIN)/trayside play

test: .venv/dev
	$(BIN)/pytest -q -rs -n auto

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev .venv/bench
	$(BIN)/python -m tests.bench

soak: .venv/dev
	$(BIN)/python -m tests.soak

boot-test: .venv/dev
	$(if $(filter 0,$(shell id -u)),,sudo) $(BIN)/python -B -m tests.boot $(CHECKS)

pictures: .venv/dev
	$(BIN)/python -m tests.manual.pictures

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/base: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

.venv/web .venv/dev .venv/bench: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[$(@F)]'
	@touch $@
