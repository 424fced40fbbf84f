#!/bin/sh
# Runs the installed Lua module under LuaJIT and, given --love, the example on a virtual display.
. "$(dirname "$0")/support.sh"
install_to_prefix
export LD_LIBRARY_PATH="$libraries"
export LUA_PATH="$prefix/share/lua/5.1/?.lua;$prefix/share/lua/5.1/?/init.lua"

echo 'LuaJIT'
expect "$(expected_match)" luajit -e '
local result = require("tilewit").match{
  game = "bomber", agent = "careful", against = "wander", games = 3, seed = 7 }
print(("%d wins, %d turns"):format(result.wins, result.mean_turns))'
quietly luajit "$root/bindings/lua/test.lua" "$root/docs/lua.md"

[ "${1-}" = --love ] || exit 0
echo 'LÖVE'
cp -R "$here/love" love
cp "$root/bindings/lua/love/main.lua" love/example.lua
expect 'The guard came' env ALSOFT_DRIVERS=null HOME="$scratch" timeout 60 xvfb-run -a love love
