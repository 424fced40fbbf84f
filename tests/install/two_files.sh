#!/bin/sh
# The slow checks of tilewit.c: the core's tests, and equal rounding whatever the flags.
. "$(dirname "$0")/support.sh"

quietly cmake -S "$root" -B build -D CMAKE_C_FLAGS=-O2 -D TILEWIT_AMALGAMATED=ON \
    -D TILEWIT_TESTS=ON -D TILEWIT_INSTALL=OFF
core='(core|move|crowd|sense|fleet|infer|decide|platform)_'
tests=$(ctest --test-dir build -N -R "^$core" | sed -nE 's/^ *Test +#[0-9]+: //p')
quietly cmake --build build --target $tests
ctest --test-dir build --output-on-failure --no-tests=error -R "^$core"

[ "$(uname -m)" = x86_64 ] || exit 0
for compiler in gcc clang; do
    $compiler -O2 -march=haswell -Wall -Wextra -Werror -S build/amalgamation/tilewit.c -o fused.s
    if grep -E 'vfn?m(add|sub)' fused.s; then
        echo "$compiler fuses a multiplication with an addition" >&2
        exit 1
    fi
done
