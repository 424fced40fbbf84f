# Short names for CMake's presets. Each target installs the packages that it misses.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

BUILD_PACKAGES = gcc libc6-dev cmake pkg-config libpopt-dev libncurses-dev libpng-dev libcjson-dev
TEST_PACKAGES = $(BUILD_PACKAGES) libcmocka-dev tmux
BENCH_PACKAGES = $(BUILD_PACKAGES) libtcod-dev
LINT_PACKAGES = $(TEST_PACKAGES) $(BENCH_PACKAGES) clang-format clang-tidy

C_FILES = $(shell find include src games formats cli examples tests bench -name '*.[ch]')
configure = cmake --preset $(1) --log-level=WARNING >/dev/null
build = $(call configure,$(1)) && cmake --build --preset $(1) --parallel $(JOBS)

.PHONY: all run test bench lint format clean

all:
	@tools/need $(BUILD_PACKAGES)
	@$(call build,release)

run: all
	@build/tilewit watch bomber

test:
	@tools/need $(TEST_PACKAGES)
	@$(call build,test)
	@ctest --preset test --parallel $(JOBS)

# ONLY=NAME runs bench/NAME.c alone.
bench:
	@tools/need $(BENCH_PACKAGES)
	@$(call build,bench)
	@cmake --build --preset bench --target $(if $(ONLY),run_$(ONLY),benchmarks)

lint:
	@tools/need $(LINT_PACKAGES)
	@$(call configure,lint)
	@clang-format --dry-run --Werror $(C_FILES)
	@printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -P $(JOBS) -n 1 clang-tidy --quiet -p build/lint --extra-arg=-fno-caret-diagnostics
	@$(CC) -std=c11 -Wpadded -Werror -fsyntax-only -Iinclude -xc include/tilewit/*.h

format:
	@clang-format -i $(C_FILES)

clean:
	@rm -rf build
