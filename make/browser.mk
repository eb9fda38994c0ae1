# The page of `render --to html`, and the picture in the README.

BROWSER_TESTS := crates/dev/browser
PAGE := crates/formats/src/draw/html
NODE_MODULES := $(BROWSER_TESTS)/node_modules

.PHONY: test-browser lint-browser picture

$(NODE_MODULES)/.package-lock.json: $(BROWSER_TESTS)/package-lock.json
	cd $(BROWSER_TESTS) && npm ci --no-audit --no-fund

test-browser: build $(NODE_MODULES)/.package-lock.json ## Drive the page in Chromium; needs node and chromium
	$(WITH_TOOLS) node --test --test-concurrency=1 $(BROWSER_TESTS)/*.test.js

lint-browser: $(NODE_MODULES)/.package-lock.json ## Lint and type-check the page's script; needs node
	$(NODE_MODULES)/.bin/eslint --max-warnings 0 --config $(BROWSER_TESTS)/eslint.config.js $(PAGE) $(BROWSER_TESTS)
	$(NODE_MODULES)/.bin/tsc --project $(BROWSER_TESTS)

picture: build ## Draw docs/tour.svg, the picture in the README
	$(WITH_TOOLS) trap 'rm -f docs/tour.svg.new' EXIT; \
	{ gen-path walk -q --rule warnsdorff | gen-path close -q; \
	  gen-path walk -q --seed 1 | gen-path spoil -q --fault jump --at 20 --seed 1; \
	  queens-unique -q --one; } | render --to svg > docs/tour.svg.new; \
	mv docs/tour.svg.new docs/tour.svg
