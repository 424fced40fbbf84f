-- The AI of tile games, for LuaJIT and LÖVE. The manual is docs/lua.md.
local ffi = require("ffi")
local library = require("tilewit.library")

return {
  version = ffi.string(library.core.tw_version()),
  grid = require("tilewit.grid"),
  match = require("tilewit.match"),
  C = library.core,
}
