#!/bin/sh
# Uses the library from C and C++ in each way that docs/install.md offers. Run `make` first.
. "$(dirname "$0")/support.sh"
route='ok, cost 11.07'
match=$(expected_match)

install_to_prefix
expect '"cost":2' sh -c "echo ... | '$prefix/bin/tilewit' path - --from 0,0 --to 2,0 --json"
expect '.B \-\-jobs=J' cat "$prefix/share/man/man1/tilewit.1"

echo 'Each library exports the API, and nothing else'
cc -E -P -I"$prefix/include" "$prefix/include/tilewit/tilewit.h" >declared
nm -j -g --defined-only "$libraries"/*.a | sort -u >static
nm -j -D --defined-only "$libraries"/*.so | sort -u >shared
diff static shared
grep -vE '^(static|typedef) ' declared | sed -nE 's/^ *[_a-z].*[ *](tw_[a-z0-9_]+)\(.*/\1/p' |
    sort -u | diff - shared

echo 'pkg-config'
export PKG_CONFIG_PATH="$libraries/pkgconfig"
c++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only $(pkg-config --cflags tilewit) \
    -xc++ "$prefix/include/tilewit/tilewit.h"
cc "$root/examples/chase.c" $(pkg-config --cflags --libs tilewit) -o shared_chase
expect "$route" env LD_LIBRARY_PATH="$libraries" ./shared_chase
c++ -std=c++20 -static "$here/package/match.cpp" \
    $(pkg-config --static --cflags --libs tilewit-games) -o static_match
expect "$match" ./static_match

echo 'find_package'
quietly cmake -S "$here/package" -B package -D CMAKE_PREFIX_PATH="$prefix"
quietly cmake --build package
for form in '' _shared; do
    expect "$route" package/chase$form
    expect "$match" package/match$form
    expect 'bad_input' package/read_map$form
done

echo 'FetchContent'
publish_to_git
quietly cmake -S "$here/fetch" -B fetch -D URL="$url" -D CMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
quietly cmake --build fetch
expect "$route" fetch/chase
[ "$(find fetch -name 'lib*.a' -o -name 'lib*.so*' | wc -l)" -eq 1 ]
quietly cmake fetch -D TILEWIT_GAMES=ON
quietly cmake --build fetch
expect "$match" fetch/match

echo 'The two files'
cp "$root/build/amalgamation/tilewit.c" "$root/build/amalgamation/tilewit.h" .
cc -c -Wall -Wextra -Wshadow -Werror tilewit.c
sed 's|<tilewit/tilewit.h>|"tilewit.h"|' "$root/examples/chase.c" >chase.c
cc chase.c tilewit.o -lm -o chase
expect "$route" ./chase
