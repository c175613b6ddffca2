PYTHON ?= python3
VENV ?= .venv

.PHONY: install discover test proofs

install: $(VENV)/.installed

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --editable '.[test]'
	touch $@

discover: install
	$(VENV)/bin/lakatos discover

test: install
	$(VENV)/bin/lakatos doctor --set-up
	$(VENV)/bin/pytest -n 2 -m 'not extras'
