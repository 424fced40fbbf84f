#!/bin/sh
# Fails if the headers break a program built against an earlier release, or add what released.txt
# does not list yet. With --record, it lists those additions.
set -eu
cd "$(dirname "$0")/../.."
export LC_ALL=C
released=tests/abi/released.txt
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The released facts that a folder of headers no longer holds.
broken_by() {
    python3 tools/api_facts.py "$1" >"$scratch/facts"
    comm -23 $released "$scratch/facts"
}

# trial HEADER EDIT EXPECTED: after the edit, the first broken fact starts so; '' for none.
trial() {
    cp -R include "$scratch"
    sed "$2" "include/tilewit/$1" >"$scratch/include/tilewit/$1"
    ! cmp -s "include/tilewit/$1" "$scratch/include/tilewit/$1" || { echo "No effect: $2" && exit 1; }
    found=$(broken_by "$scratch/include")
    [ "${found%% *}" = "$3" ] || { echo "The check misjudges: $2" && exit 1; }
}

broken=$(broken_by include)
[ -z "$broken" ] || { printf 'Old programs rely on these:\n%s\n' "$broken" && exit 1; }
[ "${1-}" != --record ] || cp "$scratch/facts" $released
added=$(comm -13 $released "$scratch/facts")
[ -z "$added" ] || { printf 'Run `make api` to keep these for good:\n%s\n' "$added" && exit 1; }

trial grid.h 's/uint32_t id)/uint16_t id)/' function
trial base.h 's/^    TW_OK,/& TW_NEW,/' constant
trial base.h 's/int32_t x, y;/int32_t y, x;/' field
trial path.h 's/^} tw_range_cell;/double more; &/' size
trial path.h 's/^} tw_path_query;/double more; &/' ''
echo "The API keeps all $(wc -l <$released) released facts."
