# A thin front: set-up, then CMake and npm. `make help` lists the targets.

PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
FUZZ_SECONDS ?= 600

PAGE_SOURCES := $(wildcard web/*.*) $(shell find web/src web/css)
# All but those that bound its memory, which sanitizers multiply.
SERVER_TESTS := $(filter-out %-limits.test.mjs,$(wildcard tests/cli/serve*.test.mjs))
SETUP := sh cmake/setup.sh
CTEST := ctest --output-on-failure --no-tests=error --parallel $(JOBS) --test-dir

# $(call build,FOLDER,TARGETS,CONFIGURE). Standard input stays unread, for the game.
define build
@test -f $(1)/build.ninja || $(3) -S . -B $(1) -G Ninja --log-level=WARNING </dev/null
@cmake --build $(1) --parallel $(JOBS) --target $(2) </dev/null
endef
native = $(call build,build,$(1),cmake)
wasm = $(call build,build/wasm,$(1),emcmake cmake)

.NOTPARALLEL:
.PHONY: all native wasm web play serve test test-native test-wasm test-cli test-web test-engines \
        test-install test-sanitizers lint format bench fuzz install package clean help

all: native web ## Build the program, build/yams, and the page, web/

native: ## Build the program alone, without Emscripten or node
	@$(SETUP) native
	$(call native,all)

wasm: ## Build the WASM module, build/wasm/yams.js
	@$(SETUP) page
	$(call wasm,yams_wasm)

web: web/dist/app.js

build/wasm/yams.js: wasm ;

# Built only when out of date, or `sudo make install` would leave files of root's in the checkout.
web/dist/app.js: build/wasm/yams.js web/node_modules/.package-lock.json $(PAGE_SOURCES)
	@npm --prefix web run --silent build </dev/null

%/node_modules/.package-lock.json: %/package-lock.json
	@$(SETUP) node
	npm --prefix $* ci --no-audit --no-fund </dev/null

play: all ## Start a game; ARGS passes flags
	@build/yams play $(ARGS)

serve: all ## Start the record server; ARGS passes flags
	@build/yams serve $(ARGS)

test: test-native test-wasm test-cli test-web test-engines test-install ## Run the tests; each part is a target too

test-native: native
	$(call native,tests)
	@$(CTEST) build

test-wasm: wasm
	$(call wasm,tests)
	@$(CTEST) build/wasm

test-cli: all tests/node_modules/.package-lock.json
	@$(SETUP) test
	node --test tests/cli/*.test.mjs tests/released/*.test.mjs

test-web: all tests/node_modules/.package-lock.json
	@$(SETUP) test
	npm --prefix tests run --silent test:web

test-engines: all tests/node_modules/.package-lock.json
	@$(SETUP) test engines
	node --test tests/web/engines/flows.test.mjs

test-install: all tests/node_modules/.package-lock.json
	@$(SETUP) test package
	node --test tests/install/*.test.mjs

test-sanitizers: ## Run the native tests under ASan and UBSan, and the threaded ones under TSan
	@$(SETUP) native test node
	$(call build,build/asan,tests yams,cmake -DYAMS_SANITIZE='address;undefined')
	@$(CTEST) build/asan
	$(call build,build/tsan,threads_test yams,cmake -DYAMS_SANITIZE=thread)
	@$(CTEST) build/tsan --tests-regex threads
	YAMS_PROGRAM="$(CURDIR)/build/asan/yams" node --test $(SERVER_TESTS)
	YAMS_PROGRAM="$(CURDIR)/build/tsan/yams" node --test $(SERVER_TESTS)

lint: native wasm web/node_modules/.package-lock.json tests/node_modules/.package-lock.json ## Run the linters and the type checker
	@$(SETUP) lint
	@JOBS=$(JOBS) sh .ci/lint

format: tests/node_modules/.package-lock.json ## Lay the code out as the linters want it
	@$(SETUP) lint
	@sh .ci/lint --fix

bench: all tests/node_modules/.package-lock.json ## Measure the speed targets; BENCH names some of them
	@$(SETUP) test bench
	$(call native,benchmarks)
	@sh tests/bench/run.sh $(BENCH)

fuzz: ## Fuzz the record reader and the plain console, for FUZZ_SECONDS each
	@$(SETUP) native fuzz
	$(call build,build/fuzz,fuzzers,CXX=clang++ cmake -DYAMS_FUZZ=ON)
	@sh tests/fuzz/run.sh $(FUZZ_SECONDS)

install: all ## Install under PREFIX, within DESTDIR
	DESTDIR="$(DESTDIR)" cmake --install build --prefix "$(PREFIX)"

package: all ## Build a .deb and a zip of the page, in build/packages
	@$(SETUP) package
	$(call native,packages)

clean: ## Remove all that was built
	rm -rf build web/dist web/node_modules tests/node_modules

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-16s %s\n", $$1, $$2 }'
