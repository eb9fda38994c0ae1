SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DELETE_ON_ERROR:
.DEFAULT_GOAL := help

CARGO ?= cargo
BIN := $(abspath $(or $(CARGO_TARGET_DIR),target))/release
# The start of a recipe line that calls the tools by name.
WITH_TOOLS := export PATH="$(BIN):$$PATH" LC_ALL=C;

.PHONY: help build demo test lint bench

help: ## List these targets
	@grep -h '^[a-z-]*:.*## ' $(MAKEFILE_LIST) | sed 's/:.*## /\t/' | expand -t 16

build: ## Build the five tools into target/release
	$(CARGO) build --release --locked --workspace --exclude rudrata-dev

demo: build ## Build, then solve, check and draw a few puzzles
	@$(WITH_TOOLS) for pipeline in \
		'gen-path all --piece hop | validate | head -1 | render' \
		'queens-unique | render' \
		'gen-path --closed | render'; \
	do printf '\n$$ %s\n' "$$pipeline"; eval "$$pipeline"; done

test: ## Run the tests
	$(CARGO) test --locked --workspace

lint: ## Check the formatting and run clippy
	$(CARGO) fmt --check
	$(CARGO) clippy --locked --all-targets -- -D warnings

bench: build ## Measure speed against the baselines; ONLY="pipe queens" picks groups
	$(CARGO) run --release --locked --quiet --bin bench -- $(ONLY)

include make/*.mk
