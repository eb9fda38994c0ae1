# The flags are here, and not in .SHELLFLAGS, for the make 3.81 of macOS.
SHELL := bash -eu -o pipefail
.DELETE_ON_ERROR:
.DEFAULT_GOAL := help

CARGO ?= cargo
BIN := $(abspath $(or $(CARGO_TARGET_DIR),target))/release
SCRIPTS := crates/dev/scripts
# The start of a recipe line that calls the tools by name.
WITH_TOOLS := export PATH="$(BIN):$$PATH" LC_ALL=C;

.PHONY: help build demo test test-slow test-aarch64 lint bench testdata

help: ## List these targets
	@grep -h '^[a-z0-9-]*:.*## ' $(MAKEFILE_LIST) | sed 's/:.*## /\t/' | expand -t 16

build: ## Build the tools into target/release
	$(CARGO) build --release --locked --workspace --exclude rudrata-dev --exclude rudrata-web

demo: build ## Build, then solve, check, make and draw a few puzzles
	@$(WITH_TOOLS) for pipeline in \
		'gen-path all --piece hop | validate | head -1 | render' \
		'queens-unique | render' \
		'gen-path --closed | render' \
		'gen-puzzle new hidato --board 7 --seed 1 | render'; \
	do printf '\n$$ %s\n' "$$pipeline"; eval "$$pipeline"; done

test: ## Run the tests
	$(CARGO) test --locked --workspace

test-slow: ## Run the ignored tests, and the property tests with five times the cases
	$(CARGO) test --release --locked --workspace --lib --test pipelines -- --ignored
	RUDRATA_CASES=5 $(CARGO) test --release --locked --workspace --lib

test-aarch64: ## Run the tests on aarch64 under qemu; see docs/install.md for what it needs
	$(SCRIPTS)/test-aarch64.sh

lint: ## Check the formatting and run clippy
	$(CARGO) fmt --check
	$(CARGO) clippy --locked --all-targets -- -D warnings

bench: build ## Measure speed; ONLY="pipe queens" picks groups, AGAINST=COMMIT compares with it
	$(if $(AGAINST),tools=$$($(SCRIPTS)/build-commit.sh '$(AGAINST)' '$(dir $(BIN))');) \
	$(CARGO) run --release --locked --quiet --bin bench -- \
		$(if $(AGAINST),--against '$(AGAINST)' "$$tools") $(ONLY)

testdata: build ## Rebuild testdata/generated with the tools
	$(WITH_TOOLS) $(SCRIPTS)/testdata.sh testdata

# Installing

PREFIX ?= /usr/local
DESTDIR ?=
PROGRAM_PREFIX ?=
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
BASHDIR ?= $(PREFIX)/share/bash-completion/completions
ZSHDIR ?= $(PREFIX)/share/zsh/site-functions

# A shell leaves the tilde of PREFIX=~/.local alone unless it is bash, so it is expanded here.
untilde = $(if $(filter ~/%,$(firstword $1)),$(HOME)$(patsubst ~/%,/%,$1),$1)
INSTALL_SETTINGS = $(foreach name,BIN DESTDIR PROGRAM_PREFIX BINDIR MANDIR BASHDIR ZSHDIR, \
	$(name)='$(subst ','\'',$(call untilde,$($(name))))')

.PHONY: install uninstall

# Under sudo, cargo is often out of reach: then what `make build` has left is installed.
BUILD_IF_ABLE := $(if $(shell command -v $(CARGO) || true),build)

install: $(BUILD_IF_ABLE) ## Install under PREFIX (/usr/local); takes DESTDIR and PROGRAM_PREFIX
	@$(INSTALL_SETTINGS) $(SCRIPTS)/install.sh install

uninstall: ## Remove what the same 'make install' put there
	@$(INSTALL_SETTINGS) $(SCRIPTS)/install.sh uninstall

# The page of `render --to html`, and the pictures in the README.

BROWSER_TESTS := crates/dev/browser
PAGE := crates/formats/src/draw/html
NODE_MODULES := $(BROWSER_TESTS)/node_modules

.PHONY: wasm test-browser lint-browser picture

wasm: ## Rebuild the WebAssembly that the pages run; needs micromamba
	$(SCRIPTS)/wasm.sh

$(NODE_MODULES)/.package-lock.json: $(BROWSER_TESTS)/package-lock.json
	cd $(BROWSER_TESTS) && npm ci --no-audit --no-fund

test-browser: build $(NODE_MODULES)/.package-lock.json ## Drive the pages; needs node, and chromium or ENGINE=firefox
	$(WITH_TOOLS) node --test --test-concurrency=1 $(BROWSER_TESTS)/*.test.js

lint-browser: $(NODE_MODULES)/.package-lock.json ## Lint the pages' scripts; needs node
	$(NODE_MODULES)/.bin/prettier --log-level warn --print-width 100 --check \
		'$(PAGE)/**/*.js' '$(BROWSER_TESTS)/*.js'
	$(NODE_MODULES)/.bin/eslint --max-warnings 0 \
		--config $(BROWSER_TESTS)/eslint.config.js $(PAGE) $(BROWSER_TESTS)
	$(NODE_MODULES)/.bin/tsc --project $(BROWSER_TESTS)

picture: build ## Draw the pictures in the README
	$(WITH_TOOLS) $(SCRIPTS)/pictures.sh docs

# The recipes of docs/cluster.md

.PHONY: cluster-demo test-slurm

cluster-demo: build ## Count 15 queens in 16 shards under GNU parallel
	@$(WITH_TOOLS) $(SCRIPTS)/cluster-demo.sh

test-slurm: build ## Run the Slurm recipe on a scratch cluster (as root, with slurm-wlm and munge)
	@$(WITH_TOOLS) $(SCRIPTS)/test-slurm.sh
