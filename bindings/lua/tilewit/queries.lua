-- From Lua's tables to the C structs. Cells count from 1 in Lua, and from 0 in C.
local ffi = require("ffi")
local library = require("tilewit.library")

local FAR = 2 ^ 30
local queries = {}

function queries.cell(cell)
  if type(cell) ~= "table" then
    library.fail("a cell must be {x = 1, y = 1} or {1, 1}, not %s", cell)
  end
  local x = library.whole(cell.x or cell[1], "x", -FAR, FAR)
  local y = library.whole(cell.y or cell[2], "y", -FAR, FAR)
  return ffi.new("tw_cell", x - 1, y - 1)
end

function queries.lifted(cell)
  return { x = cell.x + 1, y = cell.y + 1 }
end

local function count(value, name)
  return library.whole(value, name, 0, FAR)
end

local function as_it_is(value)
  return value
end

local function member_of(prefix)
  return function(word)
    return prefix .. word:upper()
  end
end

-- Makes the function that fills a struct, from how each option is lowered and those that it needs.
local function lowering(kind, options, ...)
  local needed = { ... }
  return function(given)
    library.refuse_others(given, options)
    for _, name in ipairs(needed) do
      if given[name] == nil then
        library.fail("'%s' is missing", name)
      end
    end
    local query = library.sized(kind)
    for name, value in pairs(given) do
      query[name] = options[name](value, name)
    end
    return query
  end
end

queries.path = lowering("tw_path_query", {
  from = queries.cell,
  to = queries.cell,
  moves = count,
  corners = member_of("TW_CORNERS_"),
  body_size = count,
  within = count,
  nearest = as_it_is,
  turn_cost = as_it_is,
  algorithm = member_of("TW_"),
  shape = member_of("TW_SHAPE_"),
  budget = count,
  tolerance = as_it_is,
}, "from", "to")

queries.field = lowering("tw_field_query", {
  moves = count,
  corners = member_of("TW_CORNERS_"),
  body_size = count,
})

queries.eye = lowering("tw_eye", {
  at = queries.cell,
  radius = function(value, name)
    return count(value, name) > 0 and value or -1 -- TW_RADIUS_ZERO
  end,
  facing = as_it_is,
  cone = as_it_is,
  shape = member_of("TW_SIGHT_"),
}, "at")

return queries
