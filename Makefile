# A thin front: set-up, then CMake and npm. `make help` lists the targets.

PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
FUZZ_SECONDS ?= 600

PAGE_SOURCES := $(wildcard web/*.*) $(shell find web/src web/css core/solver/weights)
# All but those that bound its memory, which sanitizers multiply, and the longest.
SERVER_TESTS := $(filter-out %-limits.test.mjs %-tables-storage.test.mjs,$(wildcard tests/cli/serve*.test.mjs))
SETUP := sh cmake/setup.sh
CTEST := ctest --output-on-failure --no-tests=error --parallel $(JOBS) --test-dir
# These tests mostly wait, for a terminal or for a server's time limit.
NODE_TEST := node --test --test-concurrency=$(shell expr 2 '*' $(JOBS))

# $(call build,FOLDER,TARGETS,CONFIGURE). Standard input stays unread, for the game.
define build
@test -f $(1)/build.ninja || $(3) -S . -B $(1) -G Ninja --log-level=WARNING </dev/null
@cmake --build $(1) --parallel $(JOBS) --target $(2) </dev/null
endef
native = $(call build,build,$(1),cmake -DYAMS_BUILD_TESTS=OFF -DYAMS_MAKE='$(MAKE_COMMAND)' $(2))
wasm = $(call build,build/wasm,$(1),emcmake cmake -DYAMS_BUILD_TESTS=OFF)

# $(call change,FOLDER,SETTING,OLD,NEW), in a folder that has the old value.
change = @! grep -qsx '$(2):[A-Z]*=$(3)' $(1)/CMakeCache.txt || cmake -D$(2)=$(4) --log-level=WARNING $(1)

# $(call declare_tests,FOLDER). They are left out until then, so that a player needs no GoogleTest.
define declare_tests
@$(SETUP) gtest
$(call change,$(1),YAMS_BUILD_TESTS,OFF,ON)
endef

.NOTPARALLEL:
.PHONY: all native wasm web play serve test test-native test-wasm test-cli test-web test-engines \
        test-install sanitized test-sanitizers lint lint-quick lint-types lint-tidy format bench \
        fuzz weights install po package clean help

all: native web ## Build the program, build/yams, and the page, web/

native: ## Build the program alone, without Emscripten or node
	@$(SETUP) native
	$(call change,build,CMAKE_BUILD_TYPE,Play,Release)
	$(call native,all)

wasm: ## Build the WASM module, build/wasm/yams.js
	@$(SETUP) page
	$(call wasm,yams_wasm)

web: web/dist/app.js ## Build the page alone, web/index.html

build/wasm/yams.js build/wasm/yams-light.js: wasm ;

# Built only when out of date, or `sudo make install` would leave files of root's in the checkout.
web/dist/app.js: build/wasm/yams.js build/wasm/yams-light.js \
                 web/node_modules/.package-lock.json $(PAGE_SOURCES)
	@npm --prefix web run --silent build </dev/null

%/node_modules/.package-lock.json: %/package-lock.json
	@$(SETUP) node
	npm --prefix $* ci --no-audit --no-fund </dev/null

# In a new checkout it optimises little, to start sooner; any other target then optimises fully.
# `yams open` builds the page when it first needs it. One that is there is kept up to date.
play: ## Build the program and start a game; ARGS passes flags
	@$(SETUP) native
	$(call native,yams,-DCMAKE_BUILD_TYPE=Play)
	@build/yams play $(ARGS)
	@test ! -d web/dist || $(MAKE) --no-print-directory web >&2

serve: all ## Start the record server; ARGS passes flags
	@build/yams serve $(ARGS)

test: test-native test-wasm test-cli test-web test-engines test-install ## Run the tests; each part is a target too

test-native: native
	$(call declare_tests,build)
	$(call native,tests)
	@$(CTEST) build

test-wasm: wasm
	$(call declare_tests,build/wasm)
	$(call wasm,tests)
	@$(CTEST) build/wasm

test-cli: all tests/node_modules/.package-lock.json
	@$(SETUP) test
	$(NODE_TEST) tests/cli/*.test.mjs tests/released/*.test.mjs

test-web: all tests/node_modules/.package-lock.json
	@$(SETUP) test
	npm --prefix tests run --silent test:web -- --workers=$(JOBS)

test-engines: all tests/node_modules/.package-lock.json
	@$(SETUP) test engines
	node --test tests/web/engines/flows.test.mjs

test-install: all tests/node_modules/.package-lock.json
	@$(SETUP) test package
	node --test tests/install/*.test.mjs

sanitized:
	@$(SETUP) native gtest
	$(call build,build/asan,tests yams,cmake -DYAMS_SANITIZE='address;undefined')
	$(call build,build/tsan,threads_test yams,cmake -DYAMS_SANITIZE=thread)

test-sanitizers: sanitized ## Run the native tests under ASan and UBSan, and the threaded ones under TSan
	@$(SETUP) test node
	@$(CTEST) build/asan
	@$(CTEST) build/tsan --tests-regex threads
	YAMS_PROGRAM="$(CURDIR)/build/asan/yams" $(NODE_TEST) $(SERVER_TESTS)
	YAMS_PROGRAM="$(CURDIR)/build/tsan/yams" $(NODE_TEST) $(SERVER_TESTS)

lint: lint-quick lint-types lint-tidy ## Run the linters and the type checker; each part is a target too

lint-quick: web/node_modules/.package-lock.json tests/node_modules/.package-lock.json
	@$(SETUP) lint
	@sh .ci/lint quick

lint-types: wasm web/node_modules/.package-lock.json
	node tests/types/check.mjs

lint-tidy: native
	@$(SETUP) lint page
	$(call declare_tests,build)
	@JOBS=$(JOBS) sh .ci/lint tidy

format: tests/node_modules/.package-lock.json ## Lay the code out as the linters want it
	@$(SETUP) lint
	@sh .ci/lint fix

po: ## Add the sources' new texts to the catalogues, core/text/po/*.po
	@$(SETUP) native
	@cmake -DOUT=$(CURDIR)/build/catalogues/update -P core/text/po/update.cmake

bench: all tests/node_modules/.package-lock.json ## Measure the speed targets; BENCH names some of them
	@$(SETUP) test bench
	$(call declare_tests,build)
	$(call native,benchmarks)
	@sh tests/bench/run.sh $(BENCH)

weights: native ## Learn the presets' shipped weights again, in core/solver/weights
	$(call declare_tests,build)
	$(call native,learn_weights)
	@build/tests/bench/learn_weights core/solver/weights

fuzz: ## Fuzz the readers and the plain console, for FUZZ_SECONDS each
	@$(SETUP) native gtest fuzz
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
