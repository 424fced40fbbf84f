#!/bin/sh
# same_bits.sh [TARGET...]: builds golden.c for each target, and compares its hashes with the first's.
set -eu
cd "$(dirname "$0")/../.."
out=$PWD/build/golden
mkdir -p "$out"

# build COMPILER FLAGS...
build() {
    "$@" -std=c11 -ffp-contract=off -Iinclude -Isrc -Itests -o "$program" tests/golden/golden.c \
        tests/fuzz/trial.c tests/fuzz/calls_*.c $(find src -name '*.c') formats/*.c games/*.c games/*/*.c -lm
}

first=
for target in ${*:-gcc-O3 gcc-O0 clang-O3 clang-O0 aarch64 windows wasm}; do
    program=$out/$target.exe
    case $target in
    gcc-O? | clang-O?)
        build "${target%-*}" "-${target#*-}"
        "$program"
        ;;
    aarch64)
        build aarch64-linux-gnu-gcc -O2 -static
        qemu-aarch64 "$program"
        ;;
    windows)
        build x86_64-w64-mingw32-gcc -O2
        WINEPREFIX=$out/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= wine "$program"
        ;;
    wasm)
        # An -O flag at link time would have clang look for wasm-opt.
        build clang --target=wasm32-wasi -Xclang -O2 -Wl,--stack-first,-z,stack-size=1048576
        node --no-warnings --experimental-wasi-unstable-preview1 tests/golden/wasi.mjs "$program"
        ;;
    *) echo "There is no target '$target'." >&2 && exit 2 ;;
    esac >"$out/$target.txt"
    : "${first:=$target}"
    diff --strip-trailing-cr "$out/$first.txt" "$out/$target.txt"
    echo "$target: $(grep '^all' "$out/$target.txt")"
done
