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
install: $(if $(shell command -v $(CARGO) || true),build) ## Install under PREFIX (/usr/local); takes DESTDIR and PROGRAM_PREFIX
	@$(INSTALL_SETTINGS) scripts/install.sh install

uninstall: ## Remove what the same 'make install' put there
	@$(INSTALL_SETTINGS) scripts/install.sh uninstall
