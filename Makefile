PYTHON ?= python3
VENV ?= .venv

.PHONY: install discover test proofs

install: $(VENV)/.installed

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --editable '.[test]'
	$(VENV)/bin/python -m compileall -q pipeline
	touch $@

discover: install
	$(VENV)/bin/lakatos discover

test: install
	$(VENV)/bin/lakatos doctor --set-up
	$(VENV)/bin/pytest -n 2 -m 'not extras'

# Regenerates proofs/ from the theories in conjectures/.
proofs: install
	workspace=$$(mktemp -d) && trap 'rm -rf "$$workspace"' EXIT && \
	$(VENV)/bin/lakatos discover --rounds 1 --workspace "$$workspace" && \
	$(VENV)/bin/lakatos export --format lean --out proofs --library lean_project --workspace "$$workspace"
