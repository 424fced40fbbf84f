-- A map, and the paths, fields and sight on it.
local bit = require("bit")
local ffi = require("ffi")
local library = require("tilewit.library")
local queries = require("tilewit.queries")
local C, check, cell_of, lifted = library.core, library.check, queries.cell, queries.lifted

local MOST_TILE, MOST_COST = 65535, 65535
local FLAGS = { solid = C.TW_SOLID, opaque = C.TW_OPAQUE, wall = C.TW_WALL }

local function tile_number(tile)
  return type(tile) == "string" and tile:byte() or library.whole(tile, "a tile", 0, MOST_TILE)
end

local function lower_meaning(meaning, tile)
  library.refuse_others(meaning, { cost = true, solid = true, opaque = true, wall = true })
  tile.cost = library.whole(meaning.cost or 1, "cost", 1, MOST_COST)
  for name, flags in pairs(FLAGS) do
    tile.flags = bit.bor(tile.flags, meaning[name] and flags or 0)
  end
end

-- Gives the view, and then the arrays that it points to.
local function tiles_of(rows, meanings)
  local tiles = library.sized("tw_tiles")
  tiles.width, tiles.height, tiles.id_size = #(rows[1] or {}), #rows, 2
  local ids, most = ffi.new("uint16_t[?]", tiles.width * tiles.height), 255
  for y, row in ipairs(rows) do
    if #row ~= tiles.width then
      library.fail("row %d has %d tiles, and the first has %d", y, #row, tiles.width)
    end
    for x = 1, #row do
      local id = type(row) == "string" and row:byte(x) or tile_number(row[x])
      ids[(y - 1) * tiles.width + x - 1], most = id, math.max(most, id)
    end
  end
  local meant = ffi.new("tw_tile[?]", MOST_TILE + 1)
  for tile, meaning in pairs(meanings or {}) do
    lower_meaning(meaning, meant[tile_number(tile)])
    most = math.max(most, tile_number(tile))
  end
  tiles.ids = ids
  if meanings then
    tiles.meanings, tiles.meaning_count = meant, most + 1
  end
  return tiles, { ids, meant }
end

local Grid, Field = {}, {}
Grid.__index, Field.__index = Grid, Field

local function new_grid(source, meanings)
  local self = setmetatable({ _capacity = 0 }, Grid)
  local tiles
  if type(source) == "string" then
    self._source = library.read_level(source)
    tiles = library.core.tw_level_tiles(self._source)
  else
    tiles, self._source = tiles_of(source, meanings)
  end
  self.width, self.height = tiles.width, tiles.height
  local grid = library.create("tw_grid", C.tw_grid_destroy, function(out)
    return C.tw_grid_create(tiles, nil, out)
  end)
  -- The search must go first, so its finalizer takes the grid's over.
  self._search = library.create("tw_search", function(search)
    C.tw_search_destroy(search)
    C.tw_grid_destroy(grid)
  end, function(out)
    return C.tw_search_create(grid, nil, out)
  end)
  C.tw_search_allow_growth(self._search)
  self._grid, self._source = ffi.gc(grid, nil), nil
  return self
end

function Grid:set(cell, tile)
  check(C.tw_grid_set(self._grid, cell_of(cell), tile_number(tile)))
end

-- Of stepping onto a cell, or 0 if it is solid or outside.
function Grid:cost(cell)
  return C.tw_grid_cost(self._grid, cell_of(cell))
end

function Grid:prepare()
  return C.tw_prepare_paths(self._grid) == C.TW_OK
end

-- One buffer serves every answer, and grows to the longest.
function Grid:_make_room(count)
  self._capacity, self._cells = 2 * count, ffi.new("tw_cell[?]", 2 * count)
end

function Grid:_list(count)
  local cells = {}
  for i = 1, count do
    cells[i] = lifted(self._cells[i - 1])
  end
  return cells
end

-- Gives the cells with their `cost`, or nil without a route, and then the status.
function Grid:path(options)
  local query, route = queries.path(options), library.sized("tw_route")
  route.cells, route.capacity = self._cells, self._capacity
  local status = C.tw_find_path(self._search, query, route)
  if route.length > self._capacity then
    self:_make_room(route.length)
    return self:path(options)
  elseif status > C.TW_OUT_OF_BUDGET and status ~= C.TW_NEAREST then
    check(status)
  end
  local cells = self:_list(route.count)
  cells.cost = route.cost
  local name = status == C.TW_OK and "found" or ffi.string(C.tw_status_name(status))
  return cells[1] and cells or nil, name
end

function Grid:visible(eye)
  local count = ffi.new("uint32_t[1]")
  local status = C.tw_list_visible(self._grid, queries.eye(eye), self._cells, self._capacity, count)
  if status == C.TW_TRUNCATED then
    self:_make_room(tonumber(count[0]))
    return self:visible(eye)
  end
  check(status)
  return self:_list(tonumber(count[0]))
end

function Grid:sees(eye, cell)
  return C.tw_sees(self._grid, queries.eye(eye), cell_of(cell))
end

function Grid:field(goals, options)
  local count = self.width * self.height
  local field = setmetatable({ _owner = self, _query = queries.field(options or {}) }, Field)
  field._goals, field._costs = ffi.new("tw_cell[?]", #goals), ffi.new("double[?]", count)
  for i, goal in ipairs(goals) do
    field._goals[i - 1] = cell_of(goal)
  end
  field._query.goals, field._query.goal_count = field._goals, #goals
  check(C.tw_fill_field(self._search, field._query, field._costs, count))
  return field
end

function Field:cost(cell)
  local grid, at = self._owner, cell_of(cell)
  local is_inside = at.x >= 0 and at.y >= 0 and at.x < grid.width and at.y < grid.height
  return is_inside and self._costs[at.y * grid.width + at.x] or math.huge
end

-- The next cell on a cheapest way: the cell itself on a goal, and nil with no way.
function Field:next(cell)
  local grid, step = self._owner._grid, ffi.new("tw_cell")
  local status = C.tw_step_downhill(grid, self._query, self._costs, cell_of(cell), step)
  return status == C.TW_OK and lifted(step) or nil
end

return new_grid
